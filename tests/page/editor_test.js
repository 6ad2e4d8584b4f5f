// Typing, applying, problems, and whose the keys are.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  code, editMod, MODS, openEditor, press, problems, replaceCode, row, typeAtEnd, untilFileHas, untilRunning,
} from "./editing.js";
import { beginGame, playTicks, readText, status, until } from "./harness.js";

const INIT = `${MODS}/m/init.lua`;
const hasAction = (engine, name) => engine.status().actions.some((action) => action.name === name);
const progress = (page, text) => page.locator(".ed-progress", { hasText: new RegExp(`^${text}$`) }).waitFor();

test("one click makes a running mod, which changes as it is typed in while the game goes on", async (t) => {
  const page = await openEditor(t);
  await press(page, "Make a mod");
  await untilRunning(page, "my_mod");
  const names = await page.evaluate((folder) => window.rubble.engine.files.list(folder), `${MODS}/my_mod`);
  assert.deepEqual(names, ["init.lua", "mod.lua", "tests"]);
  await beginGame(page);
  await playTicks(page, 20);
  await typeAtEnd(page, 'game.define("action", "zap", { keys = { "Z" } })');
  await until(page, hasAction, "zap");
  assert.equal((await status(page)).mode, "game");
  assert.ok((await page.evaluate(() => window.rubble.engine.tick())) >= 20);
});

test("a half-typed line is marked but kept from the game, until it is applied or mended", async (t) => {
  const page = await editMod(t, { "init.lua": "local a = 1\n" });
  for (const [draft, message] of [["local b = = 2", /unexpected symbol/], ['game.set("ship.thr", 1)', /ship\.thr/]]) {
    await replaceCode(page, `local a = 1\n${draft}`);
    await page.locator(".ed-message", { hasText: message }).waitFor();
    assert.equal(await page.locator(".ed-line-error").textContent(), draft);
    assert.equal(await readText(page, INIT), "local a = 1\n");
    assert.deepEqual(await problems(page), []);
  }
  await page.keyboard.press("Control+s");
  await until(page, (engine) => engine.status().problems[0]?.line === 2);
  assert.match(await page.locator(".ed-message").textContent(), /ship\.thr/);

  await replaceCode(page, 'game.define("action", "mended", {})');
  await until(page, hasAction, "mended");
  await page.locator(".ed-message").waitFor({ state: "detached" });
  assert.deepEqual(await problems(page), []);
});

test("an error in play is marked in its own file, and mending it lets the game go on", async (t) => {
  const part = 'game.on("tick", function()\n  if game.input "fire" then error "boom" end\nend)\n';
  const page = await editMod(t, { "init.lua": 'require "parts.gun"\n', "parts/gun.lua": part });
  await beginGame(page);
  await page.keyboard.down("Space");
  await page.locator(".ed-problems button", { hasText: "m/parts/gun.lua:2" }).waitFor();
  await page.keyboard.up("Space");
  assert.equal(await page.locator(".ed-message").count(), 0);
  await page.locator(".ed-problems button").click();
  assert.match(await page.locator(".ed-line-error").textContent(), /error "boom"/);
  await page.keyboard.type("--");
  await until(page, (engine) => engine.status().problems.length === 0);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Space");
  await playTicks(page, 10);
});

test("a warning is marked at its line", async (t) => {
  const page = await editMod(t, { "init.lua": "" });
  await replaceCode(page, 'game.on("tick", function()\n  game.first "rokc"\nend)');
  await page.locator(".ed-message.ed-warning", { hasText: "rokc" }).waitFor();
  assert.equal(await page.locator(".ed-line-warning").textContent(), '  game.first "rokc"');
});

test("a half-typed manifest does not lose the running mod", async (t) => {
  const manifest = 'return { id = "m" }';
  const page = await editMod(t, { "init.lua": "", "mod.lua": manifest });
  await row(page, "mod.lua").click();
  for (const [draft, message] of [['id = "mo"', "Rename"], ['id = "m", depends = { "astero" }', "astero"]]) {
    await replaceCode(page, `return { ${draft} }`);
    await page.locator(".ed-problems", { hasText: message }).waitFor();
    assert.equal(await readText(page, `${MODS}/m/mod.lua`), manifest);
  }
});

test("an edit made in the past shows in the retry, with the recorded inputs", async (t) => {
  const page = await editMod(t, { "init.lua": "" });
  await beginGame(page);
  await playTicks(page, 20);
  await page.keyboard.down("Space");
  await playTicks(page, 10);
  await page.keyboard.up("Space");
  await page.keyboard.press("F4");
  await until(page, (engine) => engine.tick() < 20 && engine.status().paused);
  await replaceCode(page, 'game.on("tick", function() assert(not game.input "fire", "fired again") end)');
  await untilFileHas(page, INIT, "fired again");
  await press(page, "Back to the game");
  await page.keyboard.press("F5");
  await page.locator(".ed-message", { hasText: "fired again" }).waitFor();
});

test("with Live off an edit waits to be applied, and each file keeps its own undo", async (t) => {
  const page = await editMod(t, { "init.lua": "", "other.lua": "" });
  await page.getByRole("switch", { name: "Live" }).click();
  await typeAtEnd(page, "=");
  await progress(page, "Not applied");
  await replaceCode(page, "-- one");
  await progress(page, "Draft");
  await row(page, "other.lua").click();
  await page.keyboard.type("-- two");
  assert.equal(await readText(page, INIT), "");
  await press(page, "Apply");
  assert.deepEqual([await readText(page, INIT), await readText(page, `${MODS}/m/other.lua`)], ["-- one", "-- two"]);
  await row(page, "init.lua").click();
  await page.keyboard.press("Control+z");
  assert.equal(await code(page), "=");
});

test("a whole word is applied although completion still offers it", async (t) => {
  const page = await editMod(t, { "init.lua": "" });
  await typeAtEnd(page, "local on = true");
  await untilFileHas(page, INIT, "local on = true");
  assert.ok((await page.locator(".cm-completionLabel").allTextContents()).includes("true"));
});

test("blocks are indented by one step and closed", async (t) => {
  const page = await editMod(t, { "init.lua": "" });
  await typeAtEnd(page, 'game.on("tick", function()\nif game.over then\nprint(1)\nelse\nprint(2)');
  const body = "  if game.over then\n    print(1)\n  else\n    print(2)\n  end";
  assert.equal(await code(page), `game.on("tick", function()\n${body}\nend)`);
});

test("a number can be dragged and a colour picked", async (t) => {
  const page = await editMod(t, { "init.lua": 'local a = 0.5\nlocal b = "#f008"' });
  const { x, y, height } = await page.locator(".cm-line span", { hasText: "0.5" }).boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.keyboard.down("Alt");
  await page.mouse.down();
  await page.mouse.move(x + 8 - 35, y, { steps: 4 });
  await page.mouse.up();
  await page.keyboard.up("Alt");
  await page.locator(".ed-swatch input").fill("#123456");
  await untilFileHas(page, INIT, 'local a = -0.2\nlocal b = "#12345688"');
});

test("typing never flies the ship, and Escape or Play hands the keys back", async (t) => {
  const watcher = `game.on("tick", function()
  for _, action in ipairs(game.defined "action") do
    if game.input(action) then error("pressed " .. action) end
  end
end)`;
  const page = await editMod(t, { "init.lua": 'require "watcher"\n-- ', "watcher.lua": watcher });
  await beginGame(page);
  await typeAtEnd(page, "wasd p`");
  for (const key of ["ArrowUp", "ArrowLeft", "Space", "Shift", "F1", "F4", "F9"]) {
    await page.keyboard.down(key);
    await playTicks(page, 3);
    await page.keyboard.up(key);
  }
  for (const goBack of [() => page.keyboard.press("Escape"), () => press(page, "Back to the game")]) {
    await page.locator(".cm-content").focus();
    await goBack();
    assert.equal(await page.evaluate(() => document.activeElement.id), "game");
    await playTicks(page, 3);
    const now = await status(page);
    assert.deepEqual([now.problems, now.listening, now.paused], [[], true, false]);
  }
  await page.keyboard.down("ArrowLeft");
  await until(page, (engine) => engine.status().problems[0]?.message.includes("pressed left"));
});
