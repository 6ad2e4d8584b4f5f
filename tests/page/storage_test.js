import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { hide, modFiles, press, running, told, turnOn, untilHolds, untilStored } from "./doing.js";
import {
  beginGame, newLastingVisitor, newVisitor, openPage, openTab, playTicks, readText, ROOT, serve, started, until,
  writeTexts,
} from "./harness.js";

const SMALL = { viewport: { width: 640, height: 400 } };
const BLANK = { "/blank": "<!DOCTYPE html><link rel=icon href=data:,>" };
const score = (points) => `score = ${points}, AAA, asteroids, 2030-01-02, ranked, Wave 1\n`;
const list = (page, folder) => page.evaluate((folder) => window.rubble.engine.files.list(folder), folder);

async function twoTabs(t) {
  const { url } = await serve(t);
  const visitor = await newVisitor(t, SMALL);
  return [await openTab(visitor, url), await openTab(visitor, url)];
}

/** Keeps every tab from the database until `work` is done, so that none has heard of another's changes. */
async function atOnce(page, work) {
  await page.evaluate(() => new Promise((held) => {
    indexedDB.open("rubble").onsuccess = ({ target: { result } }) => {
      const store = result.transaction("files", "readwrite").objectStore("files");
      const hold = () => (window.released ? result.close() : (store.count().onsuccess = hold));
      store.count().onsuccess = () => held(hold());
    };
  }));
  await work();
  await page.evaluate(() => (window.released = true));
}

test("reloading a local file keeps the settings, a mod and the game in progress", async (t) => {
  const page = await openPage(t, SMALL);
  await writeTexts(page, modFiles("/home/mods/pebble"));
  await turnOn(page, "/home/mods/pebble");
  await beginGame(page);
  await playTicks(page, 40);
  await page.reload();
  await started(page);
  assert.ok((await running(page)).includes("pebble"));
  assert.deepEqual((await list(page, "/home/replays")).filter((name) => name[0] !== "."), ["asteroids-last.replay"]);
  const tickOnContinuing = await page.evaluate(() => new Promise((done) => {
    const { engine } = window.rubble;
    engine.on("status", ({ mode }) => mode === "game" && done(engine.tick()));
    engine.pressKey("Return");
  }));
  assert.ok(tickOnContinuing >= 40);
});

test("a tab that is hidden, or closed, stores its game at once", async (t) => {
  const [first, second] = await twoTabs(t);
  await beginGame(first);
  await playTicks(first, 5);
  await hide(first);
  await untilStored(second, /^saves\/asteroids.save$/);

  // A browser drops a closed tab's writes if it is busy enough, so this checks our part: they are sent before it goes.
  const sentInTime = await first.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    const sent = [];
    IDBObjectStore.prototype.put = function (value, key) {
      sent.push(key[0]);
      return put.call(this, value, key);
    };
    window.rubble.engine.files.write("/home/last.txt", new TextEncoder().encode("last words"));
    dispatchEvent(new Event("beforeunload"));
    return [...sent];
  });
  assert.ok(sentInTime.includes("last.txt"));
  await untilStored(second, /^last.txt$/);
});

test("what one tab writes or deletes reaches the other, and each game keeps its own save", async (t) => {
  const [first, second] = await twoTabs(t);
  await writeTexts(first, modFiles("/home/mods/pebble"));
  await untilHolds(second, "/home/mods/pebble/init.lua", "A pebble");
  await second.evaluate(() => window.rubble.engine.files.remove("/home/mods/pebble"));
  await until(first, (engine) => !engine.files.kind("/home/mods/pebble"));

  await atOnce(first, async () => {
    for (const tab of [first, second]) {
      await beginGame(tab);
      await playTicks(tab, 5);
      await hide(tab);
    }
  });
  for (const tab of [first, second]) {
    const paths = ["saves/asteroids.save", "saves/older/asteroids.1.save", "replays/older/asteroids-last.1.replay"];
    await until(tab, (engine, paths) => paths.every((path) => engine.files.kind(`/home/${path}`)), paths);
  }
});

test("two tabs that change the same files at once lose nothing", async (t) => {
  const tabs = await twoTabs(t);
  // Each tab has chosen Asteroids, and may save that before these are written or after.
  const texts = (settings, scores, init) => ({
    "/home/settings.txt": `version = 1\ngame = asteroids\n${settings}`,
    "/home/mods/pebble/init.lua": init,
    "/home/scores.txt": `version = 1\n${scores}`,
  });
  await writeTexts(tabs[0], texts("glow = 1\nvolume = 1\nshake = 1\nmods.boost = old\n", score(1), "-- old"));
  await untilHolds(tabs[1], "/home/scores.txt", score(1));
  await untilHolds(tabs[1], "/home/mods/pebble/init.lua", "old");
  await atOnce(tabs[0], async () => {
    const signed = score(1).replace("AAA", "BOB") + score(2);
    await writeTexts(tabs[0], texts("glow = 2\nvolume = 1\nshake = 1\nmods.boost = old, a\n", signed, "-- a"));
    await writeTexts(tabs[1], texts("glow = 1\nvolume = 3\nmods.boost = b\n", score(1) + score(3) + score(3), "-- b"));
    for (const tab of tabs) await hide(tab);
  });
  for (const tab of tabs) {
    await untilHolds(tab, "/home/mods/pebble/init-other-tab.lua", "--");
    const lines = async (path) => (await readText(tab, path)).trim().split("\n").sort();
    assert.deepEqual(await lines("/home/settings.txt"),
      ["game = asteroids", "glow = 2", "mods.boost = a, b", "version = 1", "volume = 3"]);
    assert.deepEqual((await lines("/home/scores.txt")).map((line) => line.slice(0, 14)),
      ["score = 1, BOB", "score = 2, AAA", "score = 3, AAA", "score = 3, AAA", "version = 1"]);
    assert.equal(await readText(tab, "/home/mods/pebble/init.lua"), "-- b");
    assert.equal(await readText(tab, "/home/mods/pebble/init-other-tab.lua"), "-- a");
  }
});

test("full storage is told of once, spares small files, and recovers", async (t) => {
  const { url } = await serve(t, BLANK);
  const page = await (await newLastingVisitor(t, SMALL)).newPage();
  await page.goto(`${url}blank`);
  const browser = await page.context().newCDPSession(page);
  const origin = new URL(url).origin;
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 500_000 });
  await page.goto(url);
  await started(page);
  await page.evaluate(() => {
    const noise = new Uint8Array(2 ** 21);
    for (let at = 0; at < noise.length; at += 65536) crypto.getRandomValues(noise.subarray(at, at + 65536));
    window.rubble.engine.files.write("/home/mods/large/noise.bin", noise);
  });
  await told(page, "storage is full");
  await writeTexts(page, { "/home/scores.txt": score(7) });
  await untilStored(page, /^scores.txt$/);
  await beginGame(page);
  await playTicks(page, 10);
  assert.equal(await page.locator(".message").count(), 1);

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await told(page, "being stored again");
  await untilStored(page, /noise.bin$/);
  assert.equal(await page.locator(".message.trouble").count(), 0);
});

test("where storage is refused it says so, plays on, and asks before a mod is lost", async (t) => {
  const visitor = await newVisitor(t, SMALL);
  await visitor.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const page = await openTab(visitor);
  await told(page, "refuses to store");
  await beginGame(page);
  await playTicks(page, 10);
  await writeTexts(page, modFiles("/home/mods/pebble"));
  await press(page, "Files");
  await page.getByText("not being stored").waitFor();
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.accept();
});

test("storage that is cleared under an open tab is filled again", async (t) => {
  const { url } = await serve(t);
  const page = await openPage(t, { ...SMALL, url });
  await writeTexts(page, modFiles("/home/mods/pebble"));
  await untilStored(page, /pebble/);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.clearDataForOrigin", { origin: new URL(url).origin, storageTypes: "indexeddb" });
  await untilHolds(await openTab(page.context(), url), "/home/mods/pebble/init.lua", "A pebble");
  assert.match(await readText(page, "/home/mods/pebble/init.lua"), /A pebble/);
});

/** Opens the page where a database is already stored. Its records' data are in base 64. */
async function openOver(t, stored) {
  const { url } = await serve(t, BLANK);
  const page = await (await newVisitor(t, SMALL)).newPage();
  await page.goto(`${url}blank`);
  await page.evaluate(({ name, version, store, records }) => new Promise((done) => {
    const bytes = (text) => text && Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      const files = request.result.createObjectStore(store);
      for (const { key, value } of records) {
        files.put({ ...value, data: bytes(value.data), before: bytes(value.before) }, key);
      }
    };
    request.onsuccess = () => done(request.result.close());
  }), stored);
  await page.goto(url);
  return started(page);
}

const fixture = () => JSON.parse(readFileSync(join(ROOT, "tests/fixtures/browser_storage_v1.json"), "utf8"));

test("a database of version 1 opens, with a race in it", async (t) => {
  const page = await openOver(t, fixture());
  assert.ok((await running(page)).includes("pebble"));
  assert.match(await readText(page, "/home/scores.txt"), /score = 100,[^]*score = 200,[^]*score = 300,/);
  const load = ["run", "--load", "/home/saves/asteroids.save", "--ticks", "1"];
  assert.equal(await page.evaluate((words) => window.rubble.engine.run(words).status, load), 0);
  assert.equal(await page.locator(".message").count(), 0);
});

test("a newer database is left alone", async (t) => {
  const page = await openOver(t, { ...fixture(), version: 2 });
  await told(page, "newer Rubble");
  await beginGame(page);
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), [{ name: "rubble", version: 2 }]);
});
