-- A way into the menu for the mouse alone. It shows in a corner for a while after the mouse moves.
local now = require "now"
local screens = require "screens"
local theme = require "theme"
local widgets = require "widgets"

local SIZE, MARGIN, LINGER, FADE = 40, 12, 2, 0.4

local pause_button = {}

local moved_at, hovered = -math.huge, false

local function corner() return screens.width - SIZE - MARGIN, screens.height - SIZE - MARGIN end

---@return boolean
function pause_button.is_showing() return now.clock < moved_at + LINGER and not shell.by_touch() end

---@param event ShellEvent
---@return boolean pressed It, or the right button if the game has no use for that.
function pause_button.event(event)
  if event.type ~= "move" and event.type ~= "click" or shell.by_touch() then return false end
  local x, y = corner()
  moved_at, hovered = now.clock, widgets.hit(event, x, y, SIZE + MARGIN, SIZE + MARGIN)
  if event.name == "right" and event.down then return not shell.game_uses_key "Mouse right" end
  return hovered and widgets.is_press(event)
end

local function draw_button()
  local x, y = corner()
  widgets.panel(x, y, SIZE, SIZE, hovered and theme.accent or theme.dim)
  for _, left in ipairs { 13, 23 } do
    draw.rect(x + left, y + 12, 4, 16, { fill = hovered and theme.bright or theme.text })
  end
end

function pause_button.draw()
  if not pause_button.is_showing() then return end
  draw.with({ alpha = math.min(1, (moved_at + LINGER - now.clock) / FADE) }, draw_button)
end

return pause_button
