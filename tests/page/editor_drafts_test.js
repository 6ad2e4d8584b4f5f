// Nothing that was typed or stored is lost or damaged.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { zipSync } from "fflate";
import {
  chooseFromMenu, code, editMod, MODS, press, problems, row, showEditor, typeAtEnd, untilCodeHas, untilFileHas,
  untilRunning, WIDE,
} from "./editing.js";
import {
  beginGame, newVisitor, openPage, openTab, PAGE, playTicks, readText, serve, started, status, until, writeTexts,
} from "./harness.js";

const INIT = `${MODS}/m/init.lua`;
const hasAction = (engine, name) => engine.status().actions.some((action) => action.name === name);

/** A draft that a second tab can see is in the browser's storage. */
const untilDraftHas = (page, text) => until(page, ({ files }, text) => files.list("/home/drafts").some((name) =>
  new TextDecoder().decode(files.read(`/home/drafts/${name}`)).includes(text)), text);

async function reloaded(page) {
  await page.reload();
  return showEditor(await started(page));
}

test("a draft with a syntax error survives closing the editor and reloading the page", async (t) => {
  const page = await editMod(t, { "init.lua": "" });
  await typeAtEnd(page, "local first =");
  await page.locator("#edit").click();
  await page.locator("#edit").click();
  await page.keyboard.type(" second +");
  await reloaded(page);
  assert.equal(await code(page), "local first = second +");
  await page.locator(".ed-message").waitFor();
  await typeAtEnd(page, ' 1\ngame.define("action", "mended", {})');
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("local second = 1\n");
  await until(page, hasAction, "mended");
});

test("a draft survives a tab that is killed, without reaching the game", async (t) => {
  const page = await editMod(t, { "init.lua": "-- sound\n" });
  const other = await openTab(page.context());
  await typeAtEnd(page, "local half =");
  await untilDraftHas(other, "local half =");
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  const next = await showEditor(await openTab(page.context()));
  assert.equal(await code(next), "-- sound\nlocal half =");
  assert.deepEqual([await readText(next, INIT), await problems(next)], ["-- sound\n", []]);
});

test("a stored draft of version 1 opens, and does not replace a file that has changed since", async (t) => {
  const page = await openPage(t, WIDE);
  await writeTexts(page, {
    [INIT]: "-- newer",
    "/home/drafts/1-2.json": `{"version":1,"path":"${INIT}","base":"-- older","text":"-- typed"}`,
    "/home/drafts/cut.json": '{"version":1,"pa',
  });
  await press(await showEditor(page), "Show it");
  assert.deepEqual([await code(page), await readText(page, INIT)], ["-- typed", "-- newer"]);
});

test("another tab's change is taken, or kept beside a draft", async (t) => {
  const page = await editMod(t, { "init.lua": "" });
  const other = await openTab(page.context());
  await writeTexts(other, { [INIT]: "-- theirs\n" });
  await untilCodeHas(page, "-- theirs");
  await typeAtEnd(page, "local mine =");
  await writeTexts(other, { [INIT]: "-- theirs again\n" });
  await press(page, "Show it");
  assert.equal(await code(page), "-- theirs again\n");
  await row(page, "init.lua").click();
  await typeAtEnd(page, " 1");
  await untilFileHas(other, INIT, "-- theirs\nlocal mine = 1");
  assert.equal(await readText(other, `${MODS}/m/init_other.lua`), "-- theirs again\n");
});

test("a file is unchanged until it is edited, and then is UTF-8 with its own line ends", async (t) => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const text = "-- é😀\r\n";
  const forms = {
    "marked.lua": Buffer.from(`\ufeff${text}`),
    "little.lua": utf16(text),
    "big.lua": utf16(text).swap16(),
  };
  const untouched = { "mixed.lua": Buffer.from("--\r\n--\n--\r"), "binary.lua": Buffer.from([0, 1, 255]) };
  const page = await editMod(t, { "init.lua": "" });
  const bytesOf = async (name) =>
    Buffer.from(await page.evaluate((path) => [...window.rubble.engine.files.read(path)], `${MODS}/m/${name}`));
  async function addAndOpen(name, bytes) {
    const write = ([path, bytes]) => window.rubble.engine.files.write(path, new Uint8Array(bytes));
    await page.evaluate(write, [`${MODS}/m/${name}`, [...bytes]]);
    await row(page, name).click();
    await page.keyboard.press("Control+s");
    assert.deepEqual(await bytesOf(name), bytes, name);
  }
  for (const [name, bytes] of Object.entries(untouched)) await addAndOpen(name, bytes);
  for (const [name, bytes] of Object.entries(forms)) {
    await addAndOpen(name, bytes);
    await untilCodeHas(page, "-- é");
    await typeAtEnd(page, "-- x\n");
    await page.keyboard.press("Control+s");
    assert.deepEqual(await bytesOf(name), Buffer.from(`${text}-- x\r\n`), name);
  }
});

test("a file in an older encoding is converted when asked, and holds back a copy until then", async (t) => {
  const page = await editMod(t, { "init.lua": "" });
  const write = ([path, bytes]) => window.rubble.engine.files.write(path, new Uint8Array(bytes));
  await page.evaluate(write, [`${MODS}/m/old.lua`, [...Buffer.from('-- \xe9\x80 "m:x"\r\n', "latin1")]]);
  await chooseFromMenu(page, "m", "Copy into");
  await page.getByText("m/old.lua is not UTF-8").waitFor();
  assert.deepEqual(await page.evaluate((path) => window.rubble.engine.files.list(path), MODS), ["m"]);
  await row(page, "old.lua").click();
  await press(page, "Convert from Windows-1252");
  await untilCodeHas(page, "-- é€");
  await chooseFromMenu(page, "m", "Copy into");
  await untilFileHas(page, `${MODS}/m_2/old.lua`, '-- é€ "m_2:x"\r\n');
});

/** A server with the page at "/", and at "/gift" one exported with the mod "gift". */
function serveGift(t, kind) {
  const zip = zipSync({
    "mod.lua": Buffer.from(`return { id = "gift", name = "Gift", kind = "${kind}" }`),
    "init.lua": Buffer.from('game.define("event", "opened")\ngame.on("gift:opened", print)\n'),
  });
  const mods = [{ id: "gift", zip: Buffer.from(zip).toString("base64") }];
  const launch = { version: 1, title: "Gift", mods, flags: [] };
  const slot = '<script type="application/json" id="launch">';
  return serve(t, { "/gift": readFileSync(PAGE, "utf8").replace(`${slot}null`, slot + JSON.stringify(launch)) });
}

test("a visiting game is changed while it runs, and the change is there after a reload", async (t) => {
  const { url } = await serveGift(t, "game");
  const page = await showEditor(await openTab(await newVisitor(t, WIDE), `${url}gift`));
  if ((await status(page)).mode !== "game") await beginGame(page);
  await playTicks(page, 30);
  await typeAtEnd(page, 'game.define("action", "mine", {})');
  await until(page, hasAction, "mine");
  assert.equal((await status(page)).mode, "game");
  assert.match(await readText(page, `${MODS}/gift/init.lua`), /"mine"/);

  await reloaded(page);
  await untilCodeHas(page, '"mine"');
  await press(page, "Play this one");
  await until(page, hasAction, "mine");
});

test("editing a visitor leaves the user's mod of the same id alone", async (t) => {
  const { url } = await serveGift(t, "mod");
  const page = await openTab(await newVisitor(t, WIDE), `${url}gift`);
  await writeTexts(page, { [`${MODS}/gift/init.lua`]: "-- my own" });
  await showEditor(page);
  await typeAtEnd(page, 'game.define("action", "mine", {})');
  await untilRunning(page, "gift_2");
  await until(page, hasAction, "mine");
  assert.equal(await readText(page, `${MODS}/gift/init.lua`), "-- my own");
  const kept = 'game.define("event", "opened")\ngame.on("gift_2:opened", print)\ngame.define("action", "mine", {})';
  assert.deepEqual([await readText(page, `${MODS}/gift_2/init.lua`), await problems(page)], [kept, []]);
});
