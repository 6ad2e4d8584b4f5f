// Completion, signatures, hovering and going to a declaration.
import assert from "node:assert/strict";
import { test } from "node:test";
import { code, editMod, replaceCode, typeAtEnd, untilCodeHas } from "./editing.js";

const PART = "local part = {}\n-- Makes it go.\nfunction part.launch(speed) end\nreturn part\n";
const FILES = { "init.lua": "", "parts/one.lua": PART };

/** Code with | at the cursor, something that must be offered there, and something that must not. */
const CASES = [
  ["game.|", "spawn", "circle"],
  ["game.draw.|", "circle", "spawn"],
  ['local it = game.first("ship")\nit.|', "vx", "destroy"],
  ['for it in game.each "rock" do it:| end', "destroy", "vx"],
  ['for _, it in ipairs(game.near("rock", a, 9)) do it.| end', "alive"],
  ['game.contact("a", "b", function(one, two, three) three.| end)', "depth", "vx"],
  ['game.contact("a", "b", "named", function(one) one.| end)', "vx", "depth"],
  ['---@param it Timer\nlocal function f(it) it.| end', "left"],
  ['test("x", function(t) t.| end)', "step_until"],
  ['game.define("entity", "x", { radius = 1, | })', "polygon", "radius"],
  ['game.define("sound", "x", { layers = { { | } } })', "lowpass", "file"],
  ['game.define("sound", "x", { wave = "|" })', "triangle"],
  ['game.define("powerup", "x", { | })', "duration", "polygon"],
  ['game.define("wave", "x", { boss = "|" })', "asteroids:citadel"],
  ['game.patch("entity", "|")', "asteroids:ship", "asteroids:fire"],
  ['game.define("|")', "powerup"],
  ["game.field { | }", "edges"],
  ['game.tunables("g", { a = { | } })', "default"],
  ['local tune = game.tunables("g", { pace = { default = 1 } })\ntune.|', "pace", "default"],
  ["local state = game.state { kills = 0 }\nstate.|", "kills"],
  ["game.draw.circle(1, f(2, 3), 4, { | })", "fill"],
  ['local steer = require "lib:steer"\nsteer.|', "toward"],
  ['require("asteroids:players").|', "get"],
  ['local one = require "parts.one"\none.|', "launch"],
  ['require "|"', "parts.one"],
  ['require "lib|"', "lib:steer"],
  ['game.wrap("|")', "asteroids:fire", "asteroids:ship"],
  ['game.on("|")', "tick"],
  ['game.on("wave|")', "asteroids:wave_started"],
  ['game.spawn("|")', "asteroids:rock", "asteroids:fire"],
  ['game.each("|")', "rock"],
  ['game.define("rubble:music", "x", { layers = { bass = { instrument = "|" } } })', "pluck"],
  ['game.sound("|")', "asteroids:large_rock"],
  ['game.set("ship|")', "ship.thrust"],
  ['game.pressed("|")', "fire"],
  ["math.|", "floor"],
  ['("x"):|', "format"],
  ["local outer\ndo local outside end\nout|", "outer", "outside"],
  [`local s = game.state { ${[..."abcdefgh"].map((key) => `${key} = s.${key}`).join()} }\ns.|`, "h"],
  ["local a = b\nlocal b = a\nlocal c = c\nif c.x.y then game.|", "spawn"],
];

test("completion offers what fits the place", async (t) => {
  const page = await editMod(t, FILES);
  await page.getByRole("switch", { name: "Live" }).click();
  for (const [text, wanted, unwanted] of CASES) {
    await replaceCode(page, text.replace("|", ""));
    for (let back = text.length - 1 - text.indexOf("|"); back > 0; back--) await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Control+Space");
    const labels = page.locator(".cm-completionLabel");
    await labels.filter({ hasText: new RegExp(`^${wanted}$`) }).waitFor()
      .catch(() => assert.fail(`${text} does not offer ${wanted}`));
    assert.ok(!(await labels.allTextContents()).includes(unwanted), `${text} offers ${unwanted}`);
    await page.keyboard.press("Escape");
  }
});

test("typing brings completion with its help, and then the signature", async (t) => {
  const page = await editMod(t, FILES);
  await typeAtEnd(page, "game.neare");
  await page.locator(".cm-completionInfo", { hasText: "The entity whose centre is nearest" }).waitFor();
  await page.locator(".cm-completionLabel", { hasText: "nearest" }).click();
  await page.keyboard.type('("rock", ');
  assert.equal(await code(page), 'game.nearest("rock", )');
  assert.equal(await page.locator(".ed-card mark").textContent(), "from");
});

test("hovering explains a name, a field or an id, and F12 goes to it", async (t) => {
  const init = 'game.wrap("asteroids:draw_ship", print)\ngame.field { edges = "wrap" }\nrequire("parts.one").launch(1)';
  const page = await editMod(t, { ...FILES, "init.lua": init });
  const word = (text) => page.locator(".cm-line span", { hasText: text }).first();
  const helps = { "wrap": "Puts a function around a rule", "edges": "Default", "launch": "Makes it go.",
    "asteroids:draw_ship": "pointing right" };
  for (const [text, help] of Object.entries(helps)) {
    await page.mouse.move(0, 0);
    await page.locator(".ed-card").waitFor({ state: "detached" });
    await word(text).hover();
    await page.locator(".ed-card", { hasText: help }).waitFor();
  }
  await word("asteroids:draw_ship").click();
  await page.keyboard.press("F12");
  await untilCodeHas(page, 'game.rule("draw_ship"');
  assert.match(await page.locator(".cm-activeLine").textContent(), /game\.rule\("draw_ship"/);
});
