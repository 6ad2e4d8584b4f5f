local menu = require "menu"

local state = game.state { taken = {}, gold = 25 }
game.about { players = 2 }

local function take(item, player) state.taken[#state.taken + 1] = item.label .. player end

local CARDS = game.define("lib:menu", "cards", { title = "One", layout = "cards", choose = take,
  items = { { label = "a", text = "The first" }, { label = "b", note = "Rare" }, { label = "c" } },
  icon = function() game.draw.circle(0, 0, 30) end })
local SHOP = game.define("lib:menu", "shop", { stay = true,
  title = function() return state.gold .. " gold" end,
  items = function()
    local items = {}
    for i = 1, 20 do items[i] = { label = "i" .. i, text = "Ten gold", disabled = state.gold < 10 } end
    return items
  end,
  choose = function(item, player)
    state.gold = state.gold - 10
    take(item, player)
  end,
  closed = function() state.taken[#state.taken + 1] = "closed" end })

local function press(t, name, player)
  t.tap("lib:menu_" .. name, player)
  t.step()
end

local function open(t, name, options)
  menu.open(name, options)
  t.step(25)
end

local function click(t, x, y)
  t.aim(x, y)
  press(t, "click")
end

test("keys choose a card, and the world is held meanwhile", function(t)
  open(t, CARDS)
  t.ok(game.frozen and menu.is_open())
  press(t, "left")
  press(t, "back")
  press(t, "choose")
  t.equal({ state.taken, game.frozen, menu.is_open() }, { { "c1" }, false, false })
end)

test("keys that were held or mashed as it opened do nothing", function(t)
  t.hold "lib:menu_right"
  menu.open(CARDS)
  for _ = 1, 8 do press(t, "choose") end
  t.hold "lib:menu_choose"
  t.step(90)
  t.release "lib:menu_choose"
  t.step()
  t.equal(state.taken, {})
  press(t, "choose")
  t.equal(state.taken, { "a1" })
end)

test("a click or a touch chooses what it is on, in a tall window too", function(t)
  open(t, CARDS)
  click(t, 20, 20)
  click(t, 940, 360)
  t.resize(400, 900)
  open(t, CARDS)
  click(t, 360, 810)
  t.equal(state.taken, { "c1", "b1" })
end)

test("a shop stays open, scrolls, and refuses what is disabled", function(t)
  open(t, SHOP)
  t.hold "lib:menu_down"
  t.step(36)
  t.release "lib:menu_down"
  press(t, "choose")
  t.wheel(-30)
  press(t, "choose")
  press(t, "choose")
  t.ok(game.frozen)
  press(t, "back")
  t.equal({ state.taken, game.frozen }, { { "i51", "i141", "closed" }, false })
end)

test("each player works their own, and the world waits for both", function(t)
  t.restart { players = 2 }
  menu.open(CARDS, { player = 1 })
  open(t, CARDS, { player = 2, items = { { label = "x" }, { label = "y" } } })
  press(t, "right", 2)
  press(t, "choose", 2)
  t.ok(game.frozen and menu.is_open(1) and not menu.is_open(2))
  press(t, "choose", 2)
  press(t, "choose", 1)
  t.equal({ state.taken, game.frozen }, { { "y2", "a1" }, false })
end)

test("the autopilot gets through cards and shops, and a freeze from before outlasts them", function(t)
  t.autopilot()
  game.freeze(true)
  menu.open(SHOP)
  menu.open(CARDS)
  t.step_until(function() return not menu.is_open() end, 400)
  t.equal({ #state.taken, state.taken[4], state.gold, game.frozen }, { 4, "closed", 5, true })
end)

test("mistakes are explained", function(t)
  t.fails(function() menu.open "cards" end, 'like "lib:cards"')
  t.fails(function() menu.open(CARDS, { itmes = {} }) end, "'itmes' is not")
  t.fails(function() menu.open(CARDS, { items = { "a" } }) end, "item 1 of menu 'lib:cards' needs a 'label'")
  t.ok(not game.frozen)
end)

test("a menu's hold and the game's own do not end each other", function(t)
  game.freeze(true)
  open(t, CARDS)
  game.freeze(false)
  t.ok(game.frozen)
  game.freeze(true)
  press(t, "choose")
  t.ok(game.frozen and not menu.is_open())
end)

local SIGNS = game.define("lib:menu", "signs", { items = { { label = "a" }, { label = "b" } }, choose = take,
  focused = function(item, player) take({ label = "at " .. item.label }, player) end })

test("a player's menu lies in their part of a split screen", function(t)
  t.restart { players = 2 }
  require("camera").split()
  game.camera { x = 319 } -- So that places on the field are places in the view.
  open(t, SIGNS, { player = 2 })
  click(t, 500, 365)
  t.equal(state.taken, {})
  click(t, 900, 365)
  t.equal(state.taken, { "at b2", "b2" })
end)

test("a menu stays where it is when the one beside it closes", function(t)
  t.restart { players = 2 }
  menu.open(SIGNS, { player = 1 })
  open(t, SIGNS, { player = 2 })
  press(t, "choose", 1)
  click(t, 1200, 365)
  t.equal(state.taken, { "a1", "at b2", "b2" })
end)
