-- Before each life, the player says with the mouse where the ship starts.
local panel = require "panel"
local players = require "asteroids:players"
local vector = require "lib:vector"
local draw = game.draw

local tune = game.tunables("workstation", {
  ponder = { default = 1.2, min = 0.1, max = 10, help = "Seconds that the autopilot takes to place its ship" },
})

local GRID = 7

-- `asked` is when the prompt appeared, while it shows.
local state = game.state()

game.define("action", "place", {
  label = "Place the ship", mouse = { "left" }, keys = { "Return" }, buttons = { "rightstick" },
})

-- Choosing a safe place is the player's job, so a new ship has only a moment's shield.
game.set("lives.grace", 1)

-- Giving no place makes the game ask again on the next tick. A click from before the prompt does not count.
game.replace("asteroids:place_ship", function()
  state.asked = state.asked or game.time
  if game.time - state.asked < 1.5 * game.dt or not game.pressed("place") then return nil end
  state.asked = nil
  local x, y = game.pointer()
  return { x = x, y = y }
end)

---@return boolean
local function asking()
  for _, player in ipairs(players.all()) do
    if player.waiting then return state.asked ~= nil end
  end
  return false
end

---@param seconds number How far ahead to look.
---@return Place
local function clearest_place(seconds)
  local best, best_gap = nil, -1
  for cell = 0, GRID * GRID - 1 do
    local place = { x = game.width * (cell % GRID + 2) / (GRID + 3), y = game.height * (cell // GRID + 2) / (GRID + 3) }
    local gap = math.huge
    for rock in game.each("rock") do
      gap = math.min(gap, game.distance(place, { x = rock.x + rock.vx * seconds, y = rock.y + rock.vy * seconds }))
    end
    if gap > best_gap then best, best_gap = place, gap end
  end
  return best --[[@as Place]]
end

-- Glides the pointer to where there will be most room, and clicks.
game.on("autopilot", "place_autopilot", function()
  if not asking() then return end
  local left = tune.ponder - (game.time - state.asked)
  local place, share = clearest_place(left + 1), vector.clamp(left / tune.ponder, 0, 1)
  game.aim(vector.lerp(place.x, game.width / 2, share * share), vector.lerp(place.y, game.height / 2, share * share))
  if left <= 0 and game.tick % 2 == 0 then game.press("place") end
end)

-- Shows the prompt, and a ghost of the ship under the pointer.
game.on("draw", "draw_prompt", function()
  if not asking() then return end
  local x, y = game.pointer()
  local guide, up = { color = "#9db8ff", alpha = 0.3, width = 1, wrap = false }, -math.pi / 2
  draw.line(0, y, game.width, y, guide)
  draw.line(x, 0, x, game.height, guide)
  draw.circle(x, y, 30 + 2 * math.sin(6 * game.time), { color = "#9db8ff", wrap = false })
  draw.with({ x = x, y = y, angle = up, alpha = 0.7, wrap = false }, game.call, "draw_facets", { angle = up })
  panel.dialog("New ship", "Click anywhere to place your ship.", game.view_height - 110)
end)
