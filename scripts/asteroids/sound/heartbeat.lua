-- Two low notes that quicken as a wave goes on. They are heard only without music, whose beat they would cross.
local vector = require "lib:vector"
local waves = require "waves.current"

local tune = game.tunables("heartbeat", {
  slowest = { default = 1, min = 0.05, max = 5, help = "Seconds between beats as a wave begins" },
  fastest = { default = 0.27, min = 0.05, max = 5, help = "Seconds between beats at their quickest" },
  time = { default = 45, min = 1, max = 600, help = "Seconds that it takes to get there" },
})

local state = game.state()

game.define("event", "beat_due", { help = "(high) It is time for the heartbeat's high or low note." })

-- Starts the heartbeat slow for each wave.
game.on("wave_started", "start_heartbeat", function()
  if state.beat_timer then state.beat_timer:cancel() end
  state.beat_timer = game.after(tune.slowest, "beat_due", true)
end)

-- Plays one beat, and waits a little less for the next.
game.on("beat_due", "heartbeat", function(high)
  local wave = waves.current()
  if wave.cleared or game.over then return end
  if not game.call("track") then game.sound(high and "beat_high" or "beat_low") end
  local urgency = wave.boss_sent and 1 or math.min(1, (game.time - wave.started) / tune.time)
  state.beat_timer = game.after(vector.lerp(tune.slowest, tune.fastest, urgency), "beat_due", not high)
end)
