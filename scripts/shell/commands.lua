-- Gives keys and pad buttons their meaning in menus, and repeats a held direction on a pad as a keyboard would.
local now = require "now"

local FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.09

---@type table<string, table<string, Command>>
local MEANINGS = {
  key = {
    Up = "up", Down = "down", Left = "left", Right = "right", W = "up", S = "down", A = "left", D = "right",
    Return = "accept", ["Keypad Enter"] = "accept", Space = "accept", Escape = "back",
    Backspace = "erase", Delete = "erase",
  },
  pad = {
    dpup = "up", dpdown = "down", dpleft = "left", dpright = "right",
    ["lefty-"] = "up", ["lefty+"] = "down", ["leftx-"] = "left", ["leftx+"] = "right",
    a = "accept", b = "back", start = "menu", x = "erase",
  },
}
local REPEATS = { up = true, down = true, left = true, right = true }

local commands = {}
local held, repeat_at

---@param event ShellEvent
function commands.interpret(event)
  local command = MEANINGS[event.type] and MEANINGS[event.type][event.name]
  if event.down and (REPEATS[command] or not event.repeated) then event.command = command end
  if event.type == "unplugged" then held = nil end
  if event.type ~= "pad" or event.repeated then return end
  held, repeat_at = event.down and REPEATS[command] and event.name, now.clock + FIRST_REPEAT
end

---@return table? event
function commands.due_repeat()
  if not held or now.clock < repeat_at then return nil end
  repeat_at = now.clock + NEXT_REPEAT
  return { type = "pad", name = held, down = true, repeated = true }
end

return commands
