// Drives the built page in headless Chromium. RUBBLE_PAGE, RUBBLE_PROGRAM and CHROMIUM name other files to use.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchChromium, launchChromiumWithProfile } from "./chromium.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = resolve(process.env.RUBBLE_PAGE ?? join(ROOT, "build-web/index.html"));
export const PAGE_URL = pathToFileURL(PAGE).href;
export const PROGRAM = resolve(process.env.RUBBLE_PROGRAM ?? join(ROOT, "build/rubble"));
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

const PATIENCE_MS = 60_000;

let launched;
after(async () => (await launched)?.close());

/** A browser profile with nothing stored, closed when test `t` ends. An uncaught error in it fails the test. */
export async function newVisitor(t, options = {}) {
  launched ??= launchChromium();
  const visitor = await (await launched).newContext({ viewport: { width: 1100, height: 640 }, ...options });
  visitor.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  visitor.on("weberror", (event) => errors.push(event.error().stack ?? event.error().message));
  t.after(async () => {
    await visitor.close();
    assert.deepEqual(errors, []);
  });
  return visitor;
}

/** A browser of its own, with a profile on the disk. The others are private, and count their storage differently. */
export async function newLastingVisitor(t, options) {
  let visitor = undefined;
  t.after(() => visitor?.close());
  visitor = await launchChromiumWithProfile(scratch(t), options);
  visitor.setDefaultTimeout(PATIENCE_MS);
  return visitor;
}

/** Waits until the game shows in a page or frame. */
export async function started(page) {
  await page.waitForFunction(() => window.rubble || document.getElementById("cover-text")?.textContent);
  assert.equal(await page.locator("#cover-text").textContent(), "");
  return page;
}

/** The title offers Voyage first, which opens with a menu. Most tests want a ship at once. */
export async function chooseAsteroids(page) {
  if (!(await status(page)).mods.some(({ id }) => id === "voyage")) return;
  await page.evaluate(() => window.rubble.engine.enableMod("/data/scripts/asteroids", true));
  await until(page, (engine) => engine.status().mods.every(({ id }) => id !== "voyage"));
}

export async function openTab(visitor, url = PAGE_URL) {
  const page = await visitor.newPage();
  await page.goto(url);
  await started(page);
  await chooseAsteroids(page);
  return page;
}

/** The game, showing, for a new visitor. Options other than `url` are Playwright's for a context. */
export async function openPage(t, { url, ...options } = {}) {
  return openTab(await newVisitor(t, options), url);
}

/** Serves the page at "/", and `others` by their paths, on the loopback until `t` ends. */
export async function serve(t, others = {}) {
  const pages = { "/": readFileSync(PAGE), ...others };
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const body = pages[request.url];
    response.writeHead(body ? 200 : 404, { "content-type": "text/html" });
    if (typeof body === "function") body(response);
    else response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/`, requests };
}

export const status = (page) => page.evaluate(() => window.rubble.engine.status());

/** Waits until `holds(engine, argument)`, which runs in the page. */
export async function until(page, holds, argument) {
  await page.waitForFunction(`window.rubble && (${holds})(window.rubble.engine, ${JSON.stringify(argument)})`, null,
    { polling: 30 });
}

/** From the title, with the keyboard, and past the options of a game that has some. */
export async function beginGame(page) {
  await page.locator("#game").focus();
  await page.keyboard.press("Enter");
  if ((await page.evaluate(() => window.rubble.engine.status().mode)) !== "game") await page.keyboard.press("Enter");
  await until(page, (engine) => engine.status().mode === "game" && engine.status().listening);
}

export async function playTicks(page, count) {
  const from = await page.evaluate(() => window.rubble.engine.tick());
  await until(page, (engine, tick) => engine.tick() >= tick, from + count);
}

/** One of the engine's files, or undefined. */
export function readText(page, path) {
  return page.evaluate((path) => {
    const data = window.rubble.engine.files.read(path);
    return data && new TextDecoder().decode(data);
  }, path);
}

/** Writes texts, by their paths, among the engine's files. */
export function writeTexts(page, texts) {
  return page.evaluate((texts) => {
    for (const path in texts) window.rubble.engine.files.write(path, new TextEncoder().encode(texts[path]));
  }, texts);
}

/** A folder that is removed when `t` ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "rubble-page-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the desktop's program, which must succeed, with its user's files in `folder`. Returns what it printed. */
export function desktop(folder, ...words) {
  const run = spawnSync(PROGRAM, [...words, "--home", join(folder, "home")], { cwd: folder, encoding: "utf8" });
  assert.equal(run.status, 0, run.stderr ?? String(run.error));
  return run.stdout;
}
