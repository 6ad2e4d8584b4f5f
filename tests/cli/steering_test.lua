-- Preferences, `rubble:assist`, and twin sticks, whose actions exist only once they are chosen.
local h = require "harness"

local TWIN_STICKS = [[
  local players, vector = require "asteroids:players", require "lib:vector"
  test("one stick moves while the other aims and fires", function(t)
    t.restart { players = 2 }
    local first, second = players.ship(1), players.ship(2)
    for player = 1, 2 do
      t.hold("asteroids:move_down", player)
      t.hold("asteroids:aim_right", player)
    end
    t.step(40)
    t.near(vector.turn(second.angle, 0), 0, 0.02)
    t.ok(second.vy > 100 and math.abs(second.vx) < 1 and players.get(2).shots > 0)
    t.equal({ first.vx, first.vy, players.get(1).shots }, { 0, 0, 0 })
  end)
  test("sticks go by the screen when the camera is turned", function(t)
    t.restart { players = 2 }
    game.camera { angle = math.pi / 2 }
    local ship = players.ship(2)
    t.hold("asteroids:move_down", 2)
    local x, y = game.to_view(ship.x, ship.y)
    t.step(20)
    local later_x, later_y = game.to_view(ship.x, ship.y)
    t.ok(later_y > y + 10 and math.abs(later_x - x) < 1)
  end)]]

h.case("twin sticks are for the player who chose them", function()
  h.mod("twin", { ["mod.lua"] = "return { id = 'twin', depends = { 'asteroids' } }",
    ["init.lua"] = "game.set('asteroids:controls.steering2', 'twin_stick')", ["tests/twin_test.lua"] = TWIN_STICKS })
  h.ok("test", "./twin")
end)

h.case("the autopilot plays the same game whatever the player prefers", function()
  local function hash(...) return h.hash("--autopilot", "--seed", 3, "--ticks", 600, ...) end
  local usual = hash()
  h.equal(hash("--set", "asteroids:controls.steering=mouse", "--set", "asteroids:controls.auto_fire=true"), usual)
  h.equal(hash("--set", "asteroids:controls.steering=twin_stick"), usual)
end)

h.case("rubble:assist presses for people, but not while the game is frozen", function()
  local game = h.game("tiny", [[
    game.about { players = 2 }
    game.define("action", "go", {})
    game.on("rubble:assist", function(player) if player == 2 then game.press "go" end end)
    local function say() print(game.tick, game.input("go", 1), game.input("go", 2)) end
    game.on("tick", function() say() game.freeze(true) end)
    game.on("rubble:frozen", say)]])
  h.contains(h.ok("run", game, "--players", 2, "--ticks", 2).out, "1\tfalse\ttrue\n2\tfalse\tfalse\n")
  h.contains(h.ok("run", game, "--players", 2, "--ticks", 1, "--autopilot").out, "1\tfalse\tfalse\n")
end)

h.case("a preference cannot have scores of its own", function()
  local game = h.game("tiny",
    "game.options('tiny', { a = { default = true, preference = true, separate_scores = true } })")
  h.contains(h.fails("run", game, "--ticks", 1).err, "cannot have 'separate_scores'")
end)

h.finish()
