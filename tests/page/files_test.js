import assert from "node:assert/strict";
import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { unzipSync } from "fflate";
import {
  AWKWARD_NAME, downloaded, drop, modFiles, press, running, told, untilHolds, untilRunning, writeOnDisk,
} from "./doing.js";
import {
  beginGame, desktop, openPage, playTicks, readText, ROOT, scratch, serve, until, writeTexts,
} from "./harness.js";

const OWN = "/home/mods/pebble";
const row = (page, text) => page.locator(".sheet .row", { hasText: text }).first();

test("a zip from the desktop plays, and comes back as the same bytes", async (t) => {
  const folder = scratch(t);
  writeOnDisk(modFiles(join(folder, "pebble"), { name: AWKWARD_NAME }));
  desktop(folder, "pack", "./pebble", "-o", "sent.zip");
  const page = await openPage(t);
  await drop(page, join(folder, "sent.zip"));
  await untilRunning(page, OWN);
  await told(page, AWKWARD_NAME);
  await press(page, "Files");
  const back = await downloaded(page, row(page, AWKWARD_NAME), "Download", folder);
  assert.deepEqual(readFileSync(back), readFileSync(join(folder, "sent.zip")));
  assert.equal(await page.locator("img").count(), 0);

  await press(row(page, AWKWARD_NAME), "Delete");
  await press(page.locator(".question"), "Delete");
  await until(page, (engine, path) => !engine.files.kind(path), OWN);
  assert.ok(!(await running(page)).includes("pebble"));
});

test("a folder, dropped or picked, replaces the user's own mod only when they say so", async (t) => {
  const folder = join(scratch(t), "My mod");
  writeOnDisk(modFiles(folder, { init: "-- theirs" }));
  writeOnDisk({ [`${folder}/deep/er/a.txt`]: "a", [`${folder}/.git/b`]: "b" });
  const page = await openPage(t);
  await writeTexts(page, modFiles(OWN, { init: "-- mine" }));
  await drop(page, folder);
  await press(page, "Cancel");
  const hosted = await openPage(t, { url: (await serve(t)).url });
  await drop(hosted, folder);
  await untilHolds(hosted, `${OWN}/deep/er/a.txt`, "a");
  await hosted.close();
  assert.equal(await readText(page, `${OWN}/init.lua`), "-- mine");

  await press(page, "Files");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a folder…")]);
  await chooser.setFiles(folder);
  await press(page, "Replace");
  await untilRunning(page, OWN);
  assert.equal(await readText(page, `${OWN}/deep/er/a.txt`), "a");
  assert.equal(await readText(page, `${OWN}/.git/b`), undefined);

  await press(page, "Files");
  await press(row(page, "pebble-1"), "Put back");
  await press(page, "Replace");
  await untilHolds(page, `${OWN}/init.lua`, "-- mine");
});

test("saves, replays, settings and scores move both ways", async (t) => {
  const folder = scratch(t);
  desktop(folder, "run", "boost", "--ticks", "300", "--save", "sent.save", "--record", "sent.replay");
  const page = await openPage(t);
  await beginGame(page);
  await playTicks(page, 40);
  await press(page, "Files");
  const save = await downloaded(page, row(page, "asteroids.save"), "Download", folder);
  const replay = await downloaded(page, row(page, "asteroids-last.replay"), "Download", folder);
  assert.match(desktop(folder, "run", "--load", save, "--ticks", "1", "--json"), /asteroids:rock/);
  desktop(folder, "replay", replay, "--verify");

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file…")]);
  await chooser.setFiles(join(folder, "sent.save"));
  await untilRunning(page, "/data/mods/boost");
  assert.ok((await page.evaluate(() => window.rubble.engine.tick())) >= 300);
  await drop(page, join(folder, "sent.replay"));
  await until(page, (engine) => engine.status().mode === "replay");

  await drop(page, ...["scores_v1.txt", "settings_v1.txt"].map((name) => join(ROOT, "tests/fixtures", name)));
  await untilHolds(page, "/home/settings.txt", "volume = 30");
  await press(page, "Files");
  const scores = await downloaded(page, row(page, "scores.txt"), "Download", folder);
  assert.deepEqual(readFileSync(scores), readFileSync(join(ROOT, "tests/fixtures/scores_v1.txt")));
});

test("the game's own menu leads to the files, and a save that has changed is not deleted", async (t) => {
  const page = await openPage(t);
  await writeTexts(page, { "/home/saves/boost.save": "listed" });
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter"]) {
    await page.keyboard.press(key);
    await playTicks(page, 2);
  }
  await press(row(page, "boost.save"), "Delete");
  await writeTexts(page, { "/home/saves/boost.save": "another tab's" });
  await press(page.locator(".question"), "Delete");
  await told(page, "was not deleted");
  assert.equal(await readText(page, "/home/saves/boost.save"), "another tab's");
});

test("a mod with a mistake in it can still be downloaded", async (t) => {
  const page = await openPage(t);
  await writeTexts(page, modFiles(OWN, { init: "half a (" }));
  await press(page, "Files");
  const zip = await downloaded(page, row(page, "Pebble"), "Download", scratch(t));
  assert.equal(Buffer.from(unzipSync(readFileSync(zip))["pebble/init.lua"]).toString(), "half a (");
  await told(page, "init.lua:1");
});

test("what is too large is refused unread, and what is no mod is refused by name", async (t) => {
  const folder = scratch(t);
  writeOnDisk({ [`${folder}/huge.zip`]: "", [`${folder}/heavy/a`]: "", [`${folder}/notes.txt`]: "Dear diary" });
  for (const name of ["huge.zip", "heavy/a"]) truncateSync(join(folder, name), 300 * 2 ** 20);
  const page = await openPage(t);
  await page.evaluate(() => {
    const { arrayBuffer } = File.prototype;
    window.read = [];
    File.prototype.arrayBuffer = function () {
      window.read.push(this.name);
      return arrayBuffer.call(this);
    };
  });
  await drop(page, ...["huge.zip", "heavy", "notes.txt"].map((name) => join(folder, name)));
  await told(page, "huge.zip was not opened: it is over the limit of 256 MB");
  await told(page, "heavy was not opened: it is over the limit of 256 MB");
  await told(page, "notes.txt was not opened");
  assert.deepEqual(await page.evaluate(() => window.read), ["notes.txt"]);
  await beginGame(page);
});
