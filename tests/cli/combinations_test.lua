-- Any two bundled mods of the default game either play together, each to visible effect, or say that they conflict.
local h = require "harness"

local MODS = { "classic", "arcade", "astronaut", "workstation", "mayhem", "black_hole", "meteors" }
local CONFLICTS = {
  ["classic arcade"] = true, ["classic workstation"] = true, ["arcade astronaut"] = true,
  ["arcade workstation"] = true, ["astronaut workstation"] = true,
}

-- The autopilot plays, until each mod that is loaded has left its mark on the game.
local PROBE = [[
local players = require "asteroids:players"
local state = game.state { most_pieces = 0 }

game.wrap("asteroids:split", function(inner, args)
  local pieces = inner(args)
  state.most_pieces = math.max(state.most_pieces, #pieces)
  return pieces
end)

local function rock() return game.first("asteroids:rock") or { data = {} } end

local MARKS = {
  classic = function() return game.width == 800 and rock().alive and game.count("rock") == 3 end,
  arcade = function() return game.width == 1024 and rock().color == "#ffffff" end,
  astronaut = function() return rock().data.boulder and game.first("ship") and not game.first("ship").polygon end,
  workstation = function() return rock().mask and game.first("workstation:fireball") end,
  mayhem = function() return state.most_pieces >= 4 end,
  black_hole = function() return game.first("black_hole:hole") end,
  meteors = function() return game.first("meteors:meteor") end,
}

test("each mod shows", function(t)
  t.set("lives.start", 99)
  t.set("powerup.chance", 0.5)
  t.restart()
  t.autopilot()
  local unseen = {}
  for id in pairs(MARKS) do unseen[id] = game.has_mod(id) or nil end
  for _ = 1, 18000 do
    t.step()
    for id in pairs(unseen) do
      if MARKS[id]() then unseen[id] = nil end
    end
    if not next(unseen) and players.get(1).score > 0 then break end
  end
  t.equal(unseen, {})
  t.ok(players.get(1).score > 0)
end)
]]

local function play_together(...)
  h.contains(h.ok("test", h.mod("probe", { ["init.lua"] = "", ["tests/probe.lua"] = PROBE }), ...).out, "1 passed")
  h.ok("check", "--ticks", 120, ...)
end

for index, first in ipairs(MODS) do
  for other = index + 1, #MODS do
    local second = MODS[other]
    if CONFLICTS[first .. " " .. second] then
      h.case(("%s and %s say that they conflict, in either order"):format(first, second), function()
        h.contains(h.fails("run", first, second, "--ticks", 1).err, first, " conflicts with ", second .. " is left out")
        h.contains(h.fails("run", second, first, "--ticks", 1).err, second, " conflicts with ", first .. " is left out")
      end)
    else
      h.case(("%s and %s play together"):format(first, second), function() play_together(first, second) end)
    end
  end
end

h.case("classic, astronaut and the three small mods all play together", function()
  play_together("classic", "astronaut", "mayhem", "black_hole", "meteors")
end)

h.case("each small mod is under 40 lines", function()
  for _, id in ipairs { "mayhem", "black_hole", "meteors" } do
    local lines = tonumber(h.status(h.shell(("cat %s/mods/%s/*.lua | wc -l"):format(h.quote(h.source), id)), 0).out)
    assert(lines > 0 and lines < 40, id .. " has " .. lines)
  end
end)

h.finish()
