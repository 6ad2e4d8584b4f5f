-- The default game's pilot, taught to leave the beams that it notices, to revive its partners, and to use the shield
-- and hyperspace that its cards reward.
local autopilot = require "asteroids:autopilot"
local choose = require "lib:choose"
local deck = require "deck"
local players = require "asteroids:players"
local steer = require "lib:steer"
local verdicts = require "hazards.verdicts"

---@param player integer
---@param family string
---@return boolean
local function has_family(player, family)
  for _, name in ipairs(deck.hand(player).cards) do
    if deck.card(name).family == family then return true end
  end
  return false
end

game.wrap("asteroids:fly_autopilot", function(inner, player)
  local ship = players.ship(player)
  if not ship or game.frozen then return end
  for verdict in game.each("voyage:verdict") do
    if verdicts.covers(verdict, ship) and choose.seeded(verdict.id, player) < game.get("autopilot.attention") then
      if autopilot.turn_to(ship, verdict.angle + math.pi / 2) < 1 then game.press("thrust") end
      if verdict.life < 0.15 then game.press("shield") end
      return
    end
  end
  local beacon, gap = game.nearest("voyage:beacon", ship)
  if beacon and gap > 60 and not (game.nearest("rock", ship, 130) or game.nearest("enemy", ship, 160)) then
    local off = autopilot.turn_to(ship, steer.bearing(ship, beacon))
    if off < 0.4 and steer.speed(ship) < math.min(gap, 180) then game.press("thrust") end
    return
  end
  inner(player)
  if game.nearest("enemy", ship, 260) or game.nearest("rock", ship, 200) then game.press("fire") end
  local close = game.nearest("enemy", ship, 75) or game.nearest("enemy_shot", ship, 60)
  if not close or ship.data.shielded and ship.data.grace > 0 then return end
  if game.tick % 20 == 0 and has_family(player, "jump") then game.press("hyperspace") end
  if (ship.data.shield_energy or 1) > 0.5 and has_family(player, "shield") then game.press("shield") end
end)
