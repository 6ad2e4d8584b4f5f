-- Teaches the shield and hyperspace. A threat closes on the ship, and names the key that answers it. A miss costs
-- only its point.
local attempt = require "attempt"
local hud = require "lib:hud"
local players = require "asteroids:players"
local props = require "props"
local draw = game.draw

local THREATS = { "shield", "shield", "hyperspace", "hyperspace", "shield", "hyperspace", "shield", "shield",
  "hyperspace", "shield", "hyperspace", "shield" }
local REST, RANGE, REFILL = 0.7, 250, 0.3
local COLORS = { shield = "#7fe3ff", hyperspace = "#ff5c8a" }

---@param run challenges.Run
local function threaten(run)
  run.number = run.number + 1
  run.time = 2.8 * 0.86 ^ (run.number - 1)
  run.left, run.answer, run.jumped = run.time, THREATS[run.number], false
  run.ship = players.ship(run.number % game.players + 1) or game.first("ship")
  run.ship.data.shield_energy = math.min(1, (run.ship.data.shield_energy or 1) + REFILL)
  run.ship.data.next_jump = nil
  game.sound("asteroids:warning")
  if run.answer ~= "shield" then return end
  local angle = game.random(0, 7)
  local from = { x = run.ship.x - (RANGE + 40) * math.cos(angle), y = run.ship.y - (RANGE + 40) * math.sin(angle) }
  run.rock = props.rock(from, "medium", angle, RANGE / run.time)
  run.rock.solid = false
end

---@param run challenges.Run
local function strike(run)
  local ship = run.ship
  local is_safe = run.answer == "shield" and ship.data.shielded or run.answer == "hyperspace" and run.jumped
  if run.rock then
    game.call("asteroids:explode", { target = run.rock })
    run.rock:destroy()
  end
  if is_safe then
    props.score(run, ship)
  else
    game.flash("#ff504030", 0.3)
    game.sound("asteroids:hurt")
    game.call("asteroids:popup", { text = "MISSED", x = ship.x, y = ship.y - 44, color = "#ff5c5c", size = 14 })
  end
  run.answer, run.rock, run.left = nil, nil, REST
end

game.define("challenges:challenge", "close_calls", {
  label = "Close calls", order = 3,
  text = "Hold the shield as a rock hits, but no longer: it drains. Only a jump escapes a red ring.",
  controls = { "shield", "hyperspace" },
  measure = "count", noun = "ESCAPES", medals = { 5, 9, 12 }, limit = 30,
  start = function(run) run.number, run.left = 0, REST end,
  tick = function(run, dt)
    run.left = run.left - dt
    if run.answer and not run.ship.alive then return attempt.stop("Ship lost") end
    if run.answer == "hyperspace" and run.ship:has("away") and not run.jumped then run.jumped, run.left = true, 0 end
    if run.left > 0 then return end
    if run.answer then return strike(run) end
    if run.number == #THREATS then return attempt.stop() end
    threaten(run)
  end,
  draw = function(run)
    if not (run.answer and run.ship.alive) then return end
    local ship, color = run.ship, COLORS[run.answer]
    if run.answer == "hyperspace" then
      draw.circle(ship.x, ship.y, 20 + 200 * math.max(0, run.left) / run.time, { color = color, width = 4 })
    end
    local x, y = game.to_view(ship.x, ship.y)
    local key = game.key_name(run.answer, ship.data.player):upper()
    local words = run.answer == "shield" and "HOLD " .. key or "PRESS " .. key
    local style = { size = 16, align = "center", color = color, layer = hud.LAYER }
    local half = draw.measure(words, style) / 2 + 10
    draw.text(words, math.max(half, math.min(x, game.view_width - half)), y + 48, style)
  end,
  pilot = function(run, ship)
    if run.ship == ship and run.answer and run.left < 0.45 then game.press(run.answer) end
  end,
})
