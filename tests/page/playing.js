// For the tests of the engine in the page.
import { beginGame, until, writeTexts } from "./harness.js";

/** Chooses a game made of this init.lua, with the id "g", and shows its title. */
export async function chooseGame(page, source) {
  const manifest = 'return { id = "g", api = 1, kind = "game" }';
  await writeTexts(page, { "/visit/g/mod.lua": manifest, "/visit/g/init.lua": source });
  await page.evaluate(() => window.rubble.engine.enableMod("/visit/g", true));
  await until(page, (engine) => engine.status().mods[1].id === "g");
}

export async function playGame(page, source) {
  await chooseGame(page, source);
  await beginGame(page);
}

/** Resolves when the game prints a line that matches. Call it before what should cause that. */
export async function printed(page, pattern) {
  return (await page.waitForEvent("console", (message) => pattern.test(message.text()))).text();
}

/** Does something, and waits for the line that it makes the game print. */
export async function causes(page, pattern, act) {
  return (await Promise.all([printed(page, pattern), act()]))[0];
}

/** Types a line into the game's console, and closes that again. */
export async function enterLine(page, line) {
  await page.keyboard.press("Backquote");
  await until(page, (engine) => engine.status().wantsText);
  await page.keyboard.type(line);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await until(page, (engine) => !engine.status().wantsText);
}

/** Gives the canvas a size of its own, whatever the page's layout. */
export function sizeCanvas(page, width, height) {
  return page.locator("#game").evaluate((canvas, [width, height]) => {
    Object.assign(canvas.style, { position: "fixed", left: 0, top: 0, zIndex: 99, width, height, maxWidth: "none" });
  }, [`${width}px`, `${height}px`]);
}

/** Waits until the picture has this [red, green, blue] at a place, given as shares of its sides. */
export async function untilPixel(page, place, colour) {
  await until(page, (_, [[x, y], colour]) => {
    const canvas = document.getElementById("game");
    const { data } = canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1);
    return colour.every((level, channel) => Math.abs(data[channel] - level) < 24);
  }, [place, colour]);
}

/** Prints each change in the amount of its one action. */
export const LISTENER = `
  game.define("action", "go", { keys = { "Right", "Tab" }, buttons = { "a", "leftx+" }, mouse = { "right" } })
  local state = game.state { amount = 0 }
  game.on("tick", function()
    local amount = game.amount "go"
    if amount ~= state.amount then print(("go %.1f"):format(amount)) end
    state.amount = amount
  end)`;
