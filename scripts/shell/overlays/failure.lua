-- A banner with the file, line and cause of whatever is wrong with the mods.
local now = require "now"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local ADVICE = {
  load = "The last working version is still running. Save a fix and it applies at once.",
  play = "The game is paused just before the error. Save a fix and it goes on.",
  unloaded = "Save a fix and the game starts.",
  left_out = "The game is running without this mod. Save a fix, or turn it off under Mods.",
}

---@type Layer
local failure = {}

local function mono(color, size) return { size = size, font = "mono", color = color } end

function failure.draw()
  local status = now.status
  local message = status.failure or status.problems > 0 and screens.top() ~= "mods" and shell.problems()[1]
  if not message then return end
  local cause, file, line = shell.split_error(message)
  local width = math.min(now.width - 32, 900)
  local x, lines = (now.width - width) / 2, text.wrap(cause, width - 80, mono(theme.bright, 12), 4)
  widgets.panel(x, 16, width, 76 + #lines * 20, theme.bad)
  widgets.alert(x + 30, 39, theme.bad)
  widgets.paragraph(file and ("%s, line %d"):format(file, line) or "Cannot load", x + 56, 33, width - 80,
    mono(theme.bad, 12), 1)
  local below = widgets.lines(lines, x + 56, 58, mono(theme.bright, 12))
  draw.text(ADVICE[not status.loaded and "unloaded" or status.failed or "left_out"], x + 56, below + 6,
    mono(theme.dim, 10))
end

return failure
