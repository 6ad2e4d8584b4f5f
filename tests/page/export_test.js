// Pages that the desktop's `rubble export` makes. tests/cli/export_test.lua has the command's own cases.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { desktop, newVisitor, scratch, serve, started, status, until } from "./harness.js";

const NAME = "</title></script><!--<script>window.escaped = 1</script> &amp; $& é";

function writeMod(folder, id, fields, init) {
  mkdirSync(join(folder, id));
  writeFileSync(join(folder, id, "mod.lua"), `return { id = "${id}", ${fields} }`);
  writeFileSync(join(folder, id, "init.lua"), init);
  return `./${id}`;
}

/** Opens it until its mod prints a line that starts with "last". Returns the page, its lines and its requests. */
async function playToLastLine(t, url) {
  const page = await (await newVisitor(t)).newPage();
  const lines = [];
  const requests = [];
  page.on("console", (message) => message.type() === "log" && lines.push(message.text()));
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  const last = page.waitForEvent("console", (message) => message.text().startsWith("last"));
  await page.goto(url);
  await Promise.all([started(page), last]);
  return { page, lines, requests };
}

test("an export plays as the desktop does, with its dependencies and flags, from a file or a host", async (t) => {
  const folder = scratch(t);
  desktop(folder, "install", writeMod(folder, "base", "", 'game.tunables("base", { size = { default = 1 } })'));
  const mod = writeMod(folder, "top", `name = [[${NAME}]], depends = { "base", "classic" }`, `
    local tuned = game.tunables("top", { speed = { default = 1 } })
    game.on("tick", function()
      if game.tick == 20 then print("</script><!--", tuned.speed) end
      if game.tick == 40 then print("last", math.random(1 << 30)) end
    end)`);
  const flags = ["--play", "--autopilot", "--seed", "12345", "--set", "top.speed=7"];
  const expected = desktop(folder, "run", mod, ...flags, "--ticks", "41").trimEnd().split("\n");
  desktop(folder, "export", mod, ...flags, "-o", "top.html");

  const file = join(folder, "top.html");
  const host = await serve(t, { "/": readFileSync(file) });
  for (const url of [pathToFileURL(file).href, host.url]) {
    const { page, lines, requests } = await playToLastLine(t, url);
    assert.deepEqual(lines, expected);
    assert.deepEqual(requests, [url]);
    assert.equal(await page.title(), NAME);
    assert.equal(await page.evaluate(() => window.escaped), undefined);
    const { mode, mods } = await status(page);
    assert.equal(mode, "game");
    assert.deepEqual(mods.map(({ id }) => id), ["lib", "asteroids", "base", "classic", "top"]);
    await page.close();
  }
});

test("an export of a bundled game opens on its title", async (t) => {
  const folder = scratch(t);
  desktop(folder, "export", "orbital", "-o", "orbital.html");
  const page = await (await newVisitor(t)).newPage();
  await page.goto(pathToFileURL(join(folder, "orbital.html")).href);
  await until(page, (engine) => engine.status().mods.some(({ id }) => id === "orbital"));
  const { mode, mods } = await status(page);
  assert.equal(mode, "title");
  assert.equal(await page.title(), mods.find(({ id }) => id === "orbital").name);
});

test("a game that starts at once has the page's shape from the beginning", async (t) => {
  const folder = scratch(t);
  const mod = writeMod(folder, "shape", "", `
    game.on("start", function() print(game.width / game.height) end)
    game.on("tick", function() if game.tick == 5 then print("last", game.width / game.height) end end)`);
  desktop(folder, "export", mod, "--play", "-o", "shape.html");
  const { lines } = await playToLastLine(t, pathToFileURL(join(folder, "shape.html")).href);
  assert.equal(lines[1], `last\t${lines[0]}`);
});
