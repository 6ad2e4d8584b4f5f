-- Keeps words readable: pop-ups step out of each other's way, and whatever drifts under the HUD is dimmed.
local hud = require "lib:hud"
local players = require "players"
local powerups = require "lib:powerups"
local vector = require "lib:vector"
local draw = game.draw

local GAP = 5
local MOST_ARRANGED = 48
local SHADE, SHADE_RANGE = "#03040a", 30
local CROSSERS = { "rock", "enemy" }

local arranged = game.scratch(function() return { shifts = {} } end)

---@class asteroids.Label
---@field x number Its middle.
---@field y number Its top.
---@field width number
---@field height number

---@param label asteroids.Label
---@param others asteroids.Label[]
---@return asteroids.Label?
local function in_the_way(label, others)
  for _, other in ipairs(others) do
    local beside = math.abs(label.x - other.x) >= (label.width + other.width) / 2
    if not beside and label.y < other.y + other.height - 0.01 and other.y < label.y + label.height - 0.01 then
      return other
    end
  end
end

-- Each makes way for those before it, and never steps back, or it would jump as they fade.
local function arrange()
  local shifts, placed = {}, {}
  for popup in game.each("lib:popup") do
    if #placed == MOST_ARRANGED then break end
    local size, shift = popup.data.size, arranged.shifts[popup.id] or 0
    local width = draw.measure(popup.data.text, { size = size })
    local label = { x = popup.x, y = popup.y + shift, width = width + GAP, height = size + GAP }
    local upward = shift < 0 or shift == 0 and popup.y > game.height - 120
    local other = in_the_way(label, placed)
    while other do
      label.y = upward and other.y - label.height or other.y + other.height
      shift, other = label.y - popup.y, in_the_way(label, placed)
    end
    shifts[popup.id], placed[#placed + 1] = shift, label
  end
  arranged.shifts, arranged.tick = shifts, game.tick
end

local draw_popup = game.definition("entity", "lib:popup").draw

game.patch("entity", "lib:popup", {
  draw = function(popup)
    if arranged.tick ~= game.tick and game.call("spectacle") then arrange() end
    draw.with({ y = arranged.shifts[popup.id] or 0 }, draw_popup, popup)
  end,
})

---Shades a part of the view, by how near the nearest rock or enemy has come to it.
---@param x number
---@param y number
---@param width number
---@param height number
local function shade(x, y, width, height)
  local middle, gap = {}, SHADE_RANGE
  middle.x, middle.y = game.to_field(x + width / 2, y + height / 2)
  for _, tag in ipairs(CROSSERS) do
    for _, entity in ipairs(game.near(tag, middle, vector.length(width, height) / 2 + SHADE_RANGE)) do
      local dx, dy = game.offset(middle, entity)
      gap = math.min(gap, math.max(math.abs(dx) - width / 2, math.abs(dy) - height / 2) - entity.radius * entity.scale)
    end
  end
  if gap >= SHADE_RANGE then return end
  -- Three coats, so that its edge is soft.
  local style = { fill = SHADE, alpha = 0.4 * math.min(1, 1 - gap / SHADE_RANGE), layer = hud.LAYER }
  for rim = 0, 10, 5 do draw.rect(x - rim, y - rim, width + 2 * rim, height + 2 * rim, style) end
end

-- Dims the rocks and enemies that pass behind the HUD.
game.on("draw", "shade_hud", function()
  if not game.call("spectacle") then return end
  for player = 1, #players.all() do
    local ship = players.ship(player)
    local height = 98 + (ship and 30 * #powerups.held(ship) or 0)
    shade(player % 2 == 1 and 20 or game.view_width - 250, 20, 230, height)
  end
  shade(game.view_width / 2 - 48, 20, 96, 20)
  if game.count("boss") > 0 then shade(game.view_width / 2 - 184, game.view_height - 58, 368, 38) end
end)
