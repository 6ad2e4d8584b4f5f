-- Cards, lists and shops, worked by keyboard, gamepad, mouse or touch. An open menu is state, and holds the world.
--
--   local upgrade = game.define("lib:menu", "upgrade", {
--     title = "Choose one", layout = "cards",
--     items = {
--       { label = "Engine", text = "A quarter more thrust", tunable = "ship.thrust" },
--       { label = "Gyros", text = "Turn a quarter faster", tunable = "ship.turn_rate" },
--     },
--     choose = function(item) game.modify(item.tunable, "upgrade", { times = 1.25 }) end,
--   })
--   menu.open(upgrade)
local checked = require "inner.options"
local controls = require "menu.controls"
local layout = require "menu.layout"
local look = require "menu.look"
local names = require "names"

-- Keys that were being mashed in play must not choose.
local GUARD_TICKS = 20
local PILOT_TICKS, PILOT_PURCHASES = 45, 3

---Add any fields of your own.
---@class lib.Item
---@field label string
---@field text? string A sentence or two. It wraps.
---@field note? string A word or a price, set apart.
---@field color? Color
---@field disabled? boolean It shows, but cannot be chosen.
---@field [string] any

game.define("kind", "lib:menu", {
  help = "A menu, opened with `lib:menu`. Its functions get `(player, subject)` after any other arguments",
  fields = {
    help = { type = "string" },
    title = { type = "any", help = "A string, or a function that gives one" },
    items = { type = "any", help = "A list of `lib.Item`, or a function that gives one and changes nothing" },
    choose = { type = "function", required = true, help = "Called with the item" },
    layout = { type = "string", choices = { "list", "cards" }, default = "list" },
    stay = { type = "boolean", default = false, help = "It stays open after a choice, as a shop does" },
    back = { type = "string", help = "The label of a button that closes it. With `stay` the default is Done" },
    closed = { type = "function", help = "Called when that button closes it" },
    freeze = { type = "boolean", default = true, help = "Holds the world while it is open" },
    color = { type = "color", default = "#5fd7ff" },
    icon = { type = "function", help = "Draws the item's picture about the origin, within 40 of it" },
    font = { type = "string", help = "The full name of a `rubble:font`, for all its text" },
    focused = { type = "function", help = "Called with the item that the focus has moved to" },
    pilot = { type = "function", help = "Given the items, gives the place of the autopilot's choice, or nil to go "
      .. "back. Without it, the autopilot chooses at random, three times at most" },
  },
})

game.define("sound", "menu_move", { wave = "triangle", frequency = 660, duration = 0.045, volume = 0.2 })
game.define("sound", "menu_choose", { wave = "triangle", notes = { 660, 990 }, duration = 0.13, volume = 0.28 })
game.define("sound", "menu_refuse", { wave = "square", frequency = 150, duration = 0.15, lowpass = 900, volume = 0.16 })

---@class lib.MenuOptions
---@field player? integer Only this player's keys and gamepad work it. Several players' menus show side by side.
---@field title? string In place of the definition's.
---@field items? lib.Item[] Likewise, such as three that were drawn at random.
---@field color? Color Likewise.
---@field subject? any Passed to the definition's functions.
---@field focus? integer The item to begin on. Default 1.
---@field area? number[] `{ x, y, width, height }` in the view. Default: the player's part after `camera.split`.

local OPTIONS = { player = "number", title = "string", items = "table", focus = "number", color = "any",
  subject = "any", area = "table" }

local state = game.state { menus = {} }

---@class lib.menu
local menu = {}

---@param open { name: string }
---@return table
local function definition_of(open) return game.definition("lib:menu", open.name) --[[@as table]] end

local function update_freeze()
  local wanted = false
  for _, open in ipairs(state.menus) do wanted = wanted or definition_of(open).freeze end
  game.freeze(wanted, "menu")
end

---@param open lib.OpenMenu
---@return lib.ShownMenu
local function contents(open)
  local definition = definition_of(open)
  local function resolved(field)
    local value = open[field] or definition[field]
    if type(value) == "function" then return value(open.player or 1, open.subject) end
    return value
  end
  local items = resolved "items"
  if type(items) ~= "table" then error(("menu '%s' needs a list of 'items'"):format(open.name), 0) end
  local back = definition.back or (definition.stay or #items == 0) and "Done" or nil
  return { open = open, definition = definition, items = items, title = resolved "title", back = back }
end

---@param name string
---@param items any
local function check_items(name, items)
  for index, item in ipairs(type(items) == "table" and items or {}) do
    if type(item) ~= "table" or type(item.label) ~= "string" then
      error(("item %d of menu '%s' needs a 'label' that is a string"):format(index, name), 3)
    end
  end
end

---Opens a menu. One that the same player already has waits until this one closes. For its first 20 ticks nothing can be
---chosen, so that keys held in play do not. The mouse or a finger may work anyone's menu.
---@param name string The full name of a `lib:menu` definition.
---@param options? lib.MenuOptions It becomes state.
function menu.open(name, options)
  names.check_full("lib:menu", name)
  if not game.definition("lib:menu", name) then error(("there is no menu '%s'"):format(name), 2) end
  local open = { name = name, focus = 1, scroll = 0, age = 0, choices = 0, held = 0, pointers = {} }
  for key, value in pairs(checked("menu.open", options, OPTIONS)) do open[key] = value end
  if open.player then game.input("lib:menu_choose", open.player) end -- Refuses a player that there cannot be.
  check_items(name, contents(open).items)
  state.menus[#state.menus + 1] = open
  update_freeze()
end

---@param keep fun(open: lib.OpenMenu): any
local function keep_menus(keep)
  local kept = {}
  for _, open in ipairs(state.menus) do
    if keep(open) and definition_of(open) then kept[#kept + 1] = open end
  end
  state.menus = kept
  update_freeze()
end

---Closes menus, and calls nothing.
---@param player? integer Default: everyone's.
function menu.close(player)
  keep_menus(function(open) return player and open.player ~= player end)
end

---@param player? integer Default: anyone.
---@return boolean
function menu.is_open(player)
  for _, open in ipairs(state.menus) do
    if not player or not open.player or open.player == player then return true end
  end
  return false
end

-- The newest, if it is for everyone; or else each player's newest.
---@return lib.ShownMenu[]
local function showing()
  local by_player, shown = {}, {}
  for _, open in ipairs(state.menus) do
    if not open.player or by_player[0] then by_player = {} end
    by_player[open.player or 0] = open
  end
  for _, open in pairs(by_player) do shown[#shown + 1] = contents(open) end
  layout.arrange(shown)
  return shown
end

---@param shown lib.ShownMenu
---@param index integer
---@param player integer
local function choose(shown, index, player)
  local open, definition, item = shown.open, shown.definition, shown.items[index]
  if item and item.disabled or not item and not shown.back then return game.sound("menu_refuse") end
  game.sound("menu_choose")
  open.choices = open.choices + 1
  if not item or not definition.stay then keep_menus(function(other) return other ~= open end) end
  if item then return definition.choose(item, player, open.subject) end
  if definition.closed then definition.closed(player, open.subject) end
end

---@param shown lib.ShownMenu
---@return integer index
local function pilots_choice(shown)
  local open, allowed = shown.open, {}
  for index, item in ipairs(shown.items) do allowed[#allowed + 1] = not item.disabled and index or nil end
  if shown.definition.pilot then
    return shown.definition.pilot(shown.items, open.player or 1, open.subject) or #shown.items + 1
  end
  local has_enough = shown.back and open.choices >= PILOT_PURCHASES
  return (has_enough or #allowed == 0) and #shown.items + 1 or allowed[math.random(#allowed)]
end

---@param shown lib.ShownMenu
local function operate(shown)
  local open = shown.open
  local focus, chooser = open.focus, nil
  open.age = open.age + 1
  local people = controls.people(open.player)
  if people[1] then
    focus, chooser = controls.read(shown, people)
  elseif open.age % PILOT_TICKS == PILOT_TICKS // 2 then
    focus = pilots_choice(shown)
  elseif open.age % PILOT_TICKS == 0 then
    chooser = open.player or 1
  end
  local moved, item = focus ~= open.focus, shown.items[focus]
  open.focus, open.place, open.places = focus, shown.place, shown.places
  if moved and open.age > 1 then game.sound("menu_move") end
  if moved and item and shown.definition.focused then shown.definition.focused(item, open.player or 1, open.subject) end
  if chooser and open.age > GUARD_TICKS then choose(shown, focus, chooser) end
end

local function operate_all()
  if not state.menus[1] then return end
  for _, shown in ipairs(showing()) do
    for _, open in ipairs(state.menus) do
      if open == shown.open then
        operate(shown)
        break
      end
    end
  end
end

game.on("start", function()
  for _, name in ipairs(game.defined "lib:menu") do check_items(name, definition_of { name = name }.items) end
end)
game.on("tick", operate_all)
game.on("rubble:frozen", operate_all)
game.on("rubble:finished", function() menu.close() end)
game.on("reloaded", function() keep_menus(definition_of) end)

-- Draws the menus that are open, over the HUD.
game.on("draw", "draw_menus", function()
  if state.menus[1] then look.draw(showing()) end
end)

return menu
