-- Joins the cards' stats and hooks to the rules and events of the default game.
local deck = require "deck"
local players = require "asteroids:players"

local COMBO_PATIENCE, REENTRY_GRACE, SAVED_GRACE = 2.5, 1, 1.5

---@param ship Entity
---@return table<string, number>
local function stats(ship) return deck.hand(ship.data.player).stats end

---@param entity Entity?
---@return Entity?
local function ship_behind(entity)
  local player = players.owner(entity)
  return player and players.ship(player)
end

-- Tapping is no faster than holding, or the rate of fire would mean nothing.
game.wrap("asteroids:gun", function(inner, args)
  local ship, gun = args.ship, inner(args)
  if not gun or game.time < (ship.data.next_volley or 0) then return nil end
  gun.cooldown = gun.cooldown / (stats(ship).rate * deck.product(ship, "haste"))
  ship.data.next_volley = game.time + gun.cooldown - game.dt
  return gun
end)

game.wrap("asteroids:fire", function(inner, args)
  local ship, shot = args.ship, inner(args)
  if args.extra or not ship.alive then return shot end
  ship.data.volleys = (ship.data.volleys or 0) + 1
  deck.tell(ship, "volley", ship.data.volleys)
  return shot
end)

-- Passes every shot through its owner's cards.
game.on("asteroids:fired", "arm_shot", function(ship, shot)
  if not shot.alive then return end
  local own = stats(ship)
  shot.vx, shot.vy, shot.scale = shot.vx * own.speed, shot.vy * own.speed, shot.scale * own.size
  shot.life, shot.data.forgiven, shot.data.born = shot.life * own.range / own.speed, true, game.time
  deck.tell(ship, "fired", shot)
end)

game.wrap("asteroids:play_fire", function(inner, ship, shot)
  if not shot.data.extra then inner(ship, shot) end
end)

game.wrap("asteroids:turn_ship", function(inner, args)
  args.amount = args.amount * stats(args.ship).turn
  return inner(args)
end)

game.wrap("asteroids:move_ship", function(inner, args)
  local own = stats(args.ship)
  args.amount = args.amount * own.thrust
  inner(args)
  args.ship.drag = args.ship.drag * own.drag
end)

game.wrap("asteroids:points", function(inner, args)
  return math.floor((inner(args) or 0) * deck.hand(args.player).stats.points)
end)

---@param ship Entity
---@return boolean
local function is_saved(ship)
  if game.call("asteroids:protected", { target = ship }) then return false end
  for _, name in ipairs(deck.with(ship, "saves")) do
    if deck.card(name).saves(ship) then
      game.call("asteroids:grant_grace", { ship = ship, seconds = SAVED_GRACE })
      game.call("asteroids:popup", { text = deck.card(name).label:upper(), x = ship.x, y = ship.y - 44, size = 14 })
      game.shake(6)
      return true
    end
  end
  return false
end

game.wrap("asteroids:damage", function(inner, args)
  local target = args.target
  if not target.alive then return false end
  if target:has("ship") then return not is_saved(target) and inner(args) end
  local ship = ship_behind(args.by)
  if ship then args.amount = (args.amount or 1) * stats(ship).damage * deck.product(ship, "power", target, args.by) end
  return inner(args)
end)

-- Calls `hit`.
game.on("asteroids:shot_hit", "tell_hit", function(shot, target)
  local ship = ship_behind(shot)
  if not ship then return end
  ship.data.last_hit = game.time
  for _, name in ipairs(deck.with(ship, "hit")) do
    if target.alive and shot.alive then deck.card(name).hit(ship, shot, target) end
  end
end)

-- Calls `missed`.
game.on("destroy", "tell_missed", function(shot)
  if shot:has("bullet") and not shot.data.landed then deck.tell(ship_behind(shot), "missed", shot) end
end)

-- Calls `kill` or `lost`.
game.on("asteroids:destroyed", "tell_kill", function(target, by)
  if target:has("ship") then return deck.tell(target, "lost") end
  deck.tell(ship_behind(by), "kill", target)
end)

-- Calls `deflected`.
game.on("asteroids:deflected", "tell_deflected", function(target, by)
  if target:has("ship") and by and by.alive then deck.tell(target, "deflected", by) end
end)

-- Calls `jumped`.
game.on("asteroids:jumped", "tell_jumped", function(ship) deck.tell(ship, "jumped") end)

-- Calls `reentered`. The field is crowded, so a ship comes back shielded.
game.on("asteroids:reentered", "tell_reentered", function(ship)
  game.call("asteroids:grant_grace", { ship = ship, seconds = REENTRY_GRACE })
  deck.tell(ship, "reentered")
end)

-- Calls `wave`.
game.on("asteroids:wave_started", "tell_wave", function()
  for ship in game.each("ship") do deck.tell(ship, "wave") end
end)

-- Calls `tick` and `pulse`.
game.on("tick", "run_cards", function(dt)
  for ship in game.each("ship") do
    if not ship:has("away") then
      deck.tell(ship, "tick", dt)
      for _, name in ipairs(deck.with(ship, "pulse")) do
        local card = deck.card(name)
        if ship.alive and game.time % card.every < dt then card.pulse(ship) end
      end
    end
  end
end)

-- Misses are free here. The combo drains instead, while nothing is being hit.
game.on("tick", "drain_combos", function()
  if game.tick % 10 ~= 0 or game.count("rock") + game.count("enemy") == 0 then return end
  for ship in game.each("ship") do
    local player = players.get(ship.data.player)
    if player and game.time - (ship.data.last_hit or 0) > COMBO_PATIENCE then
      player.streak = math.max(0, player.streak - 1)
    end
  end
end)

---@param ship Entity?
local function refit(ship)
  if not ship then return end
  for _, name in ipairs(deck.hand(ship.data.player).cards) do
    if deck.card(name).shape then ship.polygon = deck.card(name).shape end
  end
  ship.scale = stats(ship).scale
end

-- Gives a new ship its hull.
game.on("asteroids:launched", "fit_ship", refit)

-- A card may change the hull.
game.on("card_taken", "refit_ship", function(player) refit(players.ship(player)) end)
