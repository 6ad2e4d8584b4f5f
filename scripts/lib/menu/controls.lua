-- The actions that work a menu, and what they do to its focus.
local layout = require "menu.layout"

local FIRST_REPEAT, LATER_REPEATS = 22, 6 -- Ticks.

---@param name string
---@param label string
---@param shared_keys string[][] One player alone has the first two players' keys.
---@param others table
local function define(name, label, shared_keys, others)
  others.label, others.in_menus, others.shared_keys = "Menu: " .. label, true, shared_keys
  others.keys = { table.unpack(shared_keys[2]) }
  table.move(shared_keys[1], 1, #shared_keys[1], #others.keys + 1, others.keys)
  game.define("action", "lib:menu_" .. name, others)
end

define("up", "up", { { "W" }, { "Up" }, { "I" }, { "Keypad 8" } }, { buttons = { "dpup", "lefty-" } })
define("down", "down", { { "S" }, { "Down" }, { "K" }, { "Keypad 5" } }, { buttons = { "dpdown", "lefty+" } })
define("left", "left", { { "A" }, { "Left" }, { "J" }, { "Keypad 4" } }, { buttons = { "dpleft", "leftx-" } })
define("right", "right", { { "D" }, { "Right" }, { "L" }, { "Keypad 6" } }, { buttons = { "dpright", "leftx+" } })
define("choose", "choose", { { "Space" }, { "Return", "/", "Right Ctrl" }, { "U" }, { "Keypad Enter" } },
  { buttons = { "a" } })
define("back", "back", { { "Q" }, { "Backspace" }, { "O" }, { "Keypad 0" } }, { buttons = { "b" } })
game.define("action", "lib:menu_click", { label = "Menu: click", in_menus = true, mouse = { "left" } })

local controls = {}

-- The people who may work a menu. With none, the autopilot does.
---@param player? integer
---@return integer[]
function controls.people(player)
  local people = {}
  for seat = player or 1, player or game.players do
    if not game.autopilot(seat) then people[#people + 1] = seat end
  end
  return people
end

-- Left and right turn the pages of a list that scrolls.
---@param shown lib.ShownMenu
---@param people integer[]
---@return integer step
local function step_held(shown, people)
  local page = shown.is_list and shown.room < #shown.items and shown.room or 1
  for _, player in ipairs(people) do
    local across = game.axis("lib:menu_left", "lib:menu_right", player)
    local down = game.axis("lib:menu_up", "lib:menu_down", player)
    if math.abs(down) >= math.max(0.5, math.abs(across)) then return down > 0 and 1 or -1 end
    if math.abs(across) >= 0.5 then return across > 0 and page or -page end
  end
  return 0
end

-- A direction that was held as the menu opened does nothing until it is let go.
---@param shown lib.ShownMenu
---@param people integer[]
---@param focus integer
---@return integer focus
local function follow_keys(shown, people, focus)
  local open, step = shown.open, step_held(shown, people)
  open.held = step == 0 and 0 or (open.age == 1 or open.held < 0) and -1 or open.held + 1
  local count = #shown.items + (shown.back and 1 or 0)
  if open.held == 1 and math.abs(step) == 1 then return (focus + step - 1) % count + 1 end
  local is_due = open.held == 1 or open.held >= FIRST_REPEAT and open.held % LATER_REPEATS == 0
  return is_due and math.max(1, math.min(focus + step, count)) or focus
end

-- The mouse may work anybody's menu, since there is only one.
---@param shown lib.ShownMenu
---@param seat integer
---@param focus integer
---@return integer focus
---@return boolean chosen
local function follow_pointer(shown, seat, focus)
  local open, x, y = shown.open, game.view_pointer(seat)
  local place, clicked = x + 4096 * y, game.pressed("lib:menu_click", seat)
  local moved = open.pointers[seat] and open.pointers[seat] ~= place
  open.pointers[seat] = place
  local index, turn = layout.hit(shown, x, y)
  local wheel = seat == 1 and layout.holds(shown, x, y) and game.wheel or 0
  local scroll = clicked and turn and turn * (shown.room - 1) or -wheel
  if scroll ~= 0 and shown.room < #shown.items then
    open.scroll = math.max(0, math.min(shown.first - 1 + scroll, #shown.items - shown.room))
    return math.max(open.scroll + 1, math.min(focus, open.scroll + shown.room)), false
  end
  return index and (moved or clicked) and index or focus, index ~= nil and clicked
end

---@param shown lib.ShownMenu
---@param people integer[]
---@return integer focus
---@return integer? chooser
function controls.read(shown, people)
  shown.open.scroll = shown.first - 1
  local focus = follow_keys(shown, people, shown.focus)
  for seat = 1, game.players do
    if not game.autopilot(seat) then
      local clicked
      focus, clicked = follow_pointer(shown, seat, focus)
      if clicked then return focus, shown.open.player or seat end
    end
  end
  for _, player in ipairs(people) do
    if game.pressed("lib:menu_choose", player) then return focus, player end
    if game.pressed("lib:menu_back", player) and shown.back then return #shown.items + 1, player end
  end
  return focus
end

return controls
