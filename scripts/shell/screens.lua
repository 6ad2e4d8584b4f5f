-- The stack of screens. The one on top shows; the one at the bottom follows what is being played.
local now = require "now"

local BASES = { attract = "title", game = "playing", replay = "replay" }
local INPUTS = { key = true, text = true, move = true, click = true, wheel = true, pad = true }
local SMALLEST_WIDTH, SMALLEST_HEIGHT = 960, 720
local FADE_SECONDS = 0.15

-- A screen draws from (0, 0) to (width, height), which is at least 960 by 720, or else the `room` that it asks for.
local screens = { width = 1280, height = 720 }

---@type table<string, Screen>
local known = {}
local stack = {}
local placing = { x = 0, y = 0, scale = 1 }
local opened_at = -math.huge
local titled_name, titled_about, title

---@param names string[] Files in `screens/`.
function screens.register(names)
  for _, name in ipairs(names) do known[name] = require("screens." .. name) end
end

---@return string name
function screens.top() return stack[#stack].name end

---@param name string
---@param state? table
function screens.open(name, state)
  state = state or {}
  if known[name].enter then known[name].enter(state) end
  stack[#stack + 1] = { name = name, state = state }
  opened_at = now.clock > 0 and now.clock or -math.huge
  shell.redraw()
end

local function leave(entry)
  if known[entry.name].leave then known[entry.name].leave(entry.state) end
end

function screens.close()
  leave(table.remove(stack))
  shell.redraw()
end

-- Closes all but the bottom one.
function screens.close_menus()
  while #stack > 1 do screens.close() end
end

-- Starts the stack afresh if another game has begun. The autopilot's games follow each other under the same title.
function screens.follow_game()
  local status = now.status
  if stack.mode == status.mode and (stack.games == status.games or status.mode == "attract") then return end
  while #stack > 0 do screens.close() end
  stack.mode, stack.games = status.mode, status.games
  screens.open(BASES[status.mode])
end

---@param kept? table
function screens.start(kept)
  stack = kept or {}
  screens.follow_game()
end

function screens.keep() return stack end

---@param x number
---@param y number
---@return number x
---@return number y
function screens.from_window(x, y) return (x - placing.x) / placing.scale, (y - placing.y) / placing.scale end

---@param event ShellEvent
---@param hidden boolean
---@return boolean? taken
function screens.event(event, hidden)
  if event.type == "quit" then
    for i = #stack, 1, -1 do leave(stack[i]) end
    return
  end
  if hidden and INPUTS[event.type] then return false end
  if event.x then event.x, event.y = screens.from_window(event.x, event.y) end
  local screen, state = known[screens.top()], stack[#stack].state
  return screen.event and screen.event(state, event) or not screen.plays and event.down
end

---@param name? string
local function window_title(name)
  if name ~= titled_name or now.about ~= titled_about then
    titled_name, titled_about = name, now.about
    local game = shell.printable(now.about.title)
    local named = game ~= "" and game:lower() ~= "rubble"
    title = (name and name .. " - " or "") .. (named and game .. " - " or "") .. "Rubble"
  end
  return title
end

---@param wants Wants
---@param seconds number
function screens.update(wants, seconds)
  local entry = stack[#stack]
  local screen = known[entry.name]
  if not screen.plays then
    wants.keyboard, wants.pointer = true, true
    wants.paused = now.status.mode ~= "attract" and not now.status.over
    wants.hide_hud = true
  end
  if screen.update then screen.update(entry.state, wants, seconds) end
  wants.title = window_title(stack[#stack].state.title or known[screens.top()].title)
  if now.clock - seconds < opened_at + FADE_SECONDS then shell.redraw() end
end

-- Fits the screens into the room that the overlays have left.
---@param wants Wants
function screens.fit(wants)
  local width = math.max(now.width - wants.left - wants.right, 1)
  local height = math.max(now.height - wants.top - wants.bottom, 1)
  local scale = math.min(width / SMALLEST_WIDTH, height / SMALLEST_HEIGHT)
  local room = known[screens.top()].room
  if room and now.zoom > 1 then
    local least_width, least_height = room(stack[#stack].state)
    scale = math.min(width / least_width, height / least_height, now.zoom)
  end
  placing.x, placing.y, placing.scale = wants.left, wants.top, scale
  screens.width, screens.height = width / scale, height / scale
end

function screens.draw()
  local entry = stack[#stack]
  if not known[entry.name].draw then return end
  placing.alpha = math.min(1, 0.3 + (now.clock - opened_at) / FADE_SECONDS)
  draw.with(placing, known[entry.name].draw, entry.state)
end

return screens
