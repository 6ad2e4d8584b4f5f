-- The engine calls these handlers; they pass everything on to the overlays and the screen. See types/shell.lua.
local commands = require "commands"
local now = require "now"
local screens = require "screens"
local theme = require "theme"

screens.register { "title", "playing", "held", "pause", "options", "controls", "game_over", "scores", "mods", "replay",
  "message", "unsaved", "kept", "setup", "progress" }

-- Each is drawn over those before it, and gets events sooner.
local OVERLAYS = { "overlays.attract", "workshop.init", "overlays.toasts", "overlays.system" }

---@type Layer[]
local overlays = {}
for i, name in ipairs(OVERLAYS) do overlays[i] = require(name) end

local states = {}
local wants = {} ---@type table
local handlers = {}

---@param kept? table What `keep` returned in the shell before this one.
function handlers.start(kept)
  kept = kept or { states = {}, clock = 0 }
  states, now.clock = kept.states, kept.clock
  for _, name in ipairs(OVERLAYS) do states[name] = states[name] or {} end
  now.refresh()
  screens.start(kept.screens)
end

function handlers.keep() return { states = states, clock = now.clock, screens = screens.keep() } end

---@param event ShellEvent
local function offer(event)
  for i = #overlays, 1, -1 do
    local handle = overlays[i].event
    if handle and handle(states[OVERLAYS[i]], event) then return true end
  end
  return screens.event(event, wants.hide_screen)
end

---@param event ShellEvent
function handlers.event(event)
  commands.interpret(event)
  local taken = offer(event)
  if taken or event.type ~= "move" then shell.redraw() end
  now.refresh()
  screens.follow_game()
  return taken
end

local function reset_wants()
  wants.paused, wants.keyboard, wants.typing, wants.pointer = false, false, false, false
  wants.hide_hud, wants.hide_screen = false, false
  wants.speed, wants.left, wants.right, wants.top, wants.bottom = 1, 0, 0, 0, 0
end

---@param seconds number
function handlers.update(seconds)
  now.clock = now.clock + seconds
  now.refresh()
  screens.follow_game()
  local repeated = commands.due_repeat()
  if repeated then handlers.event(repeated) end
  reset_wants()
  screens.update(wants, seconds)
  for i, overlay in ipairs(overlays) do
    if overlay.update then overlay.update(states[OVERLAYS[i]], wants, seconds) end
  end
  screens.fit(wants)
  theme.update()
  shell.apply(wants)
end

function handlers.draw()
  now.refresh()
  if not wants.hide_screen then screens.draw() end
  for i, overlay in ipairs(overlays) do
    shell.use_list "crisp"
    if overlay.draw then overlay.draw(states[OVERLAYS[i]]) end
  end
end

return handlers
