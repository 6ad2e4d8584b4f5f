// The released page, copied to a folder of its own and opened from there.
import assert from "node:assert/strict";
import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { beginGame, desktop, openPage, playTicks, ROOT, scratch } from "../page/harness.js";

test("the page plays the build's game, and answers a key", async (t) => {
  const downloads = join(ROOT, "build-release");
  const folder = scratch(t);
  const name = readdirSync(downloads).find((name) => name.endsWith(".html"));
  copyFileSync(join(downloads, name), join(folder, name));
  const page = await openPage(t, { url: pathToFileURL(join(folder, name)).href });
  const words = ["run", "workstation", "--autopilot", "--ticks", "300", "--json"];
  const { out } = await page.evaluate((words) => window.rubble.engine.run(words), words);
  assert.equal(out, desktop(folder, ...words));
  await beginGame(page);
  await playTicks(page, 10);
});
