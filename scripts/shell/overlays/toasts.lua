-- Short messages in a corner, which go away by themselves.
local now = require "now"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local MOST, WIDTH, MARGIN = 4, 560, 16
local SECONDS = { done = 2.5, news = 5, trouble = 10 }
local STYLE = { size = 11, font = "mono", color = theme.bright }

---@class Toasts: Layer
local toasts = {}

local shown, lift = {}, 0

local function zoom() return math.max(1, 0.8 * now.zoom) end

---@param message string
---@param kind? "done"|"news"|"trouble" Default `"news"`. One that is `done` replaces any other such.
function toasts.show(message, kind)
  kind = kind or "news"
  for i = #shown, 1, -1 do
    if shown[i].message == message or kind == "done" and shown[i].kind == kind then table.remove(shown, i) end
  end
  shown[#shown + 1] = { message = message, kind = kind, ends = now.clock + SECONDS[kind] }
  if #shown > MOST then table.remove(shown, 1) end
  shell.redraw()
end

function toasts.update(_, wants)
  lift = wants.bottom
  for i = #shown, 1, -1 do
    if now.clock > shown[i].ends then
      table.remove(shown, i)
      shell.redraw()
    end
  end
end

local function draw_toast(toast, bottom)
  toast.lines = toast.lines or text.wrap(toast.message, math.min(WIDTH, now.width / zoom() - 94), STYLE, 4)
  local width, height = draw.measure(table.concat(toast.lines, "\n"), STYLE)
  local color = toast.kind == "trouble" and theme.gold or toast.kind == "done" and theme.good or theme.accent
  local x, y = MARGIN, bottom - height - 26
  widgets.panel(x, y, width + 62, height + 26, color)
  if toast.kind == "trouble" then
    widgets.alert(x + 24, y + 18, color)
  elseif toast.kind == "done" then
    draw.path({ x + 17, y + 19, x + 22, y + 24, x + 31, y + 13 }, { color = color, width = 2 })
  else
    widgets.chevron(x + 24, y + 18.5, "Right", color)
  end
  widgets.lines(toast.lines, x + 44, y + 13, STYLE)
  return y - 8
end

local function draw_all()
  local bottom = (now.height - lift - 64) / zoom()
  for i = #shown, 1, -1 do bottom = draw_toast(shown[i], bottom) end
end

function toasts.draw()
  if shown[1] then draw.with({ scale = zoom() }, draw_all) end
end

return toasts
