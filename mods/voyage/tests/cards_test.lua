-- Each card does what it says.
local deck = require "deck"
local players = require "asteroids:players"
local powerups = require "lib:powerups"
local rocks = require "asteroids:rocks.rock"
local steer = require "lib:steer"

game.define("entity", "dummy", { tags = { "enemy" }, polygon = { 12, 12, -12, 12, -12, -12, 12, -12 }, mass = 1e6 })
game.remove("rule", "direct")
game.remove("rule", "toughen")
game.remove("rule", "open_wave")
game.remove("rule", "asteroids:end_wave")

local X, Y, HP = 300, 360, 1000

local function dummy(dx, dy, hp) return game.spawn("dummy", { x = X + dx, y = Y + dy, data = { hp = hp or HP } }) end
local function rock(dx, dy, size) return rocks.spawn { x = X + dx, y = Y + dy, size = size } end
local function taken(target) return HP - target.data.hp end
local function shots() return game.count("bullet") end
local function fire(ship) return game.call("asteroids:fire", { ship = ship }) end
local function hurt(target, by) return game.call("asteroids:damage", { target = target, by = by }) end
local function jump(ship) game.call("asteroids:hyperspace", { ship = ship }) end
local function threat(dx, vx) return game.spawn("asteroids:enemy_shot", { x = X + dx, y = Y, vx = vx }) end
local function lives() return players.get(1).lives end

local function volleys(ship, count)
  for _ = 1, count do fire(ship) end
  return shots()
end

-- In four seconds, against the twenty of a plain gun.
local function rate(t, ship)
  local before = ship.data.volleys or 0
  t.hold "fire"
  t.step(240)
  t.release "fire"
  return (ship.data.volleys - before) / 20
end

local function blow(ship, target)
  local before = target.data.hp
  hurt(target, ship)
  return before - target.data.hp
end

local function shoot(t, ship, ticks)
  local shot = fire(ship)
  t.step(ticks or 30)
  return shot
end

local CHECKS = {}

function CHECKS.dart(t, ship) t.near(rate(t, ship), 1.15, 0.08) end
function CHECKS.anvil(t, ship) t.equal(volleys(ship, 1), 5) end
function CHECKS.trident(t, ship) t.equal(volleys(ship, 1), 3) end
function CHECKS.broadside(t, ship) t.equal({ volleys(ship, 2), volleys(ship, 1) }, { 2, 9 }) end
function CHECKS.starburst(t, ship) t.equal({ volleys(ship, 9), volleys(ship, 1) }, { 9, 22 }) end
function CHECKS.hummingbird(t, ship) t.near(ship.scale, 0.67, 0.001) end

function CHECKS.needle(t, ship)
  local line = { dummy(100, 0), dummy(200, 0), dummy(300, 0), dummy(400, 0) }
  shoot(t, ship)
  t.near(taken(line[3]), 1.8)
  t.equal(taken(line[4]), 0)
end

function CHECKS.drill(t, ship)
  local line = { dummy(100, 0), dummy(200, 0), dummy(300, 0), dummy(400, 0) }
  shoot(t, ship, 50)
  t.equal({ taken(line[3]), taken(line[4]) }, { 1, 0 })
end

function CHECKS.tail_gun(t, ship)
  local behind = dummy(-80, 0)
  shoot(t, ship)
  t.equal(taken(behind), 2)
end

function CHECKS.railgun(t, ship)
  local near, far, aside = dummy(100, 0), dummy(550, 0), dummy(200, 80)
  volleys(ship, 5)
  t.equal({ taken(near), taken(far), taken(aside) }, { 3, 3, 0 })
end

function CHECKS.flywheel(t, ship)
  t.near(rate(t, ship), 1, 0.06)
  players.get(1).streak = 49
  t.near(rate(t, ship), 1.8, 0.15)
end

function CHECKS.anchor(t, ship)
  t.near(rate(t, ship), 1.8, 0.15)
  t.hold "thrust"
  t.step(30)
  t.near(rate(t, ship), 1, 0.06)
end

function CHECKS.slugs(t, ship)
  local target = dummy(100, 0)
  shoot(t, ship)
  t.equal({ taken(target), target.vx > 0 }, { 2, true })
end

function CHECKS.ricochet(t, ship)
  local first, second = dummy(100, 0), dummy(80, 150)
  shoot(t, ship, 40)
  t.equal({ taken(first), taken(second) }, { 1, 1 })
end

function CHECKS.fission(t, ship)
  local target = rock(150, 0, "small")
  fire(ship)
  t.step_until(function() return not target.alive end, 30)
  t.equal(shots(), 2)
end

function CHECKS.chain_lightning(t, ship)
  local other = dummy(100, 0) and dummy(100, 120)
  for _ = 1, 30 do shoot(t, ship, 10) end
  t.near(taken(other), 10, 7)
end

function CHECKS.warheads(t, ship)
  local other = dummy(100, 0) and dummy(100, 60)
  for _ = 1, 40 do shoot(t, ship, 10) end
  t.near(taken(other) / 1.5, 10, 7)
end

function CHECKS.bloodhound(t, ship)
  local aside = dummy(260, 50)
  shoot(t, ship)
  t.equal(taken(aside), 1)
end

function CHECKS.flak(t, ship)
  local aside = dummy(560, 45)
  shoot(t, ship, 90)
  t.equal(taken(aside), 1)
end

function CHECKS.boomerang(t, ship)
  shoot(t, ship, 40)
  local late = dummy(200, 0)
  t.step(60)
  t.equal(taken(late), 2)
end

function CHECKS.frost(t, ship)
  local other = dummy(100, 0) and dummy(100, 60)
  shoot(t, ship)
  t.near(other.time_scale, 0.4)
  t.step(180)
  t.equal(other.time_scale, 1)
end

function CHECKS.wildfire(t, ship)
  local target = dummy(100, 0)
  shoot(t, ship, 120)
  t.equal(taken(target), 4)
end

function CHECKS.long_shot(t, ship)
  local far = dummy(700, 0)
  shoot(t, ship, 70)
  t.equal(taken(far), 3)
end

function CHECKS.eraser(t, ship)
  local theirs = threat(200, 0)
  shoot(t, ship)
  t.ok(not theirs.alive)
end

function CHECKS.ambush(t, ship)
  local target = dummy(100, 0)
  t.equal({ blow(ship, target), blow(ship, target) }, { 4, 1 })
end

function CHECKS.giant_killer(t, ship)
  local target = dummy(100, 0)
  t.near(blow(ship, target), 1.34)
  target:tag("boss")
  t.near(blow(ship, target), 1.8)
end

function CHECKS.tractor_beam(t, ship)
  local small, large = rock(150, 0, "small"), rock(-200, 0, "large")
  t.step(130)
  t.equal({ small.alive, large.alive, game.count("voyage:moon") }, { false, true, 1 })
  t.near(game.distance(ship, game.first("voyage:moon")), 74, 1)
end

local function harms(dx, ticks)
  return function(t)
    local target = dummy(dx, 0)
    t.step(ticks)
    t.ok(taken(target) > 0)
  end
end

CHECKS.wingmate, CHECKS.blades, CHECKS.minefield = harms(-250, 90), harms(56, 90), harms(-70, 600)
CHECKS.missiles, CHECKS.tesla_coil, CHECKS.pulsar = harms(170, 420), harms(-140, 60), harms(-150, 340)

function CHECKS.turncoats(t, ship)
  for _ = 1, 40 do hurt(dummy(400, 0, 1), ship) end
  t.equal(game.count("voyage:turncoat"), 4)
  harms(-250, 60)(t)
  t.step(12 * 60)
  t.equal(game.count("voyage:turncoat"), 0)
end

function CHECKS.afterburner(t)
  t.step(30)
  t.equal(shots(), 0)
  t.hold "thrust"
  harms(-70, 40)(t)
end

function CHECKS.plating(t, ship)
  t.ok(not hurt(ship))
  t.step(100)
  game.emit("asteroids:wave_started", 1)
  t.ok(not hurt(ship), "a new sector mends it")
  ship.data.shielded = false
  t.ok(hurt(ship))
end

local function saves_once(t, ship)
  t.ok(not hurt(ship))
  t.step(120)
  t.ok(hurt(ship))
end

CHECKS.reflex, CHECKS.ejector = saves_once, saves_once

function CHECKS.shipyard(t, ship)
  local boss = dummy(100, 0, 1)
  t.equal(lives(), game.get("lives.start") + 1)
  boss:tag("boss")
  hurt(boss, ship)
  t.equal(lives(), game.get("lives.start") + 2)
end

function CHECKS.salvage(t, ship)
  deck.tell(ship, "wave")
  t.equal(game.count("powerup"), 1)
  t.step(90)
  t.equal(game.count("powerup"), 0)
end

function CHECKS.vengeance(t, ship)
  local far = dummy(500, 200)
  hurt(ship)
  t.step(90)
  t.ok(taken(far) >= 10)
  t.near(blow(players.ship(1), far), 1.2)
end

function CHECKS.treacle(t)
  local near, far = threat(80, 0), threat(200, 0)
  t.step(10)
  t.near(near.time_scale, 0.4)
  t.equal(far.time_scale, 1)
end

function CHECKS.powder_keg(t, ship)
  local bystander = dummy(300, 120)
  hurt(rock(300, 0, "large"), ship)
  t.step(30)
  t.equal(taken(bystander), 3)
end

function CHECKS.mirror(t)
  local shooter = dummy(-200, 0)
  t.hold "shield"
  threat(60, -200)
  t.step(50)
  t.ok(taken(shooter) >= 2)
end

function CHECKS.battering_ram(t, ship)
  local target = dummy(50, 0)
  t.hold "shield"
  ship.vx = 200
  t.step(20)
  t.equal({ ship.alive, taken(target) }, { true, 8 })
end

function CHECKS.siphon(t, ship)
  ship.data.shield_energy = 0.5
  hurt(rock(200, 0, "small"), ship)
  t.ok(ship.data.shield_energy > 0.52)
end

function CHECKS.discharge(t)
  local target = dummy(200, 0)
  t.hold "shield"
  t.step(60)
  t.equal(taken(target), 0)
  t.release "shield"
  t.step(40)
  t.equal(taken(target), 3)
end

function CHECKS.repulsor(t, ship)
  threat(130, -150)
  t.step(120)
  t.ok(ship.alive)
end

function CHECKS.prism(t)
  t.step(20)
  t.equal(shots(), 0)
  t.hold "shield"
  t.step(20)
  t.ok(shots() >= 9)
end

function CHECKS.singularity(t, ship)
  local target = rock(200, 0, "small")
  jump(ship)
  ship.x, ship.y = X + 600, Y
  t.step(120)
  t.ok(not target.alive and ship.alive)
end

function CHECKS.thunderclap(t, ship)
  jump(ship)
  ship.x, ship.y = X, Y
  harms(220, 60)(t)
end

function CHECKS.blink(t, ship)
  local between = dummy(140, 0)
  jump(ship)
  t.step(30)
  t.equal({ ship.x, ship.y, taken(between) }, { X + 280, Y, 8 })
  t.near(ship.data.next_jump - game.time, 2, 0.2)
end

function CHECKS.echo(t, ship)
  jump(ship)
  harms(-200, 60)(t)
end

function CHECKS.stasis(t, ship)
  jump(ship)
  t.step(30)
  t.ok(powerups.active(ship, "asteroids:slow_time"))
end

function CHECKS.quartering(t, ship)
  hurt(rock(200, 0, "large"), ship)
  t.equal({ game.count("rock"), players.get(1).score }, { 4, 2 * game.get("score.large") })
end

function CHECKS.glass_cannon(t, ship)
  t.step(5)
  t.near(ship.data.shield_energy, 1 / 3)
  t.equal(blow(ship, dummy(100, 0)), 2)
end

function CHECKS.blood_price(t) t.equal({ lives(), deck.hand(1).owed }, { game.get("lives.start") - 1, 2 }) end

function CHECKS.hornets_nest(t, ship)
  t.near(rate(t, ship), 1.67, 0.12)
  local lull = game.get("voyage.lull")
  game.modify("voyage.lull", "hornets_nest", nil)
  t.near(game.get("voyage.lull") / lull, 1.5)
end

function CHECKS.rush_hour(t)
  local fast = rock(200, 0, "large")
  t.equal(lives(), game.get("lives.start") + 2)
  for _ = 1, 20 do
    game.call("asteroids:launch_rock", { rock = fast })
    t.ok(steer.speed(fast) >= 60)
  end
end

function CHECKS.recoil(t, ship) t.equal({ volleys(ship, 1), ship.vx < 0 }, { 2, true }) end

function CHECKS.last_words(t, ship)
  hurt(dummy(200, 0, 1), ship)
  t.equal({ shots(), game.count("enemy_shot") }, { 1, 1 })
end

for _, name in ipairs(game.defined "card") do
  local card, short = deck.card(name), name:match "^voyage:(.*)"
  if short then
    test(card.label .. ": " .. card.text, function(t)
      t.ok(card.icon[1] or card.shape, "it has an icon")
      t.ok(card.code:find(card.text, 1, true), "it has its own code")
      t.set("powerup.chance", 0)
      local ship = game.spawn("asteroids:ship", { x = X, y = Y, angle = 0 })
      game.call("give", { player = 1, card = name })
      CHECKS[short](t, ship)
    end)
  end
end
