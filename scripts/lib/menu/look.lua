-- How menus are drawn.
local hud = require "hud"
local layout = require "menu.layout"
local draw = game.draw

local LAYER = hud.LAYER + 100
local BRIGHT, TEXT, DIM, PANEL = "#ffffff", "#c4d2e2", "#75849a", "#070d1af2"
local APPEAR_TICKS, PAD = 12, 18

local look = {}

-- Made smaller until it fits. With no height, it is one line.
---@param shown lib.ShownMenu
---@param words any
---@param x number
---@param y number Its top, or the middle of one line.
---@param width number
---@param height number?
---@param style TextStyle
local function draw_fitted(shown, words, x, y, width, height, style)
  words, style.wrap_at, style.font = tostring(words), height and width, shown.definition.font or style.font
  if not height then style.size = style.size * math.min(1, width / math.max(draw.measure(words, style), 1)) end
  while height and select(2, draw.measure(words, style)) > height and style.size > 6 do style.size = style.size - 1 end
  draw.text(words, x, height and y or y - style.size / 2, style)
end

local function draw_plate(width, height, color, focused)
  local cut = math.min(14, height / 4)
  local shape = { cut, 0, width, 0, width, height - cut, width - cut, height, 0, height, 0, cut }
  draw.polygon(shape, { fill = PANEL })
  if focused then draw.polygon(shape, { fill = color, alpha = 0.13 }) end
  draw.polygon(shape, { color = color, width = focused and 2.5 or 1, alpha = focused and 1 or 0.45 })
end

---@param shown lib.ShownMenu
---@param item lib.Item
local function draw_icon(shown, item, x, y, scale)
  draw.with({ x = x, y = y, scale = scale }, shown.definition.icon, item, shown.open.player or 1, shown.open.subject)
end

---@param shown lib.ShownMenu
---@param item lib.Item
local function draw_tall(shown, item, width, height, color)
  local middle, inner, y = width / 2, width - 2 * PAD, shown.definition.icon and 136 or 44
  if shown.definition.icon then draw_icon(shown, item, middle, 66, 1) end
  draw_fitted(shown, item.label:upper(), middle, y, inner, nil, { size = 19, align = "center", color = BRIGHT })
  draw.line(middle - 40, y + 26, middle + 40, y + 26, { color = color, width = 1.2 })
  local room = height - y - 48 - (item.note and 46 or PAD)
  draw_fitted(shown, item.text or "", middle, y + 48, inner, room,
    { size = 13, font = "mono", align = "center", color = TEXT })
  if not item.note then return end
  draw_fitted(shown, item.note, middle, height - 26, inner, nil, { size = 12, align = "center", color = color })
end

-- Returns where the label may begin and must end.
---@param shown lib.ShownMenu
---@param item lib.Item
local function draw_ends(shown, item, width, height, line, color)
  local left, right = PAD, width - PAD
  if shown.definition.icon then
    local size = math.min(height - 12, 84)
    draw_icon(shown, item, left + size / 2 - 4, height / 2, size / 84)
    left = left + size + 8
  end
  if not item.note then return left, right end
  local style = { size = 13, align = "right", color = color }
  draw_fitted(shown, item.note, right, line, width / 3, nil, style)
  return left, right - draw.measure(tostring(item.note), style) - PAD
end

---@param shown lib.ShownMenu
---@param item lib.Item
local function draw_wide(shown, item, width, height, color)
  local line = shown.is_list and height / 2 or 28
  local left, right = draw_ends(shown, item, width, height, line, color)
  draw_fitted(shown, item.label:upper(), left, line, right - left, nil, { size = 16, color = BRIGHT })
  if shown.is_list or not item.text then return end
  draw_fitted(shown, item.text, left, 54, width - left - PAD, height - 66, { size = 13, font = "mono", color = TEXT })
end

---@param shown lib.ShownMenu
---@param index integer
local function draw_item(shown, index, accent)
  local item, focused = shown.items[index], index == shown.focus
  local x, y, width, height = layout.box(shown, index)
  local color = item and (item.disabled and DIM or item.color) or accent
  draw.with({ x = x, y = y - (focused and item and shown.cell.across and 8 or 0) }, function()
    draw_plate(width, height, color, focused)
    if not item then
      local style = { size = 15, align = "center", color = BRIGHT }
      return draw_fitted(shown, shown.back:upper(), width / 2, height / 2, width - PAD, nil, style)
    end
    local draw_face = shown.cell.across and draw_tall or draw_wide
    draw.with({ alpha = item.disabled and 0.45 or 1 }, draw_face, shown, item, width, height, color)
  end)
end

---@param shown lib.ShownMenu
local function draw_arrows(shown, accent)
  local middle, half = shown.width / 2, layout.ARROW / 2
  if shown.first > 1 then draw.path({ -10, 4, 0, -4, 10, 4 }, { x = middle, y = shown.top - half, color = accent }) end
  if shown.first + shown.room > #shown.items then return end
  draw.path({ -10, -4, 0, 4, 10, -4 }, { x = middle, y = shown.bottom - half, color = accent })
end

---@param shown lib.ShownMenu
local function prompt(shown)
  local player = shown.open.player
  local who = player and game.players > 1 and ("PLAYER %d:  "):format(player) or ""
  if game.autopilot(player or 1) and (player or game.players == 1) then return who .. "AUTOPILOT" end
  local keys = game.key_name("lib:menu_choose", player) .. " chooses"
  return who .. (shown.back and keys .. "  -  " .. game.key_name("lib:menu_back", player) .. " leaves" or keys):upper()
end

---@param shown lib.ShownMenu
local function draw_menu(shown)
  local accent, width = shown.open.color or shown.definition.color, shown.width --[[@as number]]
  local middle, widest = width / 2, math.max(width, math.min(700, shown.area[3] / shown.scale - 40))
  if shown.title then
    local dark, clear, half = "#02040af0", "#02040a00", widest / 2
    draw.polygon({ -half, -14, 0, -14, half, -14, half, 54, 0, 54, -half, 54 },
      { x = middle, fill = true, colors = { clear, dark, clear, clear, dark, clear } })
    draw_fitted(shown, tostring(shown.title):upper(), middle, 20, widest, nil,
      { size = 26, align = "center", color = accent })
  end
  for index = shown.first, shown.first + shown.room - 1 do draw_item(shown, index, accent) end
  if shown.back then draw_item(shown, #shown.items + 1, accent) end
  draw_arrows(shown, accent)
  local focus = shown.items[shown.focus]
  if shown.is_list and focus and focus.text then
    draw.rect(0, shown.bottom + 8, width, shown.caption - 4, { fill = PANEL })
    draw_fitted(shown, focus.text, middle, shown.bottom + 20, width - PAD, shown.caption - 20,
      { size = 13, font = "mono", align = "center", color = TEXT })
  end
  draw_fitted(shown, prompt(shown), middle, shown.height - 12, widest, nil,
    { size = 10, align = "center", color = DIM })
end

---@param menus lib.ShownMenu[]
function look.draw(menus)
  local veil = 0
  for _, shown in ipairs(menus) do
    local share = math.min(1, (shown.open.age + 2) / APPEAR_TICKS)
    if shown.definition.freeze then veil = math.max(veil, 0.8 * share) end
    local y = shown.y + 24 * (1 - share) ^ 2
    draw.with({ x = shown.x, y = y, scale = shown.scale, alpha = share, layer = LAYER + 1 }, draw_menu, shown)
  end
  draw.rect(0, 0, game.view_width, game.view_height, { fill = "#02040a", alpha = veil, layer = LAYER })
end

return look
