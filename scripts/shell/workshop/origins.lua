-- Who defined something, and who changed it.
local theme = require "theme"
local ui = require "workshop.ui"

local COLORS = { defined = theme.dim, removed = theme.bad }

local origins = {}

---@param origin Origin
---@return Color
function origins.color(origin) return COLORS[origin.verb] or theme.gold end

-- As "patched color" or "set 900".
---@param origin Origin
---@return string
function origins.deed(origin)
  local detail = origin.field or origin.value
  return detail and origin.verb .. " " .. detail or origin.verb
end

-- A line with the deed and its place. A long place loses its middle, since the mod and the line matter most.
---@param deed string
---@param place string
---@param color Color
function origins.draw_line(deed, place, color, x, y, width)
  local used = ui.text(deed, x, y, color, { size = ui.SMALL, width = width * 0.45 }) + 10
  if draw.measure(place, ui.style(nil, ui.SMALL)) > width - used then place = place:gsub("/.*/", "/…/") end
  ui.text(place, x + width, y, theme.text, { size = ui.SMALL, width = width - used, align = "right" })
end

-- In order. If there are too many, the first and the last ones show.
---@param list Origin[]
---@param most integer Lines.
function origins.draw(list, x, y, width, most)
  local skipped = math.max(#list - most, 0)
  for line = 1, #list - skipped do
    local origin = list[line > 1 and line + skipped or 1]
    if line == 2 and skipped > 0 then
      ui.text(("%d more"):format(skipped + 1), x, y, theme.dim, { size = ui.SMALL })
    else
      origins.draw_line(origins.deed(origin), origin.place, origins.color(origin), x, y, width)
    end
    y = y + 15
  end
end

return origins
