-- White lines on black, as a vector monitor draws them: nothing is filled, and shots burn brightest.
local hud = require "lib:hud"
local outline = require "lib:outline"
local players = require "asteroids:players"
local draw = game.draw

local WHITE = "#ffffff"
local FLAME = { -7, 4, -18, 0, -7, -4 }
local WRECKAGE = { life = { 1.2, 2 }, speed = { 12, 36 }, spin = 1.5 }

for _, rule in ipairs {
  "draw_stars", "emit_exhaust", "draw_flames", "draw_reentry", "draw_next_wave", "draw_wave_complete",
  "draw_wave_number", "popup", "show_launch", "show_jump", "show_reentry", "show_departure",
} do
  game.remove("rule", "asteroids:" .. rule)
end

for _, name in ipairs { "ship", "rock", "large_saucer", "small_saucer" } do
  game.patch("entity", "asteroids:" .. name, { color = WHITE, fill = game.none, line_width = 1.6 })
end

local function draw_shot()
  draw.circle(0, 0, 2.2, { fill = WHITE })
end

game.patch("entity", "asteroids:bullet", { color = WHITE, radius = 2, draw = draw_shot })
game.patch("entity", "asteroids:enemy_shot", { color = WHITE, radius = 2, life = 1.6, draw = draw_shot })
game.patch("entity", "asteroids:ship", { polygon = outline.mirror { 14, 0, -11, 9, -7, 5 } })

-- The default saucer glows before it fires. This one gives no warning.
---@param saucer Entity
local function draw_saucer(saucer)
  local half = saucer.radius
  draw.shape(saucer)
  draw.line(-half, 0, half, 0)
  draw.line(-0.45 * half, -0.3 * half, 0.45 * half, -0.3 * half)
end

game.patch("entity", "asteroids:large_saucer", { draw = draw_saucer })
game.patch("entity", "asteroids:small_saucer", { draw = draw_saucer })

game.replace("asteroids:draw_ship", function(args)
  draw.shape(args.ship)
  if (args.ship.data.throttle or 0) > 0 and hud.blink(0.1) then draw.path(FLAME) end
end)

game.define("particles", "specks", {
  count = 18, life = { 0.5, 0.9 }, speed = { 25, 110 }, size = 2.6, colors = { WHITE, WHITE, "#ffffff00" },
})

-- Everything bursts into specks, and the ship also falls apart at its seams.
game.replace("asteroids:explode", function(args)
  local target = args.target
  game.burst("specks", { x = target.x, y = target.y })
  if target:has("ship") then game.shatter(target, WRECKAGE) end
end)

-- The score does not roll, has at least two digits, and ends at a fixed place.
game.replace("asteroids:draw_score", function(args)
  local text = ("%02.0f"):format(players.get(args.player).score)
  draw.text(text, args.x + args.side * 170, args.y, { size = 26, width = 1.6, align = "right" })
end)

game.wrap("asteroids:draw_lives", function(inner, args)
  draw.with({ x = args.side * 108, y = 4 }, inner, args)
end)

-- The edge of the tube shows where things wrap, in a window of any shape.
game.on("draw", "draw_bezel", function()
  draw.rect(1, 1, game.view_width - 2, game.view_height - 2, { alpha = 0.16, width = 1, layer = hud.LAYER })
end)
