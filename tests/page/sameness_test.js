// The page's engine reads the same files as the desktop's. `./dev hashes` shows that it plays the same games.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { desktop, openPage, ROOT, scratch } from "./harness.js";

const FIXTURES = join(ROOT, "tests/fixtures");
const HERE = "/visit/test";

/** Copies a file or folder to HERE/name among the engine's files, and returns that path. */
async function send(page, from, name) {
  const path = `${HERE}/${name}`;
  if (statSync(from).isDirectory()) {
    for (const child of readdirSync(from)) await send(page, join(from, child), `${name}/${child}`);
  } else {
    await page.evaluate(([path, text]) => {
      window.rubble.engine.files.write(path, Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)));
    }, [path, readFileSync(from, "base64")]);
  }
  return path;
}

async function fetchFile(page, path) {
  return Buffer.from(await page.evaluate((path) => [...window.rubble.engine.files.read(path)], path));
}

/** As `desktop`, in the page. */
async function browser(page, ...words) {
  const { status, out, err } = await page.evaluate((words) => window.rubble.engine.run(words), words);
  assert.equal(status, 0, out + err);
  return out;
}

function writeGame(folder, init) {
  const game = join(folder, "g");
  mkdirSync(game, { recursive: true });
  writeFileSync(join(game, "mod.lua"), 'return { id = "g", kind = "game" }');
  writeFileSync(join(game, "init.lua"), init);
  return game;
}

test("the page and the desktop agree", async (t) => {
  const page = await openPage(t);
  const folder = scratch(t);
  const fixtures = await send(page, FIXTURES, "fixtures");

  for (const name of readdirSync(FIXTURES).filter((name) => /\.(replay|save)$/.test(name))) {
    await t.test(`on the stored ${name}`, async () => {
      const words = (place) => name.endsWith(".replay")
        ? ["replay", `${place}/${name}`, "--verify", "--json"]
        : ["run", ...(name.startsWith("asteroids") ? [] : [`${place}/home/mods/${name.split("_")[0]}`]),
          "--load", `${place}/${name}`, "--ticks", "50", "--json"];
      assert.equal(await browser(page, ...words(fixtures)), desktop(folder, ...words(FIXTURES)));
    });
  }

  await t.test("on the API's contract", async () => {
    assert.match(await browser(page, "test", await send(page, join(ROOT, "tests/contract"), "contract")), /, 0 failed/);
  });

  await t.test("on each kind of picture, to the pixel", async () => {
    const kinds = { "a.png": "", "b.png": "-interlace PNG -colors 9", "c.ppm": "", "d.jpg": "-sampling-factor 2x2",
      "e.jpg": "-interlace JPEG", "f.jpg": "-colorspace CMYK" };
    const game = writeGame(scratch(t), Object.keys(kinds).map((name, i) => `
      game.define("image", "i${i}", { file = "${name}" })
      game.on("draw", function() game.draw.image("i${i}", ${100 + 100 * i}, 100) end)`).join(""));
    const convert = (words) => execFileSync("convert", words.trim().split(/ +/), { cwd: game, maxBuffer: Infinity });
    for (const name in kinds) convert(`-seed 1 -size 61x47 plasma: ${kinds[name]} ${name}`);
    await browser(page, "run", await send(page, game, "pictures"), "--ticks", "1", "--screenshot", `${HERE}/shot.png`);
    desktop(folder, "run", game, "--ticks", "1", "--screenshot", join(game, "desktop.png"));
    writeFileSync(join(game, "page.png"), await fetchFile(page, `${HERE}/shot.png`));
    const pixels = convert("desktop.png rgb:-");
    assert.ok(new Set(pixels).size > 100);
    assert.ok(pixels.equals(convert("page.png rgb:-")));
  });

  await t.test("that each kind of sound loads", async () => {
    const names = ["a.wav", "b.aiff", "c.flac", "d.ogg", "e.mp3"];
    const game = writeGame(scratch(t), names.map((name) => `game.define("sound", "${name[0]}", { file = "${name}" })`)
      .join("\n"));
    const tone = join(FIXTURES, "sound/sine_440.ogg");
    for (const name of names) {
      execFileSync("sndfile-convert", [...(/ogg|mp3/.test(name) ? [] : ["-pcm16"]), tone, name], { cwd: game });
    }
    const words = ["--ticks", "1", "--json"];
    const expected = desktop(folder, "run", game, ...words);
    assert.equal(await browser(page, "run", await send(page, game, "sounds"), ...words), expected);
  });
});
