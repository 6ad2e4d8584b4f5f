// Beginning, copying, renaming and deleting mods and their files.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import {
  answer, chooseFromMenu, editMod, MODS, openEditor, press, problems, row, typeAtEnd, untilCodeHas, untilFileHas,
  untilRunning,
} from "./editing.js";
import { beginGame, PHONE, playTicks, readText, ROOT, status, until, writeTexts } from "./harness.js";

const list = (page, folder) => page.evaluate((folder) => window.rubble.engine.files.list(folder), folder);
const running = async (page) => (await status(page)).mods.map(({ id }) => id);

/** It is running, and the engine's own check of it finds nothing. */
async function assertSound(page, id) {
  await untilRunning(page, id);
  await playTicks(page, 3);
  assert.deepEqual(await problems(page), [], id);
  const checked = await page.evaluate((id) => window.rubble.engine.run(["check", id, "--ticks", "20"]), id);
  assert.deepEqual([checked.status, checked.err], [0, ""], id);
}

test("every example in the manual starts, also twice and from another game", async (t) => {
  const manual = readFileSync(join(ROOT, "docs/modding.md"), "utf8");
  const paths = [...manual.matchAll(/^-- (\w+\/[\w/]+\.lua)$/gm)].map(([, path]) => path);
  const ids = [...new Set(paths.map((path) => path.split("/")[0]))];
  const page = await openEditor(t);
  const recipes = page.locator(".ed-cards").nth(1).getByRole("button");
  assert.equal(await recipes.count(), ids.length);
  for (const [index, id] of [...ids.entries(), [0, `${ids[0]}_2`]]) {
    await press(page, "New mod");
    await recipes.nth(index).click();
    await assertSound(page, id);
  }
  for (const path of paths) assert.ok(await readText(page, `${MODS}/${path}`), path);
  assert.ok(!(await running(page)).includes(ids[0]));
  await press(page, "New mod");
  await press(page, "Make a game");
  await assertSound(page, "my_game");
});

test("everything bundled can be copied, and the copy plays in its place", async (t) => {
  const page = await openEditor(t);
  const bundled = JSON.parse(await page.evaluate(() => window.rubble.engine.run(["list", "--json"]).out));
  assert.ok(bundled.length > readdirSync(join(ROOT, "mods")).length);
  for (const { id, name, kind } of [...bundled.filter(({ id }) => id !== "lib"), { id: "lib", name: "Library" }]) {
    await chooseFromMenu(page, name, "Copy into a mod of your own");
    await assertSound(page, `my_${id}`);
    if (kind === "game") {
      assert.deepEqual(await running(page), ["lib", `my_${id}`]);
      await beginGame(page);
      await playTicks(page, 30);
      assert.deepEqual(await problems(page), []);
    }
    await page.locator('[role="treeitem"][aria-checked="true"][aria-expanded="true"]').first().press("Space");
    await until(page, (engine) => engine.status().mods.map(({ id }) => id).join() === "lib,asteroids");
  }
});

test("typing in a bundled file offers a copy, which opens at the same place", async (t) => {
  const page = await openEditor(t);
  await row(page, "Boost").click();
  await row(page, "court.lua").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("x");
  await page.getByRole("heading", { name: "Boost is read only" }).waitFor();
  await page.keyboard.press("Enter");
  await untilRunning(page, "my_boost");
  await page.keyboard.type("-- mine\n");
  await untilFileHas(page, `${MODS}/my_boost/court.lua`, "-- mine");
  assert.match(await readText(page, `${MODS}/my_boost/court.lua`), /return court\n-- mine\n$/);
});

test("a renamed mod keeps working, for those that need it too, and its old name is free again", async (t) => {
  const page = await openEditor(t);
  await press(page, "Make a mod");
  await writeTexts(page, {
    [`${MODS}/fan/mod.lua`]: 'return { id = "fan", depends = { "my_mod >= 0.1" } }',
    [`${MODS}/fan/init.lua`]: 'game.set("my_mod.moons", 5)\ngame.patch("entity", "my_mod:moon", { radius = 3 })\n'
      + 'game.on("start", function() game.modify("my_mod.moons", "more", { plus = 1 }) end)',
  });
  await row(page, "fan").press("Space");
  await untilRunning(page, "fan");
  await row(page, "My Mod").press("F2");
  await answer(page, "Storm");
  await page.getByRole("alert").getByText('There already is a mod "storm".').waitFor();
  await answer(page, 'Big "Moons"');
  await assertSound(page, "big_moons");
  await assertSound(page, "fan");
  await chooseFromMenu(page, 'Big "Moons"', "Run its tests");
  await page.getByRole("heading", { name: "the tests pass" }).waitFor();
  await press(page, "Close");
  await press(page, "New mod");
  await press(page, "Make a mod");
  await assertSound(page, "my_mod");

  await row(page, "My Mod").press("Delete");
  await press(page, "Cancel");
  assert.deepEqual(await list(page, MODS), ["big_moons", "fan", "my_mod"]);
  await row(page, "My Mod").press("Delete");
  await press(page, "Delete");
  assert.deepEqual(await list(page, MODS), ["big_moons", "fan"]);
  assert.deepEqual([await running(page), await problems(page)], [["lib", "asteroids", "big_moons", "fan"], []]);
});

test("files are made, renamed with their drafts and deleted, by the keyboard alone", async (t) => {
  const page = await editMod(t, { "init.lua": "" });
  for (const key of ["Control+b", ".", "Enter"]) await page.keyboard.press(key);
  for (const bad of ["INIT.lua", "../out.lua", "init.lua/x", "a//b", "x.bak"]) {
    await answer(page, bad);
    assert.notEqual(await page.locator(".ed-dialog [role=alert]").textContent(), "", bad);
  }
  await answer(page, "parts/boss");
  await typeAtEnd(page, "unfinished =");
  for (const key of ["Control+b", "ArrowLeft", "F2"]) await page.keyboard.press(key);
  await answer(page, "foes");
  await page.keyboard.press("Control+s");
  assert.deepEqual(await list(page, `${MODS}/m`), ["foes", "init.lua"]);
  assert.match(await readText(page, `${MODS}/m/foes/boss.lua`), /unfinished =$/);
  for (const key of ["Control+b", "Delete", "Enter"]) await page.keyboard.press(key);
  await row(page, "boss.lua").waitFor({ state: "detached" });
  assert.equal(await readText(page, `${MODS}/m/foes/boss.lua`), undefined);
});

test("images and sounds are picked or dropped, and seen or heard", async (t) => {
  const page = await editMod(t, { "init.lua": "" });
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 30, height: 20 } });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), chooseFromMenu(page, "m", "Add an image")]);
  await chooser.setFiles({ name: "dot.png", mimeType: "image/png", buffer });
  await page.getByText("30 × 20 pixels").waitFor();
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([new Uint8Array(bytes)], "dot.png"));
    return dropped;
  }, [...buffer]);
  await row(page, "init.lua").dispatchEvent("drop", { dataTransfer });
  await page.getByText('file = "dot_2.png"').waitFor();
  const [shown, browsers] = await page.locator(".ed-picture").evaluate(async (canvas, bytes) => {
    const pen = new OffscreenCanvas(30, 20).getContext("2d");
    pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return [canvas.getContext("2d"), pen].map((each) => each.getImageData(0, 0, 30, 20).data.join());
  }, [...buffer]);
  assert.equal(shown, browsers);
  await writeTexts(page, { [`${MODS}/m/empty.wav`]: "" });
  await row(page, "empty.wav").click();
  await page.getByText("empty.wav: is empty").waitFor();

  for (const name of ["Workstation", "images", "ice_small.ppm"]) await row(page, name).click();
  await page.getByRole("img", { name: "ice_small.ppm" }).waitFor();
  await row(page, "sounds").click();
  const sounds = readdirSync(join(ROOT, "mods/workstation/sounds"));
  for (const name of [".aiff", ".wav"].map((ending) => sounds.find((sound) => sound.endsWith(ending)))) {
    await row(page, name).click();
    await page.getByText(`sounds/${name}`).last().waitFor();
    assert.ok(parseFloat(await page.getByText(/^[\d.]+ seconds$/).textContent()) > 0);
    await press(page, "Listen");
  }
});

test("an installed zip can be read, and is unpacked to edit it", async (t) => {
  const page = await openEditor(t);
  const zip = zipSync({ "wrapped/init.lua": Buffer.from("-- zipped\n") });
  await page.evaluate(([path, bytes]) => {
    window.rubble.engine.files.write(path, new Uint8Array(bytes));
    window.rubble.engine.enableMod(path, true);
  }, [`${MODS}/gift.zip`, [...zip]]);
  for (const name of ["wrapped", "init.lua"]) await row(page, name).click();
  await untilCodeHas(page, "-- zipped");
  await press(page, "Unpack to edit");
  await typeAtEnd(page, 'game.define("action", "unzipped", {})');
  await until(page, (engine) => engine.status().actions.some(({ name }) => name === "unzipped"));
});

test("names, help and messages that look like markup stay text", async (t) => {
  const markup = "<img src=x onerror=alert(1)></script>";
  const page = await editMod(t, {
    "mod.lua": `return { id = "m", name = "${markup}" }`,
    "init.lua": `game.define("event", "odd", { help = "${markup}" })\n`,
    "<img src=x>.lua": "",
  });
  await row(page, "<img src=x>.lua").waitFor();
  await typeAtEnd(page, 'game.emit("m:od');
  await page.locator(".ed-card", { hasText: markup }).waitFor();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(`error "${markup}"`);
  await page.locator(".ed-message", { hasText: markup }).waitFor();
  await row(page, markup).press("Delete");
  await page.getByRole("heading", { name: `Delete ${markup}?` }).waitFor();
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

test("on a phone the tree folds away, and the signs that code needs are a tap away", async (t) => {
  const upright = { ...PHONE, viewport: { width: 390, height: 780 } };
  const page = await editMod(t, { "init.lua": "", "b.lua": "-- " }, upright);
  assert.equal(await page.getByRole("tree").isVisible(), false);
  await page.getByRole("button", { name: "Mods and files" }).tap();
  await row(page, "b.lua").tap();
  assert.equal(await page.getByRole("tree").isVisible(), false);
  await page.locator(".cm-line").tap();
  await page.locator(".ed-signs").getByRole("button", { name: "(" }).tap();
  await untilFileHas(page, `${MODS}/m/b.lua`, "-- ()");
  assert.ok(await page.locator(".ed-bar").evaluate((bar) => bar.scrollWidth <= innerWidth));
});
