import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { drop } from "./doing.js";
import { openPage, PHONE, playTicks, ROOT, until } from "./harness.js";

test("a dropped replay of the first release is raced with a tap, and the race is an ordinary game", async (t) => {
  const page = await openPage(t, PHONE);
  await drop(page, join(ROOT, "tests/fixtures/asteroids_v1.replay"));
  await until(page, (engine) => engine.status().mode === "replay" && engine.tick() > 20);
  const box = await page.locator("canvas").first().boundingBox();
  await page.touchscreen.tap(box.x + box.width - 80, box.y + box.height * 0.9 - 26);
  await until(page, (engine) => engine.status().mode === "game");
  await playTicks(page, 90);
  const { status } = await page.evaluate(() => {
    window.rubble.engine.keepEverything();
    return window.rubble.engine.run(["replay", "/home/replays/asteroids-last.replay", "--verify"]);
  });
  assert.equal(status, 0);
});
