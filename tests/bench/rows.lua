-- What `./dev bench` measures. A group's commands each print JSON, and its `rows` gets their medians, in order.
-- A row has `ours` and may have an `other` to compare with. `least` bounds other / ours; `most` bounds ours / other,
-- or without an `other`, ours.
local RUBBLE = "../../build/rubble "
local BENCH, LOVE = RUBBLE .. "bench ", "love peers/love/"
local LUAJIT = "cd peers/luajit && luajit "
local WATCH = '"$SCRATCH/watch" '
local BUILD_WATCH = "g++ -O2 watch.cpp -o " .. WATCH

local function swarm_mod(ticks)
  return WATCH .. "start " .. RUBBLE .. "run ../../assets/bench --set bench.scene=contacts --set bench.count=10000"
    .. " --ticks " .. ticks
end

local function run_storm(ticks, flags)
  return ("%sstart %srun storm %s --ticks %d"):format(WATCH, RUBBLE, flags, ticks)
end

-- The most that a mod may have, with its init.lua.
local MANY_FILES = 'mkdir -p "$SCRATCH/many/data" && (cd "$SCRATCH/many" && : >init.lua'
  .. " && seq -f data/%g.txt 9999 | xargs touch) && sleep 3"

-- With the same wait, so that both have made their window and sound.
local function resting(keys, mod)
  local command = "{ sleep 2; xdotool mousemove 1920 1080 %s; sleep 1; } | %srest %s--play %s"
  return command:format(keys, WATCH, RUBBLE, mod or "")
end

local function at_most(label, ours, against, other, most)
  return { label, ours = ours.median_ms, against = against, other = other.median_ms, most = most }
end

local function between(short_run, long_run, ticks)
  return { median_ms = (long_run.start_ms - short_run.start_ms) / ticks }
end

local function faster(label, ours, against, other, least)
  return { label, ours = ours.median_ms, against = against, other = other.median_ms, least = least }
end

local function slowest_frames(label, frames, most)
  label = label .. ", 99th percentile"
  return { label, ours = frames.p99_ms, against = "median", other = frames.median_ms, most = most }
end

return {
  {
    name = "swarm",
    prepare = BUILD_WATCH .. ' && g++ -O3 -I../../engine peers/box2d_swarm.cpp -lbox2d -o "$SCRATCH/box2d"',
    commands = {
      BENCH .. "swarm --count 10000", LOVE .. "swarm 10000 40", '"$SCRATCH/box2d" 10000 40',
      swarm_mod(10), swarm_mod(510), BENCH .. "swarm --count 100000",
      "RUBBLE_SIMD=portable " .. BENCH .. "swarm --count 10000",
    },
    rows = function(ours, love, box2d, short_run, long_run, large, portable)
      assert(math.abs(ours.pairs - love.pairs) < 0.1, "LÖVE and Rubble found different pairs")
      local mod = between(short_run, long_run, 500)
      return {
        faster(("`swarm`, 10,000 (%.0f pairs in both)"):format(ours.pairs), ours, "LÖVE", love, 4),
        faster(("The same (Box2D finds %.0f)"):format(box2d.pairs), ours, "Box2D", box2d, 20),
        faster("The same as a mod under `rubble run`, counting contacts", mod, "LÖVE", love, 2),
        at_most("`swarm` without AVX2", portable, "with", ours, 1.5),
        at_most("`swarm`, 100,000", large, "10,000", ours, 15),
      }
    end,
  },
  {
    name = "particles",
    commands = {
      BENCH .. "particles --count 100000", LOVE .. "particles 100000 100 steady",
      BENCH .. "particles --count 100000 --churn", LOVE .. "particles 100000 100 churn",
      BENCH .. "particles --count 1000000", "RUBBLE_SIMD=portable " .. BENCH .. "particles --count 100000",
    },
    rows = function(steady, love_steady, churn, love_churn, large, portable)
      return {
        faster("`particles`, 100,000", steady, "LÖVE", love_steady, 8),
        faster("The same with `--churn`", churn, "LÖVE", love_churn, 50),
        { "`particles`, 1,000,000", ours = large.median_ms, against = "`memcpy`", other = large.memcpy_ms, most = 1.5 },
        at_most("`particles` without AVX2", portable, "with", steady),
      }
    end,
  },
  {
    name = "draw",
    commands = { BENCH .. "draw --count 2000", LOVE .. "draw 2000 20" },
    rows = function(ours, love) return { faster("`draw`, 2,000", ours, "LÖVE", love, 12) } end,
  },
  {
    name = "scripted",
    commands = { BENCH .. "scripted --count 10000" },
    rows = function(ours)
      return { { "`scripted`, 10,000", ours = ours.median_ms, against = "tables", other = ours.tables_ms, most = 3 } }
    end,
  },
  {
    name = "crowds",
    prepare = BUILD_WATCH,
    commands = {
      BENCH .. "steer --ticks 2000", LUAJIT .. "steer.lua 10000", BENCH .. "flock", BENCH .. "swarm",
      run_storm(100, ""), run_storm(1100, ""), run_storm(100, "--autopilot"), run_storm(3100, "--autopilot"),
      BENCH .. "rollback storm",
    },
    rows = function(steer, luajit, flock, swarm, idle_short, idle_long, flown_short, flown_long, rollback)
      return {
        faster("`steer`, 10,000, less the rest of its tick", { median_ms = steer.median_ms - steer.unsteered_ms },
          "LuaJIT", luajit, 2),
        { "`flock`, 10,000", ours = flock.median_ms },
        at_most("A tick of `storm` under `rubble run`", between(idle_short, idle_long, 1000), "`swarm`", swarm, 1.5),
        at_most("The same under the autopilot", between(flown_short, flown_long, 3000), "`swarm`", swarm, 1.5),
        { "`rollback storm`", ours = rollback.median_ms, most = 1000 / 60 },
      }
    end,
  },
  {
    name = "state",
    commands = {
      BENCH .. "records", LUAJIT .. "serialise.lua records 100000",
      BENCH .. "keys", LUAJIT .. "serialise.lua keys 100000",
    },
    rows = function(records, luajit_records, keys, luajit_keys)
      return {
        at_most("`records`, 100,000", records, "LuaJIT", luajit_records, 3),
        at_most("`keys`, 100,000", keys, "LuaJIT", luajit_keys, 10),
      }
    end,
  },
  {
    name = "start",
    rounds = 25,
    prepare = BUILD_WATCH,
    commands = { WATCH .. "start " .. RUBBLE .. "--ticks 0", WATCH .. "start " .. LOVE .. "startup" },
    rows = function(ours, love)
      return {
        { "Start to first frame", ours = ours.start_ms, against = "LÖVE", other = love.start_ms, least = 2 },
        { "Memory then", ours = ours.memory_mb, against = "LÖVE", other = love.memory_mb, most = 1 / 3, unit = "MB" },
      }
    end,
  },
  {
    name = "paused",
    rounds = 3,
    prepare = BUILD_WATCH .. " && " .. MANY_FILES,
    commands = { resting "key Escape", resting "", resting("key Escape", '"$SCRATCH/many"') },
    rows = function(paused, playing, watching)
      return {
        { "Playing, of one core", ours = playing.cpu_percent, unit = "%" },
        { "Paused", ours = paused.cpu_percent, unit = "%" },
        { "Paused, watching 10,000 files", ours = watching.cpu_percent, unit = "%", most = 3 },
        { "Memory in play, with sound", ours = playing.memory_mb, unit = "MB" },
      }
    end,
  },
  {
    name = "cliffs",
    commands = {
      BENCH .. "contacts", BENCH .. "giant", BENCH .. "clumps", BENCH .. "swept", BENCH .. "turnover", BENCH .. "lines",
    },
    rows = function(plain, giant, clumps, swept, turnover, lines)
      local function against_plain(label, scene, most) return at_most(label, scene, "`contacts`", plain, most) end
      return {
        against_plain("`giant`: one body over two fifths of the field", giant),
        against_plain("`clumps`: sixteen times as dense", clumps),
        against_plain("`swept`: 5,000 swept points more", swept),
        against_plain("`turnover`: 1,000 spawns and destroys a tick", turnover, 4),
        { "`lines`: a frame with 2,000 long lines far off screen", ours = lines.median_ms },
      }
    end,
  },
  {
    name = "frames",
    commands = {
      BENCH .. "frames --ticks 3000", BENCH .. "frames --count 1080 --ticks 1000",
      BENCH .. "frames --count 2160 --ticks 300", BENCH .. "frames storm --ticks 1200",
    },
    rows = function(small, medium, large, storm)
      return {
        slowest_frames("`frames`, 720p", small, 2), slowest_frames("`frames`, 1080p", medium, 2),
        slowest_frames("`frames`, 4K", large, 2),
        { "`frames storm`, 720p, median", ours = storm.median_ms },
        { "`frames storm`, 720p, 99th percentile", ours = storm.p99_ms, most = 1000 / 60 },
      }
    end,
  },
  {
    name = "saving",
    prepare = MANY_FILES,
    commands = { "./save-to-screen " .. RUBBLE .. "edited", "./save-to-screen " .. RUBBLE .. "many" },
    rows = function(alone, among_many)
      return {
        { "From saving a file to seeing it", ours = alone.save_ms, most = 300 },
        { "The same among 10,000 files", ours = among_many.save_ms, most = 300 },
      }
    end,
  },
  {
    name = "workshop",
    commands = {
      BENCH .. "history", BENCH .. "history storm --count 900", BENCH .. "snapshot", BENCH .. "seek", BENCH .. "reload",
    },
    rows = function(history, storm, snapshot, seek, reload)
      return {
        { "`history`, of a 60 Hz frame", ours = history.percent_of_frame, most = 2, unit = "%" },
        { "`history storm`", ours = storm.percent_of_frame, unit = "%" },
        { "`snapshot`, 1,000 entities with data", ours = snapshot.median_ms, most = 1 },
        { "`seek`, 99th percentile", ours = seek.p99_ms, most = 50 },
        { "`reload`", ours = reload.median_ms, most = 25 },
      }
    end,
  },
}
