-- The colours, sounds and blinking that all the menus and tools share.
local now = require "now"

local BLINK_PERIOD, BLINK_LIT = 1.1, 0.7

local theme = {
  accent = "#5fd7ff", ---@type Color The game's own, if it has one.
  bright = "#ffffff",
  text = "#c4d2e2",
  dim = "#8192a8",
  faint = "#34445a",
  good = "#7dffb0",
  gold = "#ffd166",
  bad = "#ff7a85",
  veil = "#02040a",
  panel = "#050a14f0",
}
local DEFAULT_ACCENT = theme.accent

---@type table<string, Tone>
local BLIPS = {
  move = { wave = "triangle", frequency = 660, duration = 0.045, volume = 0.22 },
  change = { wave = "triangle", frequency = 880, duration = 0.05, volume = 0.25 },
  accept = { wave = "triangle", notes = { 660, 990 }, duration = 0.13, volume = 0.3 },
  back = { wave = "triangle", notes = { 520, 390 }, duration = 0.11, volume = 0.25 },
  refuse = { wave = "square", frequency = { 170, 120 }, duration = 0.15, lowpass = 900, volume = 0.18 },
  fanfare = { wave = "triangle", notes = { 523, 659, 784, 1047, 784, 1047 }, duration = 0.6, volume = 0.3 },
}

---@param name "move"|"change"|"accept"|"back"|"refuse"|"fanfare"
function theme.blip(name) shell.blip(BLIPS[name]) end

local shown_lit

local function is_lit() return now.clock % BLINK_PERIOD < BLINK_LIT end

-- While drawing: whether a prompt is lit now. The frame is drawn again when that changes.
---@return boolean
function theme.blink()
  shown_lit = is_lit()
  return shown_lit
end

function theme.update()
  theme.accent = now.about.color or DEFAULT_ACCENT
  if shown_lit == nil or shown_lit == is_lit() then return end
  shown_lit = nil
  shell.redraw()
end

return theme
