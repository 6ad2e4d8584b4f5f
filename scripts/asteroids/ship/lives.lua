-- Losing a ship, getting the next, and the end of the game.
local players = require "players"
local waves = require "waves.current"

local tune = game.tunables("lives", {
  start = { default = 3, min = 1, max = 999, integer = true, help = "Ships at the start" },
  every = { default = 15000, min = 0, max = 1000000, integer = true, help = "Points for an extra ship; 0 for none" },
  dearer = { default = 1, min = 0, max = 10, help = "How much more each costs than the last, as a share of `every`" },
  delay = { default = 1, min = 0, max = 30, help = "Seconds until the next ship" },
  grace = { default = 3, min = 0, max = 60, help = "Seconds that a new ship is shielded" },
  rejoin = { default = true, help = "A player who is out gets one ship when their partner reaches the next wave" },
})

game.define("event", "respawn_due", { help = "(player) The wait after losing a ship is over." })

-- Where the next ship of `player` starts, as `{ x, y }`. It is asked on every tick until it gives a place.
game.rule("place_ship", function(args)
  return { x = game.width / 2 + 90 * (args.player - (game.players + 1) / 2), y = game.height / 2 }
end)

-- Puts a new ship for `player` at `x`, `y`, and returns it.
game.rule("launch_ship", function(args)
  local color = args.player > 1 and players.color(args.player) or nil
  local ship = game.spawn("ship", { x = args.x, y = args.y, color = color, data = { player = args.player } })
  if not ship.alive then return ship end
  game.call("grant_grace", { ship = ship, seconds = tune.grace })
  game.emit("launched", ship)
  return ship
end)

local function launch_waiting()
  for number, player in ipairs(players.all()) do
    if player.waiting and players.ship(number) then player.waiting = false end
    local place = player.waiting and game.call("place_ship", { player = number })
    if place then
      player.waiting = false
      game.call("launch_ship", { player = number, x = place.x, y = place.y })
    end
  end
end

-- Launches each player's first ship.
game.on("start", "launch_first_ships", launch_waiting)

-- Launches a ship for each player who is due one.
game.on("late", "launch_next_ships", launch_waiting)

-- Takes a life when a player's last ship on the field goes, however it went.
game.on("destroy", "lose_life", function(entity)
  if not entity:has("ship") then return end
  local player = players.get(entity.data.player or 1)
  if not player or player.lives == 0 then return end
  for ship in game.each("ship") do
    if ship ~= entity and (ship.data.player or 1) == player.number then return end
  end
  player.lives = player.lives - 1
  game.after(tune.delay, "respawn_due", player.number)
end)

-- Queues the player's next ship, or ends the game when nobody has one.
game.on("respawn_due", "respawn", function(number)
  local scores, lives = {}, 0
  for index, player in ipairs(players.all()) do
    if index == number then player.waiting = player.lives > 0 end
    scores[index], lives = player.score, lives + player.lives
  end
  if lives == 0 then game.finish { scores = scores, summary = "Wave " .. waves.current().number } end
end)

-- Brings a player who is out back in, so that nobody watches for long.
game.on("wave_started", "rejoin", function()
  local lives = 0
  for _, player in ipairs(players.all()) do lives = lives + player.lives end
  if not tune.rejoin or lives == 0 or game.over then return end
  for _, player in ipairs(players.all()) do
    if player.lives == 0 then player.lives, player.waiting = 1, true end
  end
end)

---How many extra ships a score is worth in all: the whole n with n + dearer * n * (n - 1) / 2 <= score / every.
---@param score number
---@return number
local function ships_worth(score)
  local steps, dearer = math.max(0, score) / tune.every, tune.dearer
  if dearer == 0 then return steps // 1 end
  local first = 1 - dearer / 2
  return ((math.sqrt(first * first + 2 * dearer * steps) - first) / dearer + 1e-9) // 1
end

-- Gives `player` the ships earned as the score went `from` one value `to` another.
game.rule("earn_lives", function(args)
  local player = players.get(args.player)
  if not player or tune.every == 0 or player.lives == 0 then return end
  local earned = math.floor(math.min(ships_worth(args.to) - ships_worth(args.from), 999))
  if earned <= 0 then return end
  player.lives = player.lives + earned
  game.emit("life_gained", args.player)
end)
