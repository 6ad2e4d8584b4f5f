local attempt = require "attempt"
local pilot = require "pilot"
local props = require "props"

local SHOTS, REACH = 3, 92

---@return boolean
local function is_quiet() return game.count("bullet") + game.count("asteroids:shockwave") == 0 end

---How many would go up with this one, if none moved.
---@param first Entity
---@return integer
local function crowd(first)
  local chain, seen = { first }, { [first] = true }
  for _, rock in ipairs(chain) do
    for _, other in ipairs(game.near("rock", rock, 0.9 * REACH)) do
      if not seen[other] then chain[#chain + 1], seen[other] = other, true end
    end
  end
  return #chain
end

game.define("challenges:challenge", "chain_reaction", {
  label = "Chain reaction", order = 7,
  text = "Three shots. Each ember sets off those near it, so wait for a crowd. They cannot hurt you.",
  controls = { "fire", "thrust" },
  modify = { ["split.pieces"] = { times = 0 }, ["rock.blast"] = { times = REACH / 70 } },
  measure = "count", noun = "EMBERS", medals = { 12, 22, 30 }, limit = 40,
  start = function() props.scatter(64, "medium", 45, "asteroids:ember") end,
  tick = function(run)
    if run.shots >= SHOTS and is_quiet() then attempt.stop() end
  end,
  destroyed = props.count,
  draw = function(run)
    for ship in game.each("ship") do
      for shot = 1, SHOTS - run.shots do
        game.draw.circle(ship.x + 12 * (shot - 2), ship.y + 30, 3, { fill = "#ffffff" })
      end
    end
  end,
  -- It sweeps round, and settles for less as time goes by.
  pilot = function(run, ship)
    pilot.face(ship, run.seconds)
    local rock = run.ticks % 12 == 0 and game.ray("rock", ship, ship.angle, 260)
    local wanted = 22 - 4 * run.shots - run.seconds / 2
    if rock and is_quiet() and crowd(rock) >= wanted then pilot.tap() end
  end,
})

---@return challenges.Run?
local function this_run()
  local challenge, now = attempt.current()
  return challenge and challenge.id == "challenges:chain_reaction" and now.run or nil
end

game.wrap("asteroids:gun", function(inner, args)
  local run, gun = this_run(), inner(args)
  if not (run and gun) then return gun end
  gun.repeats = false
  return run.shots < SHOTS and gun or nil
end)

game.wrap("asteroids:ram", function(inner, args) return not this_run() and inner(args) or nil end)
