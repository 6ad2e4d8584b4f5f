local timeline = require "lib:timeline"

local actor = game.define("entity", "test_actor", { data = { log = {} } })

local function note(word)
  return function(subject, round) table.insert(subject.data.log, ("%s%d@%d"):format(word, round, game.tick)) end
end

local show = game.define("timeline", "test_show", { steps = {
  { run = note("a"), times = 2, wait = 0.5 },
  { run = note("never"), when = function() return false end },
  { wait = 0.1, during = function(subject, _, progress) subject.data.progress = progress end },
  { wait_for = function(subject) return subject.data.go end },
  { run = note("b") },
} })
local spin = game.define("timeline", "test_spin", { loop = true, steps = { { run = note("s") } } })
local beat = game.define("timeline", "test_beat", { loop = true, steps = { { run = note("t"), wait = 1 } } })
local wrong = game.define("timeline", "test_wrong", { steps = { { wiat = 1 } } })

test("steps run on the right ticks", function(t)
  local e = game.spawn(actor)
  local playing = timeline.start(show, e)
  t.step(100)
  t.equal(e.data.progress, 1)
  e.data.go = true
  t.step()
  t.equal(e.data.log, { "a1@1", "a2@31", "b1@101" })
  t.ok(playing.done)
end)

test("a loop keeps time, in its subject's own", function(t)
  local e = game.spawn(actor, { time_scale = 2 })
  timeline.start(beat, e)
  t.step(61)
  t.equal(e.data.log, { "t1@1", "t1@31", "t1@61" })
end)

test("a loop without a wait does not hang, and stops when told", function(t)
  local e = game.spawn(actor)
  local playing = timeline.start(spin, e)
  t.step(3)
  timeline.stop(playing)
  t.step(3)
  t.equal(e.data.log, { "s1@1", "s1@2", "s1@3" })
end)

test("a timeline ends with its subject", function(t)
  local e = game.spawn(actor)
  local playing = timeline.start(beat, e)
  e:destroy()
  t.step(2)
  t.ok(playing.done)
end)

test("mistakes are named", function(t)
  t.fails(function() timeline.start(wrong) end, "step 1 of timeline 'lib:test_wrong': 'wiat' is not one of")
  t.fails(function() timeline.start("test_show") end, "full name")
end)
