import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { press, told } from "./doing.js";
import { beginGame, newVisitor, openPage, PAGE, PAGE_URL, playTicks, serve, started, until } from "./harness.js";

const focused = (page) => page.evaluate(() => document.activeElement.id);
const covered = (page, text) => page.locator("#cover").getByText(text).waitFor();

test("it asks for nothing but itself, whatever is opened", async (t) => {
  const { url, requests } = await serve(t);
  const page = await (await newVisitor(t)).newPage();
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(url);
  await beginGame(await started(page));
  for (const id of ["edit", "workshop"]) await page.click(`#${id}`);
  for (const id of ["files", "share", "about"]) {
    await page.click(`#${id}`);
    if (id === "about") assert.match(await page.locator(".sheet pre").textContent(), /Permission is hereby granted/);
    await page.keyboard.press("Escape");
    await page.waitForFunction(() => document.activeElement.id === "game");
  }
  assert.deepEqual([asked, requests], [[url], ["/"]]);
});

test("buttons press the keys that a browser keeps, and give the game its keys back", async (t) => {
  const page = await openPage(t);
  await beginGame(page);
  await playTicks(page, 30);
  assert.ok(await page.locator("#unheard").isHidden());
  await page.locator("#about").focus();
  await page.locator("#unheard").waitFor();
  await page.click("#pause");
  await until(page, (engine) => engine.status().paused);
  assert.equal(await focused(page), "game");
  await page.click("#pause");
  await until(page, (engine) => !engine.status().paused);
  for (const listening of [false, true]) {
    await page.click("#menu");
    await until(page, (engine, listening) => engine.status().listening === listening, listening);
  }
  await page.click("#workshop");
  await playTicks(page, 2); // Past the count that follows a menu.
  await press(page, "Stop or play F5");
  await until(page, (engine) => engine.status().paused);
  const tick = await page.evaluate(() => window.rubble.engine.tick());
  await press(page, "Tick back F6");
  await until(page, (engine, tick) => engine.tick() === tick - 1, tick);
  await press(page, "Console `");
  await until(page, (engine) => engine.status().wantsText);
  await page.click("#full-screen");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("the editor opens beside the game, or below on a narrow screen, and the divider moves", async (t) => {
  const page = await openPage(t);
  const box = (id) => page.locator(`#${id}`).boundingBox();
  await page.click("#edit");
  const divider = await box("divider");
  await page.mouse.move(divider.x + 1, 300);
  await page.mouse.down();
  await page.mouse.move(400, 300);
  await page.mouse.up();
  assert.ok(Math.abs((await box("editor")).x - 400) < 2 && (await box("game")).width < 400);
  await page.setViewportSize({ width: 400, height: 800 });
  const game = await box("game");
  assert.ok(game.width === 400 && (await box("editor")).y >= game.y + game.height);
  await page.click("#edit");
  assert.equal(await focused(page), "game");
});

test("it plays in another site's iframe, even one that may not store", async (t) => {
  const game = await serve(t);
  const frameOf = (sandbox) => `<iframe ${sandbox} src="${game.url}" width="800" height="500"></iframe>`;
  const { url } = await serve(t, { "/open": frameOf(""), "/sandboxed": frameOf('sandbox="allow-scripts"') });
  const page = await (await newVisitor(t)).newPage();
  for (const kind of ["open", "sandboxed"]) {
    await page.goto(url + kind);
    const frame = await started(page.frames()[1]);
    await frame.locator("#game").focus();
    await page.keyboard.press("Enter"); // Voyage's options come first.
    await page.keyboard.press("Enter");
    await until(frame, (engine) => engine.status().mode === "game");
    await playTicks(frame, 10);
    if (kind === "sandboxed") await told(frame, "refuses to store");
    else assert.equal(await frame.locator(".message").count(), 0);
  }
});

test("progress shows before the file has arrived, and a file that is cut short says so", async (t) => {
  const whole = readFileSync(PAGE);
  let finish;
  const slowly = (response) => {
    response.write(whole.subarray(0, whole.length / 4));
    finish = () => response.end();
  };
  const { url } = await serve(t, { "/slow": slowly });
  const page = await (await newVisitor(t)).newPage();
  await page.goto(`${url}slow`, { waitUntil: "commit" });
  await page.getByRole("progressbar").waitFor();
  finish();
  await covered(page, "cut short");
});

test("a browser that cannot run it is told so plainly", async (t) => {
  for (const lack of ["delete window.WebAssembly", "WebAssembly.validate = () => false"]) {
    const page = await (await newVisitor(t)).newPage();
    await page.addInitScript(lack);
    await page.goto(PAGE_URL);
    await covered(page, "This browser cannot run Rubble");
    assert.ok(await page.locator("#progress").isHidden());
  }
  const page = await (await newVisitor(t, { javaScriptEnabled: false })).newPage();
  await page.goto(PAGE_URL);
  assert.match(await page.locator("#cover noscript p").textContent(), /needs JavaScript/);
  assert.ok((await page.locator("#cover noscript p").isVisible()) && (await page.locator("#progress").isHidden()));
});

test("a crash is told plainly, and the page can start again", async (t) => {
  const page = await openPage(t);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.putImageData = () => {
      throw new Error("out of pixels");
    };
  });
  await covered(page, /Rubble has stopped.*out of pixels/);
  await Promise.all([page.waitForEvent("load"), press(page, "Start again")]);
  await beginGame(await started(page));
});
