-- Slow time, to be seen: the edges of the view frost over, what is slowed leaves echoes, and a clock runs down.
local hud = require "lib:hud"
local powerups = require "lib:powerups"
local vector = require "lib:vector"
local draw = game.draw

local COLOR, FROST, CLEAR = "#8fb8ff", "#3f74ff58", "#3f74ff00"
local FROST_DEPTH = 48
local CLOCK_RADIUS = 46
local PULSE_SECONDS = 2
local MOST_ECHOED, ECHOES, ECHO_SECONDS = 40, 2, 0.13

---@class asteroids.slow_time
local slow_time = {}

---@return { ship: Entity, held: lib.Held }[]
local function holders()
  local found = {}
  for ship in game.each("ship") do
    for _, held in ipairs(powerups.held(ship)) do
      if held.name == "asteroids:slow_time" then found[#found + 1] = { ship = ship, held = held } end
    end
  end
  return found
end

---@param held lib.Held
---@return number
local function presence(held)
  return hud.fade(held.duration - held.left, held.duration, 0.5)
end

---The slow ripples that spread from each ship that has it, for the grid.
---@return table[]
function slow_time.pulses()
  local pulses = {}
  for index, holder in ipairs(holders()) do
    local ship, age = holder.ship, game.time % PULSE_SECONDS
    local strength = 0.8 * presence(holder.held) * math.min(1, 4 * age)
    pulses[index] = { x = ship.x, y = ship.y, reach = 520, seconds = PULSE_SECONDS, age = age, strength = strength }
  end
  return pulses
end

---@param alpha number
local function draw_frost(alpha)
  local width, height = game.view_width, game.view_height
  local function edge(x, y, across, down, colors)
    local style = { fill = true, colors = colors, alpha = alpha, layer = -9, wrap = false, camera = false }
    draw.rect(x, y, across, down, style)
  end
  edge(0, 0, width, FROST_DEPTH, { FROST, FROST, CLEAR, CLEAR })
  edge(0, height - FROST_DEPTH, width, FROST_DEPTH, { CLEAR, CLEAR, FROST, FROST })
  edge(0, 0, FROST_DEPTH, height, { FROST, CLEAR, CLEAR, FROST })
  edge(width - FROST_DEPTH, 0, FROST_DEPTH, height, { CLEAR, FROST, FROST, CLEAR })
end

---@param alpha number
local function draw_echoes(alpha)
  local count = 0
  for entity in game.each("asteroids:slowed") do
    count = count + 1
    if count > MOST_ECHOED then return end
    for echo = 1, entity.visible and not entity.image and ECHOES or 0 do
      local back = echo * ECHO_SECONDS
      draw.shape(entity, {
        x = entity.x - entity.vx * back, y = entity.y - entity.vy * back, angle = entity.angle - entity.spin * back,
        scale = entity.scale, color = COLOR, fill = false, width = 1.2, alpha = alpha * 0.5 / echo, layer = -3,
      })
    end
  end
end

---@param ship Entity
---@param held lib.Held
local function draw_clock(ship, held)
  local top, alpha = -vector.TURN / 4, presence(held)
  local style = { x = ship.x, y = ship.y, color = COLOR, alpha = 0.6 * alpha, width = 1.5, layer = 3 }
  draw.arc(0, 0, CLOCK_RADIUS, top, top + vector.TURN * held.left / held.duration, style)
  for hour = 1, 12 do
    style.angle = hour * vector.TURN / 12
    draw.line(CLOCK_RADIUS + 3, 0, CLOCK_RADIUS + (hour % 3 == 0 and 10 or 6), 0, style)
  end
end

-- Draws slow time while any ship has it.
game.on("draw", "draw_slow_time", function()
  local all, alpha = holders(), 0
  if #all == 0 or not game.call("spectacle") then return end
  for _, holder in ipairs(all) do
    alpha = math.max(alpha, presence(holder.held))
    if holder.ship.visible then draw_clock(holder.ship, holder.held) end
  end
  draw_frost(game.comfort().reduce_flashing and alpha / 2 or alpha)
  draw_echoes(alpha)
end)

return slow_time
