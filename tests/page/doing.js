// What a user does with the page's own buttons, and mods to do it with.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { status, until } from "./harness.js";

export const AWKWARD_NAME = `</script><img src=x onerror="window.ran=1"><!-- $& &amp; </title>é`;

/** A mod's files by their paths, which begin with `folder`. */
export function modFiles(folder, { id = "pebble", name = "Pebble", depends, init = "-- A pebble.\n" } = {}) {
  const needs = depends ? `, depends = { "asteroids", "${depends}" }` : "";
  return {
    [`${folder}/mod.lua`]: `return { id = "${id}", name = [==[${name}]==]${needs} }\n`,
    [`${folder}/init.lua`]: init,
  };
}

export function writeOnDisk(files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}

export const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
export const told = (page, text) => page.locator(".message", { hasText: text }).waitFor();
export const running = async (page) => (await status(page)).mods.map((mod) => mod.id);

export async function turnOn(page, path) {
  await page.evaluate((path) => window.rubble.engine.enableMod(path, true), path);
  await untilRunning(page, path);
}

export function untilRunning(page, path) {
  return until(page, (engine, path) => engine.status().mods.some((mod) => mod.path === path), path);
}

/** Until one of the engine's files holds `text`. */
export function untilHolds(page, path, text) {
  const holds = (engine, [path, text]) => new TextDecoder().decode(engine.files.read(path)).includes(text);
  return until(page, holds, [path, text]);
}

/** Drags files or folders from the desktop, as the browser itself reports it. */
export async function drop(page, ...files) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

/** Presses a button that gives a file, and returns where in `folder` that now is. */
export async function downloaded(page, within, name, folder) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(within, name)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Headless Chromium never hides a tab, so this says to the page what a browser would. */
export function hide(page) {
  return page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

/** Until the database has a record whose path matches. */
export async function untilStored(page, pattern) {
  await page.evaluate((pattern) => {
    window.isStored = false;
    const look = (database) => {
      database.transaction("files").objectStore("files").getAllKeys().onsuccess = ({ target }) => {
        window.isStored = target.result.some(([path]) => new RegExp(pattern).test(path));
        if (window.isStored) database.close();
        else requestAnimationFrame(() => look(database));
      };
    };
    indexedDB.open("rubble").onsuccess = ({ target }) => look(target.result);
  }, pattern.source);
  await until(page, () => window.isStored);
}
