-- Declaring a ghost, and what `rubble check` finds in one.
local h = require "harness"

local ABOUT = 'game.about { ghost_report = "report.lua" }\nstate = game.state { n = 0 }\n'

local function check(code, report)
  local game = h.game("g", ABOUT .. code)
  h.write("g/report.lua", report)
  return h.rubble("check", game, "--ticks", 40)
end

h.case("the report must be a Lua file of the mod", function()
  for name, says in pairs { ["report"] = "Lua files", ["lib:hud.lua"] = "Lua files", ["gone.lua"] = "gone.lua" } do
    local game = h.game("g", ("game.about { ghost_report = %q }"):format(name))
    h.contains(h.fails("run", game, "--ticks", 1).err, "g/init.lua:1: ", says)
  end
end)

h.case("outside a race there is no ghost, and ticks cannot ask", function()
  local game = h.game("g", "game.on('draw', function() print(game.ghost()) end)")
  h.contains(h.ok("run", game, "--ticks", 1, "--screenshot", "frame.png").out, "nil")
  game = h.game("g", "game.on('tick', function() game.ghost() end)")
  h.contains(h.fails("run", game, "--ticks", 1).err, "game.ghost works only while drawing")
end)

h.case("check runs the report, and draws with it", function()
  h.status(check("", "return { score = state.n }"), 0)
  h.contains(h.status(check("", "\nreturn { score = state.m + 1 }"), 1).err, "g/report.lua:2: ")
  h.contains(h.status(check("", "\nstate.n = state.n + 1\nreturn { score = 0 }"), 1).err, "state is written")
  local drawing = "game.on('draw', function() if game.ghost() then error(game.ghost().report.word) end end)"
  h.contains(h.status(check(drawing, "return { score = 0, word = 'boo' }"), 1).err, "g/init.lua:3: boo")
end)

h.finish()
