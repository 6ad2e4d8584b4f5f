// The picture, the sound, and the places where a page may find itself.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  beginGame, desktop, newVisitor, openPage, openTab, playTicks, ROOT, scratch, serve, started, status, until,
  writeTexts,
} from "./harness.js";
import { causes, chooseGame, LISTENER, playGame, sizeCanvas, untilPixel } from "./playing.js";

const enable = (page, path, on) => page.evaluate(([path, on]) => window.rubble.engine.enableMod(path, on), [path, on]);

test("every bundled game starts and draws", async (t) => {
  const page = await openPage(t, { viewport: { width: 640, height: 400 } });
  for (const id of readdirSync(join(ROOT, "mods"))) {
    await t.test(id, async () => {
      await enable(page, "/data/scripts/asteroids", true);
      await enable(page, `/data/mods/${id}`, true);
      await beginGame(page);
      await playTicks(page, 10);
      await until(page, () => {
        const canvas = document.getElementById("game");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size > 100;
      });
      const { mods, problems } = await status(page);
      assert.ok(mods.some((mod) => mod.id === id));
      assert.deepEqual(problems, []);
      await enable(page, `/data/mods/${id}`, false);
    });
  }
});

test("a frame has the desktop's pixels", async (t) => {
  const page = await openPage(t);
  const folder = scratch(t);
  for (const mod of ["asteroids", "storm", "boost", "workstation"]) {
    const words = ["run", mod, "--autopilot", "--ticks", "150", "--screenshot"];
    desktop(folder, ...words, "desktop.png");
    writeFileSync(join(folder, "page.png"), Buffer.from(await page.evaluate((words) => {
      window.rubble.engine.run([...words, "/visit/page.png"]);
      const bytes = window.rubble.engine.files.read("/visit/page.png");
      return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    }, words), "latin1"));
    const signature = (name) => execFileSync("identify", ["-format", "%#", join(folder, name)], { encoding: "utf8" });
    assert.equal(signature("page.png"), signature("desktop.png"), mod);
  }
});

test("the picture follows the canvas's size and the display's density, in the right colours", async (t) => {
  const page = await openPage(t, { deviceScaleFactor: 2 });
  await playGame(page, 'game.field { background = "#c06010" }');
  await untilPixel(page, [0.5, 0.9], [0xc0, 0x60, 0x10]);
  await page.keyboard.press("p"); // A still picture has every pixel, however busy the machine is.
  const untilSize = (size) => until(page, (_, [width, height]) => {
    const canvas = document.getElementById("game");
    return canvas.width === width && canvas.height === height;
  }, size);
  for (const [width, height] of [[301, 603], [900, 50], [1, 1], [500, 400]]) {
    await sizeCanvas(page, width, height);
    await untilSize([2 * width, 2 * height]);
  }
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride",
    { width: 1100, height: 640, deviceScaleFactor: 1.5, mobile: false });
  await untilSize([750, 600]);
});

test("F11 fills the screen, and knows when the browser has left it", async (t) => {
  const page = await openPage(t);
  await page.locator("#game").focus();
  for (let round = 0; round < 2; round++) {
    await page.keyboard.press("F11");
    await until(page, () => document.fullscreenElement);
    await page.evaluate(() => new Promise((left) => {
      document.addEventListener("fullscreenchange", () => document.fullscreenElement || left());
      document.exitFullscreen();
    }));
  }
  assert.equal(await page.evaluate(() => document.fullscreenElement), null);
});

async function expectPitch(t, hertz, game) {
  const visitor = await newVisitor(t);
  await visitor.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (destination) {
      this.context.suspend(); // As a browser does until there has been a gesture.
      connect.call(this, (window.analyser = this.context.createAnalyser()));
      return connect.call(this, destination);
    };
  });
  const page = await openTab(visitor);
  await playGame(page, game);
  await page.evaluate((wanted) => (window.wantedPitch = wanted), hertz);
  await until(page, () => {
    const levels = new Float32Array(window.analyser.frequencyBinCount);
    window.analyser.getFloatFrequencyData(levels);
    const pitch = levels.indexOf(Math.max(...levels)) * window.analyser.context.sampleRate / window.analyser.fftSize;
    return Math.max(...levels) > -60 && Math.abs(pitch - window.wantedPitch) < 50;
  });
}

test("sound comes out, at its pitch, once a key has been pressed", (t) =>
  expectPitch(t, 3000, `game.define("sound", "hum", { wave = "sine", frequency = 3000, duration = 1, decay = 0 })
    game.on("tick", function() if game.tick % 30 == 1 then game.sound "hum" end end)`));

test("so does music", (t) =>
  expectPitch(t, 1760, `game.define("rubble:music", "tune", { layers = { a = { wave = "sine", pattern = "a6" } } })
    game.on("start", function() game.music "tune" end)`));

test("hiding the tab pauses the game", async (t) => {
  const page = await openPage(t);
  await playGame(page, LISTENER);
  await page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  await until(page, (engine) => engine.status().paused);
  await causes(page, /go 1/, () => page.keyboard.down("ArrowRight"));
});

test("it plays in a sandboxed frame that is refused pads, full screen and the clipboard", async (t) => {
  const frame = `<iframe src="/" sandbox="allow-scripts" width="800" height="500"
    allow="gamepad 'none'; fullscreen 'none'; clipboard-write 'none'"></iframe>`;
  const { url } = await serve(t, { "/outer": frame });
  const page = await (await newVisitor(t)).newPage();
  await page.goto(`${url}outer`);
  const inner = await started(page.frames()[1]);
  await chooseGame(inner, LISTENER);
  await inner.locator("#game").focus();
  for (const key of ["F11", "Enter"]) await page.keyboard.press(key);
  await until(inner, (engine) => engine.status().mode === "game" && engine.status().listening);
  await causes(page, /go 1/, () => page.keyboard.down("ArrowRight"));
  await page.keyboard.press("Backquote");
  await until(inner, (engine) => engine.status().wantsText);
  await page.keyboard.type('print "copied"');
  await page.keyboard.press("Control+c");
  await causes(page, /^copied/, () => page.keyboard.press("Enter"));
});

test("the status follows edits, even two of one size in one moment", async (t) => {
  const page = await openPage(t);
  await playGame(page, "local a = 1");
  const edit = (source) => page.evaluate((source) => {
    const { engine } = window.rubble;
    engine.files.write("/visit/g/init.lua", new TextEncoder().encode(source));
    engine.reload();
    const { reloads, problems } = engine.status();
    return { reloads, places: problems.map(({ file, line }) => `${file}:${line}`) };
  }, source);
  assert.deepEqual(await edit("local a = 2"), { reloads: 1, places: [] });
  assert.deepEqual(await edit("\nlocal a =="), { reloads: 1, places: ["g/init.lua:2"] });
  assert.deepEqual(await edit("local a = 3"), { reloads: 2, places: [] });
  await causes(page, /noticed/, () => writeTexts(page, { "/visit/g/init.lua": 'print "noticed"' }));
  await writeTexts(page, { "/visit/m/init.lua": "\n\nerror 'no'" });
  await enable(page, "/visit/m", true);
  const [{ file, line }] = (await status(page)).problems;
  assert.deepEqual([file, line], ["m/init.lua", 3]);
});

test("running out of the browser's memory is told as a crash, and the files can still be had", async (t) => {
  const page = await openPage(t);
  const [reason, kept] = await page.evaluate(async () => {
    const { engine } = window.rubble;
    const crashed = new Promise((resolve) => engine.on("crashed", resolve));
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("no more");
    };
    engine.run(["bench", "swarm", "--count", "262144", "--ticks", "1"]);
    return [await crashed, engine.files.kind("/data/scripts/lib/init.lua")];
  });
  assert.deepEqual([reason, kept], ["out of memory", "file"]);
});
