-- The whole API under random and wrong arguments. MONKEY_SEEDS=1000 runs it for longer.
local h = require "harness"

h.case("nothing crashes, nothing infinite gets in, and a restore changes nothing", function()
  local seeds, played, output = tonumber(os.getenv "MONKEY_SEEDS") or 6, 0, ""
  for seed = 1, seeds do
    local function run(...)
      return h.rubble("run", h.source .. "/tests/monkey", "--set", "monkey.load_seed=" .. seed, "--seed", seed,
        "--players", 2, "--autopilot", "--json", ...)
    end
    local first = run("--ticks", 50, "--save", "save", "--screenshot", "frame.png")
    -- Random declarations may add up to a game that is refused, with a place and a cause.
    if first.status == 1 and first.err:find "^monkey/init.lua:%d+: " and not first.err:find "finite" then
      h.status(first, 1)
    else
      h.status(first, 0)
      local straight = h.status(run("--ticks", 100), 0).out
      h.equal(h.status(run("--load", "save", "--ticks", 50), 0).out, straight)
      played, output = played + 1, output .. straight
    end
  end
  h.equal(played > seeds / 2, true)
  h.contains(output, "game.spawn", "game.ray", "game.bounce", "game.burst", "game.after", "game.press",
    "entity:tag", "set", "game.camera", "game.to_field", "game.in_view", "game.freeze", "game.modify", "game.read",
    "game.autopilot", "game.view_pointer")
end)

h.finish()
