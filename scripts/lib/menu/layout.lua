-- Where a menu and its items lie. Lengths are the menu's own, from its top left, which `x`, `y` and `scale` place.
local camera = require "camera"

local layout = { TITLE = 70, BUTTON = 46, GAP = 16, ARROW = 26, FOOT = 44 }

local MARGIN, MOST_CARDS, MOST_ROWS, LARGEST = 20, 5, 7, 1.1

---@class lib.Cell
---@field width number
---@field height number
---@field gap number
---@field across? boolean

---@type table<string, lib.Cell>
local CELLS = {
  tall = { width = 250, height = 330, gap = 22, across = true },
  plain = { width = 250, height = 230, gap = 22, across = true },
  wide = { width = 440, height = 120, gap = 14 },
  row = { width = 560, height = 46, gap = 6 },
  narrow_row = { width = 420, height = 46, gap = 6 },
}

---@class lib.OpenMenu: lib.MenuOptions
---@field name string
---@field focus integer One past the items for the button.
---@field scroll integer
---@field age integer Ticks for which it has shown.
---@field choices integer
---@field held integer
---@field pointers table<integer, number>
---@field place? integer Where it last stood among
---@field places? integer this many, side by side.

---@class lib.ShownMenu
---@field open lib.OpenMenu
---@field definition table
---@field items lib.Item[]
---@field title? string
---@field back? string
---@field is_list? boolean The rest is filled in here.
---@field cell? lib.Cell
---@field focus? integer
---@field first? integer The first item that shows.
---@field room? integer How many do.
---@field top? number Where they begin.
---@field bottom? number And end, with the arrows around them.
---@field caption? number The room under a list for its focus's text.
---@field width? number
---@field height? number
---@field x? number
---@field y? number
---@field scale? number
---@field area? number[] Its part of the view.
---@field place? integer
---@field places? integer

---@param shown lib.ShownMenu
---@param cell lib.Cell
---@return number scale
local function fit(shown, cell)
  shown.cell, shown.room = cell, math.min(#shown.items, shown.is_list and MOST_ROWS or MOST_CARDS)
  local arrow = shown.room < #shown.items and layout.ARROW or 0
  local along = math.max(shown.room * ((cell.across and cell.width or cell.height) + cell.gap) - cell.gap, 0)
  shown.top = (shown.title and layout.TITLE or 0) + arrow
  shown.bottom = shown.top + (cell.across and cell.height or along) + arrow
  shown.width = cell.across and math.max(along, cell.width) or cell.width
  shown.height = shown.bottom + shown.caption + (shown.back and layout.GAP + layout.BUTTON or 0) + layout.FOOT
  local is_upright = game.view_height > game.view_width
  local largest = math.min(game.view_width, game.view_height) / 720 * (is_upright and 1.5 or LARGEST)
  return math.max(0.01, math.min(largest, shown.area[3] / (shown.width + 2 * MARGIN),
    shown.area[4] / (shown.height + 2 * MARGIN)))
end

---@param shown lib.ShownMenu
local function scroll_to_focus(shown)
  local open, count = shown.open, #shown.items
  shown.focus = math.max(1, math.min(open.focus, count + (shown.back and 1 or 0)))
  local on_item = math.min(shown.focus, count)
  local scroll = open.scroll
  if shown.focus <= count then scroll = math.max(on_item - shown.room, math.min(scroll, on_item - 1)) end
  shown.first = 1 + math.max(0, math.min(scroll, count - shown.room))
end

-- A menu stays where it is when one beside it closes.
---@param shown lib.ShownMenu
local function find_area(shown, place, places)
  local open = shown.open
  if (open.places or 0) > places then place, places = open.place, open.places end
  local own, width = open.player and game.camera(camera.of(open.player)), game.view_width / places
  shown.place, shown.places = place, places
  shown.area = open.area or own and own.player == open.player and game.camera(camera.of(2)) and own.area
    or { (place - 1) * width, 0, width, game.view_height }
end

-- Side by side. Each takes whichever shape lets it be larger.
---@param menus lib.ShownMenu[]
function layout.arrange(menus)
  for place, shown in ipairs(menus) do
    find_area(shown, place, #menus)
    shown.is_list, shown.caption = shown.definition.layout == "list", 0
    for _, item in ipairs(shown.is_list and shown.items or {}) do shown.caption = item.text and 76 or shown.caption end
    local usual = shown.is_list and CELLS.row or shown.definition.icon and CELLS.tall or CELLS.plain
    local other = shown.is_list and CELLS.narrow_row or CELLS.wide
    shown.scale = fit(shown, fit(shown, other) > 1.15 * fit(shown, usual) and other or usual)
    shown.x = shown.area[1] + (shown.area[3] - shown.width * shown.scale) / 2
    shown.y = shown.area[2] + (shown.area[4] - shown.height * shown.scale) / 2
    scroll_to_focus(shown)
  end
end

-- The box of an item that shows, or with the index after the last, of the button.
---@param shown lib.ShownMenu
---@param index integer
---@return number x, number y, number width, number height
function layout.box(shown, index)
  local cell, place = shown.cell --[[@as lib.Cell]], index - shown.first
  if index > #shown.items then
    return shown.width / 2 - 120, shown.bottom + shown.caption + layout.GAP, 240, layout.BUTTON
  end
  if cell.across then return place * (cell.width + cell.gap), shown.top, cell.width, cell.height end
  return 0, shown.top + place * (cell.height + cell.gap), cell.width, cell.height
end

-- Whether a place in the view is in this menu's part of it.
---@param shown lib.ShownMenu
---@param x number
---@param y number
---@return boolean
function layout.holds(shown, x, y)
  local left, top, width, height = table.unpack(shown.area)
  return x >= left and x <= left + width and y >= top and y <= top + height
end

---@param shown lib.ShownMenu
---@param view_x number
---@param view_y number
---@return integer? index
---@return integer? turn -1 or 1, on the arrow above or below the items.
function layout.hit(shown, view_x, view_y)
  local x, y = (view_x - shown.x) / shown.scale, (view_y - shown.y) / shown.scale
  local function is_on(index)
    local left, top, width, height = layout.box(shown, index)
    return x >= left and x < left + width and y >= top and y < top + height
  end
  for index = shown.first, shown.first + shown.room - 1 do
    if is_on(index) then return index end
  end
  if shown.back and is_on(#shown.items + 1) then return #shown.items + 1 end
  if x < 0 or x > shown.width then return nil end
  local above, below = shown.top - y, y - shown.bottom + layout.ARROW
  return nil, above > 0 and above < 2 * layout.ARROW and -1 or below > 0 and below < 2 * layout.ARROW and 1 or nil
end

return layout
