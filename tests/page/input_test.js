// Keys, the pointer, pads and on-screen actions, on their way into the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { beginGame, newVisitor, openPage, openTab, playTicks, readText, status, until } from "./harness.js";
import { causes, chooseGame, enterLine, LISTENER, playGame, sizeCanvas, untilPixel } from "./playing.js";

const setAction = (page, amount) => page.evaluate((amount) => window.rubble.engine.setAction("go", amount), amount);

test("real keys fly the ship", async (t) => {
  const page = await openPage(t);
  await beginGame(page);
  await playTicks(page, 5);
  const ask = () => causes(page, /^ship\t/, () =>
    enterLine(page, 'local s = game.first "ship"; print("ship", s.angle, s.vx * s.vx + s.vy * s.vy)'));
  const [, angle, speed] = (await ask()).split(/\s/).map(Number);
  assert.equal(speed, 0);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("ArrowUp");
  await playTicks(page, 10);
  const [, newAngle, newSpeed] = (await ask()).split(/\s/).map(Number);
  assert.notEqual(newAngle, angle);
  assert.ok(newSpeed > 0);
});

test("the keyboard", async (t) => {
  const page = await openPage(t);
  await playGame(page, LISTENER);

  await t.test("lets go when the focus leaves, and the game goes on", async () => {
    await causes(page, /go 1/, () => page.keyboard.down("ArrowRight"));
    await causes(page, /go 0/, () => page.locator("#game").blur());
    await page.keyboard.up("ArrowRight");
    const heard = [];
    page.on("console", (message) => heard.push(message.text()));
    await page.keyboard.press("ArrowRight");
    await playTicks(page, 10);
    assert.deepEqual(heard, []);
    await page.locator("#game").focus();
  });

  await t.test("keeps from the browser only the keys that are used", async () => {
    const kept = (init) => page.locator("#game").evaluate((canvas, init) => {
      const allowed = canvas.dispatchEvent(new KeyboardEvent("keydown", { ...init, cancelable: true }));
      canvas.dispatchEvent(new KeyboardEvent("keyup", init));
      return !allowed;
    }, init);
    assert.equal(await kept({ code: "Tab", key: "Tab" }), true);
    assert.equal(await kept({ code: "Space", key: " " }), true);
    assert.equal(await kept({ code: "F12", key: "F12" }), false);
    assert.equal(await kept({ code: "KeyR", key: "r", ctrlKey: true }), false);
    assert.equal(await kept({ code: "KeyL", key: "l", metaKey: true }), false);
    assert.equal(await kept({ code: "ArrowRight", key: "ArrowRight", altKey: true }), false);
  });

  await t.test("pastes into the console", async () => {
    await page.keyboard.press("Backquote");
    await until(page, (engine) => engine.status().wantsText);
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", 'print("pasted é"');
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      window.rubble.engine.typeText(")");
    });
    await causes(page, /^pasted é$/, () => page.keyboard.press("Enter"));
  });
});

test("an action set by the page is analogue, is never too brief, and is in the replay", async (t) => {
  const page = await openPage(t);
  await playGame(page, LISTENER);
  await causes(page, /go 0.5/, () => setAction(page, 0.5));
  await causes(page, /go 0.0/, () => setAction(page, 0));
  await causes(page, /go 1.0/, () => page.evaluate(() => [1, 0].map((n) => window.rubble.engine.setAction("go", n))));
  const verified = await page.evaluate(() => {
    window.rubble.engine.keepEverything();
    return window.rubble.engine.run(["replay", "/home/replays/g-last.replay", "--verify"]);
  });
  assert.equal(verified.status, 0, verified.err);
  assert.match(verified.out, /^go 0.5\ngo 0.0\ngo 1.0\n/);
});

test("a pad works the menus and the game", async (t) => {
  const visitor = await newVisitor(t);
  await visitor.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 1, buttons,
      axes: [0, 0, 0, 0] };
    let pads = [];
    navigator.getGamepads = () => pads;
    window.workPad = (button, tilt) => {
      Object.assign(buttons[0], { pressed: button, value: Number(button) });
      pad.axes[0] = tilt;
      pad.timestamp++;
      if (pads.length) return;
      pads = [pad];
      dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
    };
  });
  const page = await openTab(visitor);
  const work = (button, tilt) => page.evaluate(([button, tilt]) => window.workPad(button, tilt), [button, tilt]);
  await chooseGame(page, LISTENER);
  await work(false, 0);
  await playTicks(page, 20);
  await work(true, 0);
  await until(page, (engine) => engine.status().mode === "game");
  await work(false, 0);
  await playTicks(page, 20);
  await causes(page, /go 0.5/, () => work(false, 0.575));
  await causes(page, /go 1.0/, () => work(true, 0));
});

const FOLLOWER = `${LISTENER}
  game.field { width = 400, height = 400 }
  game.on("draw", function()
    local x, y = game.pointer()
    game.draw.rect(x - 10, y - 10, 20, 20, { fill = "#ff0000" })
  end)`;

test("the mouse is the pointer, and has its buttons", async (t) => {
  const page = await openPage(t, { deviceScaleFactor: 2 });
  await sizeCanvas(page, 600, 600);
  await playGame(page, FOLLOWER);
  await page.mouse.move(150, 450);
  await untilPixel(page, [0.25, 0.75], [255, 0, 0]);
  await causes(page, /go 1/, () => page.mouse.down({ button: "right" }));
  await causes(page, /go 0/, () => page.mouse.up({ button: "right" }));
});

test("on a phone held upright, a tap works the menus and is the pointer", async (t) => {
  const page = await openPage(t, { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true });
  await sizeCanvas(page, 360, 720);
  await chooseGame(page, FOLLOWER);
  await playTicks(page, 2);
  await page.touchscreen.tap(120, 313);
  await until(page, (engine) => engine.status().mode === "game" && engine.status().listening);
  await page.touchscreen.tap(90, 270);
  await untilPixel(page, [0.25, 0.375], [255, 0, 0]);
});

test("the wheel scrolls the list of mods", async (t) => {
  const page = await openPage(t, { viewport: { width: 800, height: 400 } });
  await sizeCanvas(page, 800, 360);
  await page.locator("#game").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.mouse.move(600, 300);
  await page.mouse.wheel(0, 100);
  await playTicks(page, 5);
  await page.keyboard.press("Enter");
  assert.equal((await status(page)).mods[2].id, "mayhem");
});

test("in place of the mods folder, the menu asks the page to show it", async (t) => {
  const page = await openPage(t);
  const revealed = await page.evaluate(() => new Promise((resolve) => {
    const { engine } = window.rubble;
    engine.on("reveal", resolve);
    // With no Quit, Mods is third from the end.
    for (const key of ["Up", "Up", "Up", "Return", "Up", "Up", "Return"]) engine.pressKey(key);
  }));
  assert.equal(revealed, "/home/mods");
});

test("the workshop opens, and saves its sliders as a mod", async (t) => {
  const page = await openPage(t);
  await beginGame(page);
  for (const key of ["F1", "F3", "ArrowDown", "ArrowRight", "Control+s"]) {
    await page.keyboard.press(key);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }
  await page.keyboard.press("Enter");
  await until(page, (engine) => engine.files.list("/home/mods").length > 0);
  const [name] = await page.evaluate(() => window.rubble.engine.files.list("/home/mods"));
  assert.match(await readText(page, `/home/mods/${name}/init.lua`), /game\.set\("ship\./);
});
