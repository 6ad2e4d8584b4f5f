-- A mod that passes `check` repeats. RUBBLE_SEEDS=1500 tries more of them.
local h = require "harness"
local small_mods = require "cli.small_mods"

local TICKS = 130

local function assert_restores_agree(mod, seed)
  local straight = h.hash(mod, "--ticks", TICKS)
  for _, tick in ipairs { 0, math.random(40), math.random(TICKS - 1) } do
    h.ok("run", mod, "--ticks", tick, "--save", "s")
    local restored = h.hash(mod, "--load", "s", "--ticks", TICKS - tick)
    assert(restored == straight, ("seed %d differs when restored at tick %d"):format(seed, tick))
  end
end

h.case("for a small mod, either every restore agrees or check names the line", function()
  local repeated, named = 0, 0
  for seed = 1, tonumber(os.getenv "RUBBLE_SEEDS") or 60 do
    local files, unwise = small_mods.make(seed)
    local mod = h.mod("g", files)
    local result = h.rubble("check", mod, "--ticks", TICKS)
    if result.status == 0 then
      assert_restores_agree(mod, seed)
      repeated = repeated + 1
    else
      assert(unwise and h.status(result, 1).err:find "^g/%a+%.lua:%d+: ", ("seed %d: %s"):format(seed, result.err))
      named = named + 1
    end
  end
  print(("%d repeated, and check named a line in %d"):format(repeated, named))
  assert(repeated > named and named > 0)
end)

h.case("a required file is told its name, and the standard libraries can be required", function()
  h.equal(h.ok("run", "--ticks", 1, h.mod("m", {
    ["init.lua"] = [[require "a.b" print(require "string" == string, require "math", ...)
      game.on("tick", function() require "c/init" end)]],
    ["a/b.lua"] = "print(...)", ["c/init.lua"] = "print(...)", ["math.lua"] = "return 'mine'",
  })).out, "a.b\tm/a/b.lua\ntrue\tmine\nc\tm/c/init.lua\n")
end)

h.case("each mod has the string methods that it adds", function()
  local function adding(id)
    return h.mod(id, ([[function string.who() return %q end
      game.on("start", function() print((""):who()) end)]]):format(id))
  end
  h.equal(h.ok("run", "--ticks", 0, adding "a", adding "b", h.mod("c", "print(('').who)")).out, "nil\na\nb\n")
end)

h.finish()
