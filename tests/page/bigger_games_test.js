import test from "node:test";
import { modFiles, turnOn, untilStored } from "./doing.js";
import { beginGame, openPage, PHONE, until, writeTexts } from "./harness.js";
import { causes, chooseGame, playGame, untilPixel } from "./playing.js";

const CARDS = `
local menu = require "lib:menu"
game.define("action", "go", { keys = { "Space" } })
local cards = game.define("lib:menu", "cards", { layout = "cards",
  items = { { label = "a" }, { label = "b" }, { label = "c" } },
  choose = function(item) print("chose " .. item.label) end })
game.on("start", function() menu.open(cards) end)`;

test("a finger picks a card, and the controls wait until it has", async (t) => {
  const page = await openPage(t, PHONE);
  await chooseGame(page, CARDS);
  await page.evaluate(() => window.rubble.engine.pressKey("Return"));
  await until(page, (engine) => engine.status().inMenu && engine.tick() > 30);
  await page.locator("#controls").waitFor({ state: "hidden" });
  const { x, y, width, height } = await page.locator("#game").boundingBox();
  await causes(page, /^chose c$/, () => page.touchscreen.tap(x + width / 2 + height * 0.4, y + height / 2));
  await page.locator('[data-action="go"]').waitFor();
});

test("each half of a split screen shows its own place", async (t) => {
  const page = await openPage(t);
  await playGame(page, `
    local camera = require "lib:camera"
    game.field { width = 4000, height = 4000, view = { short_side = 720 } }
    game.on("late", function()
      camera.split(2)
      game.camera { x = 1000, y = 1000 }
      game.camera(camera.of(2), { x = 3000, y = 1000 })
    end)
    game.on("draw", function()
      game.draw.circle(1000, 1000, 200, { fill = "#ff0000" })
      game.draw.circle(3000, 1000, 200, { fill = "#0000ff" })
    end)`);
  await untilPixel(page, [0.25, 0.5], [255, 0, 0]);
  await untilPixel(page, [0.75, 0.5], [0, 0, 255]);
});

test("a profile outlasts the page", async (t) => {
  const page = await openPage(t);
  await writeTexts(page, modFiles("/home/mods/pebble", { init: `
    local profile = game.profile { runs = 0 }
    game.on("start", function() print("runs " .. profile.runs) end)
    game.on("tick", function() if game.tick == 30 then game.finish() end end)
    game.on("rubble:finished", function() profile.runs = profile.runs + 1 end)` }));
  await turnOn(page, "/home/mods/pebble");
  await beginGame(page);
  await untilStored(page, /profiles\.txt$/);
  await causes(page, /^runs 1$/, () => page.reload());
});
