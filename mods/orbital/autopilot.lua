-- Plays with the mouse: gathers moons, circles the nearest enemy, and throws when a shot lines up.
local beam = require "beam"
local places = require "lib:places"
local steer = require "lib:steer"
local vector = require "lib:vector"

local WARY = 80 -- It backs away from anything harmful within this distance.
local REACTION = 20 -- Ticks between its chances to throw.
local WALL = 170
local STRIDE = 50 -- How far ahead of the sun it points.

---The nearest ball with a tag that is neither held nor just thrown.
---@param tag string
---@param sun Entity
---@return Entity?
local function nearest_loose(tag, sun)
  local best, least = nil, math.huge
  for ball in game.each(tag) do
    local distance = game.distance(sun, ball)
    if distance < least and not (ball:has("held") or ball:has("flung")) then best, least = ball, distance end
  end
  return best
end

---@param sun Entity
---@return number angle
local function errand(sun)
  local moon, enemy = nearest_loose("moon", sun), nearest_loose("enemy", sun)
  if moon and game.count("held") < (enemy and 2 or 3) then return steer.bearing(sun, moon) end
  local focus = enemy or places.centre()
  -- At a steady distance, it and a lone enemy could circle each other for ever.
  local distance = 170 + 70 * math.sin(game.time)
  local inward = vector.clamp((game.distance(sun, focus) - distance) / 90, -1, 1)
  return steer.bearing(sun, focus) + (1 - inward) * math.pi / 2
end

---@param at number
---@param size number
---@return number
local function off_the_walls(at, size)
  return 1.5 * (vector.clamp(at, WALL, size - WALL) - at) / WALL
end

---@param sun Entity
---@return number x
---@return number y
local function heading(sun)
  local x, y = vector.polar(errand(sun), 0.8)
  for _, ball in ipairs(game.near("ball", sun, 2 * WARY)) do
    local gap = game.distance(sun, ball) - ball.radius
    if gap < WARY and not ball:has("held") and (not ball:has("moon") or ball:has("flung")) then
      local away_x, away_y = vector.polar(steer.bearing(ball, sun), 3 * (1 - gap / WARY))
      x, y = x + away_x, y + away_y
    end
  end
  return x + off_the_walls(sun.x, game.width), y + off_the_walls(sun.y, game.height)
end

---@param sun Entity
---@return boolean
local function should_throw(sun)
  local lined_up, captives = 0, 0
  for ball in game.each("held") do
    local fast = steer.speed(ball) > 600
    if fast and select(2, beam.aim(ball)) then lined_up = lined_up + 1 end
    if fast and ball:has("enemy") then captives = captives + 1 end
  end
  if not nearest_loose("enemy", sun) then return captives > 0 end
  return lined_up > 0 and 2 * lined_up >= game.count("held")
end

-- Points the mouse and works its button.
game.on("autopilot", "fly", function()
  local sun = game.first("sun")
  if not sun then return end
  local x, y = heading(sun)
  game.aim(sun.x + x * STRIDE, sun.y + y * STRIDE)
  if game.tick % REACTION ~= 0 or not should_throw(sun) then game.press("beam") end
end)
