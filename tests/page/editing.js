// What the editor's tests share.
import { openPage, until, writeTexts } from "./harness.js";

export const MODS = "/home/mods";
/** Room for the tree beside the code, and a game that is quick to draw. */
export const WIDE = { viewport: { width: 1200, height: 520 } };

export const press = (page, name) => page.locator(".ed").getByRole("button", { name, exact: true }).click();
export const row = (page, name) => page.getByRole("treeitem", { name, exact: true });
export const problems = (page) => page.evaluate(() => window.rubble.engine.status().problems);

export async function showEditor(page) {
  await page.evaluate(() => document.getElementById("panes").style.setProperty("--editor-share", "80%"));
  await page.locator("#edit").click();
  await page.locator(".ed").waitFor();
  return page;
}

export const openEditor = async (t, options) => showEditor(await openPage(t, { ...WIDE, ...options }));

/** The editor on the init.lua of a running mod "m", whose files are given by their paths in it. */
export async function editMod(t, texts, options) {
  const page = await openPage(t, { ...WIDE, ...options });
  await writeTexts(page, Object.fromEntries(Object.entries(texts).map(([path, text]) => [`${MODS}/m/${path}`, text])));
  await page.evaluate((folder) => window.rubble.engine.enableMod(folder, true), `${MODS}/m`);
  await untilRunning(page, "m");
  return showEditor(page);
}

export const untilRunning = (page, id) =>
  until(page, (engine, id) => engine.status().mods.some((mod) => mod.id === id), id);

export const untilFileHas = (page, path, text) =>
  until(page, (engine, [path, text]) => new TextDecoder().decode(engine.files.read(path)).includes(text), [path, text]);

export const untilCodeHas = (page, text) => page.locator(".cm-content", { hasText: text }).waitFor();

/** Of a file short enough to be drawn whole. */
export const code = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

export async function typeAtEnd(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.type(text);
}

export async function replaceCode(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

export async function chooseFromMenu(page, name, choice) {
  await row(page, name).click({ button: "right" });
  await page.locator(".ed-menu").getByRole("button", { name: choice }).click();
}

export async function answer(page, text) {
  await page.locator(".ed-dialog input").fill(text);
  await page.keyboard.press("Enter");
}
