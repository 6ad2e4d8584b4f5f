-- Notices and slow motion from outside. tests/unit/shell/show_test.c has them in a window.
local h = require "harness"

local function printed(init, ticks)
  return h.ok("run", h.game("show", init), "--ticks", ticks, "--screenshot", "shot.png").out
end

local function refuses(event, code, ...)
  local init = ("\ngame.on('%s', function() %s end)"):format(event, code)
  local result = h.rubble("run", h.game("show", init), "--ticks", 1, "--screenshot", "shot.png")
  h.contains(h.status(result, 1).err, "show/init.lua:2:", ...)
end

h.case("draw gets a notice's values and age, until it is over", function()
  local init = [[
    game.on("tick", function()
      if game.tick == 1 then game.notice("hit", 1, { x = 3, share = 0.5, big = true, color = "#f00" }) end
    end)
    game.on("draw", function()
      for _, hit in ipairs(game.notices "show:hit") do print(hit.x, hit.share, hit.big, hit.color, hit.age) end
      print(#game.notices "hit" .. " hits, " .. #game.notices "other:hit" .. " others")
    end)]]
  h.contains(printed(init, 30), "3\t0.5\ttrue\t#f00\t0.5", "1 hits, 0 others")
  h.contains(printed(init, 60), "0 hits")
end)

h.case("a flood of notices keeps the newest, and spares other names", function()
  local init = [[
    game.on("start", function() game.notice("rare", 9) end)
    game.on("tick", function() for n = 1, 5000 do game.notice("common", 9, { n = n }) end end)
    game.on("draw", function()
      local common = game.notices "common"
      print(#game.notices "rare", #common, common[#common].n)
    end)]]
  h.contains(printed(init, 3), "1\t32\t1024")
  h.contains(printed([[
    game.on("tick", function() for n = 1, 300 do game.notice("n" .. n, 9) end end)
    game.on("draw", function() print(#game.notices "n44", #game.notices "n45") end)]], 1), "0\t1")
end)

h.case("neither a notice nor slow motion is state", function()
  local function hash(code)
    return h.hash(h.game("show", "game.on('tick', function() " .. code .. " end)"), "--ticks", 9)
  end
  h.equal(hash "game.notice('a', 1, { x = 1 }) game.slow_motion(0.1, 1, 0.5)", hash "")
end)

h.case("slow motion does not stop a benchmark", function()
  local game = h.game("show", "game.on('tick', function() game.slow_motion(0.1, 1, 0.5) end)")
  local command = h.command("bench", "frames", game, "--count", 240, "--ticks", 3)
  h.contains(h.status(h.shell("SDL_VIDEODRIVER=dummy RUBBLE_PRESENT=software " .. command), 0).out, '"samples":3')
end)

h.case("mistakes are named", function()
  refuses("tick", "game.notices 'a'", "game.notices works only while drawing")
  refuses("tick", "game.comfort()", "game.comfort works only while drawing")
  refuses("draw", "game.notice('a', 1)", "game.notice", "do it in 'tick'")
  refuses("draw", "game.slow_motion(0.5, 1)", "game.slow_motion", "do it in 'tick'")
  refuses("tick", "game.notice('a', 61)", "'seconds'", "60")
  refuses("tick", "game.notice('a', 1, { at = {} })", "'at'", "a number, a boolean or a short string")
  refuses("tick", "game.notice('a', 1, { 5 })", "a value's name")
  refuses("tick", "game.notice('a', 1, { age = 1 })", "'age' is filled in")
  refuses("tick", "game.notice('a', 1, { text = ('x'):rep(32) })", "'text' is longer than the limit of 31 bytes")
  refuses("tick", "game.notice('a', 1, { a=1, b=1, c=1, d=1, e=1, f=1, g=1, h=1, i=1 })", "the limit is 8")
  refuses("tick", "game.slow_motion(0, 1)", "'speed'", "0.05")
  refuses("tick", "game.slow_motion(0.5, 6)", "'seconds'")
  refuses("tick", "game.slow_motion(0.5, 1, 1)", "'hold'")
end)

h.finish()
