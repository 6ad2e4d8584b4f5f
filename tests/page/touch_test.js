import assert from "node:assert/strict";
import test from "node:test";
import { modFiles, turnOn } from "./doing.js";
import { beginGame, openPage, PHONE, playTicks, status, until, writeTexts } from "./harness.js";

const WITNESS = `
local state = game.state()
game.on("tick", function()
  local held = {}
  for _, name in ipairs { ACTIONS } do held[#held + 1] = game.input(name) and name or nil end
  local x = game.pointer()
  local now = table.concat(held, "+") .. (POINTER and (x < game.width / 2 and " on the left" or " on the right") or "")
  if now ~= state.before then print("held: " .. now) end
  state.before = now
end)`;

/** Plays with a mod that prints what the game sees held. */
async function playWatched(t, { game, actions, pointer = false, ...options }) {
  const page = await openPage(t, { ...PHONE, ...options });
  if (game) await turnOn(page, `/data/mods/${game}`);
  const init = WITNESS.replace("ACTIONS", actions.map((name) => `"${name}"`)).replace("POINTER", pointer);
  await writeTexts(page, modFiles("/home/mods/pebble", { init }));
  await turnOn(page, "/home/mods/pebble");
  if ((await status(page)).mode === "title") await page.evaluate(() => window.rubble.engine.pressKey("Return"));
  await page.locator("#controls .stick").waitFor();
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  const expect = (held, ...gesture) =>
    Promise.all([page.waitForEvent("console", (line) => line.text().endsWith(`held: ${held}`)), touch(...gesture)]);
  return { page, touch, expect };
}

async function fingerOn(page, action, id) {
  const box = await page.locator(`[data-action="${action}"]`).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, id };
}

const shown = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((each) => each.dataset.action));

for (const [way, viewport] of [["on its side", PHONE.viewport], ["upright", { width: 360, height: 740 }]]) {
  test(`two thumbs steer and fire, and slide from one control to the next, ${way}`, async (t) => {
    const actions = ["left", "right", "thrust", "fire", "shield"];
    const { page, expect } = await playWatched(t, { actions, viewport });
    const left = await fingerOn(page, "left", 1);
    const fire = await fingerOn(page, "fire", 2);
    await expect("left", "touchStart", left);
    await expect("left+fire", "touchStart", left, fire);
    const diagonal = { ...(await fingerOn(page, "right", 1)), y: (await fingerOn(page, "thrust", 1)).y };
    await expect("right+thrust+fire", "touchMove", diagonal, fire);
    await expect("right+thrust+shield", "touchMove", diagonal, await fingerOn(page, "shield", 2));
    await expect("", "touchEnd");
    assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);

    await expect("fire", "touchStart", fire);
    await page.evaluate(() => window.rubble.engine.pressKey("Escape"));
    await page.locator("#controls").waitFor({ state: "hidden" });
    await Promise.all([
      page.waitForEvent("console", (line) => line.text().endsWith("held: ")),
      page.evaluate(() => window.rubble.engine.pressKey("Escape")),
    ]);
  });
}

test("a finger on the game is its pointer, beside one on a button", async (t) => {
  const { page, expect } = await playWatched(t, { game: "orbital", actions: ["beam", "up"], pointer: true });
  const up = await fingerOn(page, "up", 1);
  await expect("beam on the left", "touchStart", { x: 300, y: 150, id: 2 });
  await expect("beam on the right", "touchMove", { x: 600, y: 150, id: 2 });
  await expect("beam+up on the right", "touchStart", { x: 600, y: 150, id: 2 }, up);
  await expect(" on the right", "touchEnd");
});

test("every action of a game has a control, with the main one first", async (t) => {
  const page = await openPage(t, PHONE);
  const expected = {
    "/data/scripts/asteroids": [["left", "right", "thrust"], ["fire", "shield", "hyperspace"]],
    "/data/mods/boost": [["down", "up"], ["boost"]],
    "/data/mods/cavern": [["left", "right", "upright"], ["thrust", "fire"]],
    "/data/mods/orbital": [["down", "left", "right", "up"], ["beam"]],
  };
  for (const [game, [stick, buttons]] of Object.entries(expected)) {
    await turnOn(page, game);
    assert.deepEqual([(await shown(page, ".arrow")).sort(), await shown(page, ".round")], [stick, buttons]);
  }
});

test("a game with no pad buttons has controls too, and many buttons all fit", async (t) => {
  const page = await openPage(t, { ...PHONE, viewport: { width: 320, height: 568 } });
  const init = [..."ADWQERTYUIO", "Space"].map((key) => `game.define("action", "${key}", { keys = { "${key}" } })`);
  await writeTexts(page, {
    "/home/mods/keys/mod.lua": 'return { id = "keys", kind = "game" }',
    "/home/mods/keys/init.lua": init.join("\n"),
  });
  await turnOn(page, "/home/mods/keys");
  await beginGame(page);
  await page.locator("#game").tap();
  assert.deepEqual(await shown(page, ".arrow"), [..."ADW"]);
  assert.deepEqual(await shown(page, ".round"), ["Space", ..."QERTYUIO"]);
  for (const control of await page.locator(".round").all()) await control.tap();
});

test("a control ends a pause, as its key would", async (t) => {
  const page = await openPage(t, PHONE);
  await beginGame(page);
  await page.locator("#pause").tap();
  await until(page, (engine) => engine.status().paused);
  await page.locator('[data-action="fire"]').tap();
  await until(page, (engine) => !engine.status().paused);
});

test("the controls come with a touch, and go with a key", async (t) => {
  const page = await openPage(t);
  await beginGame(page);
  await playTicks(page, 2);
  assert.ok(await page.locator("#controls").isHidden());
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 500, y: 200 }] });
  await page.locator("#controls").waitFor();
  await page.keyboard.press("Space");
  await page.locator("#controls").waitFor({ state: "hidden" });
});

test("a phone can type into the console", async (t) => {
  const page = await openPage(t, PHONE);
  await beginGame(page);
  await page.locator("#workshop").tap();
  await page.getByRole("button", { name: "Console" }).tap();
  await until(page, (engine) => engine.status().wantsText);
  const field = page.getByLabel("Type into the game");
  await field.tap();
  await field.fill("print('tpy");
  await field.fill("print('typed ' .. 6 * 7)");
  await Promise.all([page.waitForEvent("console", (line) => /typed 42/.test(line.text())), field.press("Enter")]);
});
