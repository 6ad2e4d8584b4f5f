import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import {
  AWKWARD_NAME, downloaded, modFiles, press, running, told, turnOn, untilHolds, untilRunning, writeOnDisk,
} from "./doing.js";
import {
  beginGame, desktop, newVisitor, openPage, openTab, playTicks, readText, ROOT, scratch, serve, started, status, until,
  writeTexts,
} from "./harness.js";

const OWN = "/home/mods/pebble";
const GUEST = "/visit/mods/pebble";
const SOURCE = "-- </script><script>window.ran = 1</script> <!-- $' é\n";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const FIXTURE = readFileSync(join(ROOT, "tests/fixtures/link_v1.txt"), "utf8").trim();

const fragmentOf = (content) => `#mod=1.${gzipSync(content).toString("base64url")}`;
const indexOf = (...mods) => `${JSON.stringify({ title: "T", mods })}\n`;

async function assertShowsAsText(page) {
  assert.equal(await page.title(), AWKWARD_NAME);
  assert.equal(await page.locator("#name").textContent(), AWKWARD_NAME);
  assert.equal(await readText(page, `${GUEST}/init.lua`), SOURCE);
  assert.deepEqual(await page.evaluate(() => [window.ran, document.images.length]), [undefined, 0]);
}

test("an export is the desktop's, opens on its mod, and can be exported again", async (t) => {
  const folder = scratch(t);
  const mod = { name: AWKWARD_NAME, init: SOURCE };
  writeOnDisk(modFiles(join(folder, "pebble"), mod));
  desktop(folder, "export", "./pebble", "-o", "desktop.html");
  const digest = (path) => createHash("sha256").update(readFileSync(path)).digest("hex");

  const page = await openPage(t);
  await writeTexts(page, modFiles(OWN, mod));
  await turnOn(page, OWN);
  await press(page, "Edit");
  await press(page.locator("#bar"), "Share");
  await press(page, "Copy link");
  await page.getByText("This page is a local file").waitFor();
  const exported = await downloaded(page, page, "Export", folder);
  assert.equal(digest(exported), digest(join(folder, "desktop.html")));
  await page.close();

  const friend = await openPage(t, { url: pathToFileURL(exported).href });
  await untilRunning(friend, GUEST);
  await assertShowsAsText(friend);
  await press(friend, "Share");
  assert.equal(digest(await downloaded(friend, friend, "Export", scratch(t))), digest(exported));
});

test("a link plays at once, leaves the visitor's work alone, and can be kept", async (t) => {
  const { url, requests } = await serve(t);
  const author = await openPage(t, { url, ...CLIPBOARD });
  await writeTexts(author, modFiles(OWN, { name: AWKWARD_NAME, init: SOURCE }));
  await turnOn(author, OWN);
  await press(author, "Share");
  await press(author, "Copy link");
  await author.getByText("The link is copied").waitFor();
  const link = await author.evaluate(() => navigator.clipboard.readText());
  await author.close();

  const page = await openPage(t, { url });
  await writeTexts(page, modFiles(OWN, { init: "-- mine" }));
  await turnOn(page, OWN);
  await turnOn(page, "/data/mods/meteors");
  await page.goto(link);
  await untilRunning(page, GUEST);
  await playTicks(page, 10);
  assert.equal((await status(page)).mode, "game");
  assert.deepEqual(await running(page), ["lib", "asteroids", "pebble"]);
  await assertShowsAsText(page);
  assert.match(await readText(page, "/home/settings.txt"), /mods.asteroids = pebble, meteors/);

  await press(page, "Keep");
  await press(page, "Cancel");
  assert.equal(await readText(page, `${OWN}/init.lua`), "-- mine");
  await press(page, "Keep");
  await press(page, "Replace");
  await untilRunning(page, OWN);
  assert.equal(page.url(), url);
  await page.reload();
  await untilHolds(page, `${OWN}/init.lua`, SOURCE);
  assert.equal(await readText(page, "/home/mods/.replaced/pebble-1/pebble/init.lua"), "-- mine");
  assert.deepEqual([...new Set(requests)], ["/"]);
});

test("a link carries what its mod needs, is shown if the clipboard is refused, and has a limit", async (t) => {
  const { url } = await serve(t);
  const page = await openPage(t, { url });
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await writeTexts(page, { ...modFiles(OWN, { depends: "sand" }), ...modFiles("/home/mods/sand", { id: "sand" }) });
  await turnOn(page, OWN);
  await turnOn(page, "/data/mods/meteors");
  await press(page, "Share");
  await press(page, "Copy link");
  const friend = await openPage(t, { url: await page.getByLabel("The link").inputValue() });
  assert.deepEqual(await running(friend), ["lib", "asteroids", "meteors", "sand", "pebble"]);
  await friend.close();

  await press(page, "Close");
  const noise = createHash("shake256", { outputLength: 30_000 }).update("seed").digest("hex");
  await writeTexts(page, { [`${OWN}/noise.txt`]: noise });
  await press(page, "Share");
  await press(page, "Copy link");
  await page.getByText("too large for a link").waitFor();
});

test("a link of version 1 opens, even at the end of a sentence", async (t) => {
  const { url } = await serve(t);
  const page = await openPage(t, { url: `${url}${FIXTURE}).` });
  assert.deepEqual(await running(page), ["lib", "asteroids", "meteors", "pebble"]);
  assert.equal(await page.title(), "Pebble");
  assert.match(await readText(page, `${GUEST}/parts/größe.lua`), /return 3/);
});

test("a bad link is refused, and the game that is open plays on", async (t) => {
  const { url } = await serve(t);
  const page = await openPage(t, { url });
  await beginGame(page);
  const changed = FIXTURE.slice(0, 90) + (FIXTURE[90] === "A" ? "B" : "A") + FIXTURE.slice(91);
  const refusals = [
    ...[5, 7, 20, 100, -9, -2].map((end) => [FIXTURE.slice(0, end), "cut short or damaged"]),
    [changed, "cut short or damaged"],
    [fragmentOf("null\n"), "cut short or damaged"],
    [fragmentOf(indexOf({ id: 7 })), "cut short or damaged"],
    [fragmentOf(indexOf({ id: "a", files: [["init.lua", 99]] })), "cut short or damaged"],
    [fragmentOf(Buffer.alloc(20_000_000)), "more than a link may"],
    [fragmentOf(indexOf(...Array(100).fill({ id: "classic" }))), "more than a link may"],
    [`#mod=1.${"A".repeat(500_000)}`, "more than a link may"],
    [FIXTURE.replace("=1.", "=2."), "newer Rubble"],
  ];
  for (const [fragment, reason] of refusals) {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    await told(page, reason);
    await press(page, "Close");
  }
  assert.equal((await status(page)).mode, "game");
});

test("a page that is opened on a bad link gives the ordinary game", async (t) => {
  const { url } = await serve(t);
  const visitor = await newVisitor(t);
  const outside = indexOf({ id: "a", files: [["init.lua", 0], ["../../../home/settings.txt", 0]] });
  const contents = [outside, indexOf({ id: "--help" }), indexOf({ id: "asteroids", files: [] })];
  for (const fragment of [FIXTURE.slice(0, -20), ...contents.map(fragmentOf)]) {
    const page = await openTab(visitor, url + fragment);
    await told(page, "This link cannot be opened");
    assert.deepEqual([await running(page), await page.title()], [["lib", "asteroids"], "Rubble"]);
    await page.close();
  }
});

test("a link whose mod fails shows the mistake, and another can be pasted over it", async (t) => {
  const { url } = await serve(t);
  const init = "error 'no'";
  const page = await openPage(t, { url: url + fragmentOf(indexOf({ id: "a", files: [["init.lua", 10]] }) + init) });
  await until(page, (engine) => engine.status().problems.some((problem) => problem.file === "a/init.lua"));
  await page.goto(url + FIXTURE);
  await untilRunning(page, GUEST);
  await started(page);
});
