-- The row of tiles on the title. It keeps `at`, the id of the one in hand, and `slide` in its screen's state.
local actions = require "actions"
local now = require "now"
local text = require "text"
local theme = require "theme"
local tiles = require "tiles"
local widgets = require "widgets"

local PICTURE_WIDTH, GAP, CAPTION, ARROW = 320, 16, 46, 34

local strip = {}

---@param width number Of a tile.
function strip.height(width) return width * 9 / 16 + CAPTION end

---@param box Box
local function tile_width(box) return (box.height - CAPTION) * 16 / 9 end

local function place_of(state)
  for index, tile in ipairs(tiles.all()) do
    if tile.id == (state.at or now.about.tile) then return index end
  end
  return 1
end

-- How far the row has moved left, with the tile in hand as near the middle as its ends allow.
---@param box Box
local function wanted_slide(state, box)
  local step, room = tile_width(box) + GAP, box.width - 2 * ARROW
  return math.max(0, math.min((place_of(state) - 0.5) * step - room / 2, #tiles.all() * step - room))
end

-- One that fails to load stays in hand, so that the row can be walked past it.
local function choose(state, index)
  local tile = tiles.all()[(index - 1) % #tiles.all() + 1]
  theme.blip "change"
  actions.choose_game(tile.id)
  state.at, state.focus = now.about.tile ~= tile.id and tile.id or nil, 1
end

---@param box Box
---@param event ShellEvent
---@param play fun() For a click on the tile that is already chosen.
---@return boolean taken
function strip.event(state, box, event, play)
  local step = event.command == "left" and -1 or event.command == "right" and 1
  local is_over = event.x and widgets.hit(event, box.x, box.y, box.width, box.height)
  local is_click = is_over and widgets.is_press(event)
  if is_over and event.type == "wheel" and event.amount ~= 0 then step = event.amount > 0 and -1 or 1 end
  if is_click then step = event.x < box.x + ARROW and -1 or event.x > box.x + box.width - ARROW and 1 end
  if #tiles.all() == 0 or not (step or is_click) then return false end
  local index = step and place_of(state) + step
    or math.floor((event.x - box.x - ARROW + (state.slide or 0)) / (tile_width(box) + GAP)) + 1
  if not step and index > #tiles.all() then return false end
  if index == place_of(state) and not state.at then play() else choose(state, index) end
  return true
end

-- Reads one picture a frame, nearest first, and none before the title has shown.
---@param box Box
function strip.update(state, box, seconds)
  local wanted, all, place = wanted_slide(state, box), tiles.all(), place_of(state)
  local away = (state.slide or wanted) - wanted
  state.slide = math.abs(away) < 0.5 and wanted or wanted + away * math.exp(-14 * seconds)
  if away ~= 0 or not state.shown then shell.redraw() end
  if not state.shown then return end
  for distance = 0, 2 * math.min(#all, 8) do
    local tile = all[place + (distance % 2 == 0 and -distance // 2 or (distance + 1) // 2)]
    if tile and shell.load_picture(tile.location) then return shell.redraw() end
  end
end

---@param tile Tile
local function draw_picture(tile, width, height, chosen)
  local shade = chosen and 1 or 0.7
  local style = { x = width / 2, y = height / 2, scale = width / PICTURE_WIDTH, color = { shade, shade, shade } }
  draw.rect(0, 0, width, height, { fill = theme.panel })
  if shell.picture(tile.location, style) then return end
  local initial = shell.printable(tile.name):match(utf8.charpattern) or ""
  draw.text(initial:upper(), width / 2, height * 0.3, { size = height * 0.4, align = "center", color = theme.dim })
end

---@param tile Tile
local function draw_tile(tile, width, chosen)
  local height = width * 9 / 16
  draw_picture(tile, width, height, chosen)
  draw.rect(0, 0, width, height, { color = chosen and theme.accent or theme.faint, width = chosen and 3 or 1 })
  if tile.saves[1] then
    draw.rect(width - 62, 5, 57, 19, { fill = theme.panel, color = theme.good, width = 1 })
    draw.text("SAVED", width - 33.5, 10, { size = 9, align = "center", color = theme.good })
  end
  local name, best = { size = 12, color = chosen and theme.bright or theme.text }, { size = 9, color = theme.gold }
  name.size = math.max(9, text.size_to_fit(tile.name:upper(), width - 1, name))
  draw.text(text.fit(tile.name:upper(), width, name), 0, height + 11, name)
  if not tile.best then return end
  local line = ("BEST %s  %s"):format(text.score(tile.best.points), tile.best.initials)
  draw.text(text.fit(line, width, best), 0, height + 31, best)
end

---@param box Box
function strip.draw(state, box)
  local width, place, slide = tile_width(box), place_of(state), state.slide or wanted_slide(state, box)
  local middle = box.y + width * 9 / 32
  widgets.chevron(box.x + ARROW / 2, middle, "Left", theme.accent)
  widgets.chevron(box.x + box.width - ARROW / 2, middle, "Right", theme.accent)
  shell.use_list "crisp"
  draw.with({ clip = { box.x + ARROW, box.y - 4, box.width - 2 * ARROW, box.height + 8 } }, function()
    for index, tile in ipairs(tiles.all()) do
      local x = ARROW + GAP / 2 + (index - 1) * (width + GAP) - slide
      if x > -width and x < box.width then
        draw.with({ x = box.x + x, y = box.y }, draw_tile, tile, width, index == place)
      end
    end
  end)
  shell.use_list "glowing"
end

return strip
