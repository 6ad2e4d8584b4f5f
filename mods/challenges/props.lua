-- Things that several challenges are made of.
local places = require "lib:places"
local rocks = require "asteroids:rocks.rock"
local steer = require "lib:steer"
local vector = require "lib:vector"
local draw = game.draw

game.define("sound", "point", { wave = "sine", notes = { 660, 990 }, duration = 0.16, decay = 0.8, volume = 0.35 })

game.define("entity", "ring", {
  help = "A place to fly to. `data.next` is the place after it, if there is one",
  radius = 42, solid = false, color = "#7dffb0",
  draw = function(ring)
    draw.circle(0, 0, ring.radius, { fill = ring.color, alpha = 0.07, blend = "add" })
    draw.circle(0, 0, ring.radius, { color = ring.color, width = 2.5 })
    local pulse = game.time % 1
    draw.circle(0, 0, ring.radius + 16 * pulse, { color = ring.color, alpha = 0.5 * (1 - pulse), width = 1 })
    local after = ring.data.next
    if after then draw.circle(after.x - ring.x, after.y - ring.y, ring.radius, { color = ring.color, alpha = 0.22 }) end
  end,
})

local props = {}

---Adds one to `run.count`, with a chime that rises and a ripple at a place.
---@param run challenges.Run
---@param place Place
function props.score(run, place)
  run.count = run.count + 1
  game.sound("point", { x = place.x, pitch = math.min(2, 0.8 + run.count / 16) })
  game.burst("asteroids:ring", { x = place.x, y = place.y, color = "#7dffb0" })
end

---A `destroyed` that counts everything.
---@param run challenges.Run
function props.count(run) run.count = run.count + 1 end

---Whether this tick is one of those that come this many seconds apart, from the first.
---@param run challenges.Run
---@param seconds number
---@return boolean
function props.every(run, seconds) return (run.ticks - 1) % math.max(1, math.floor(seconds / game.dt + 0.5)) == 0 end

---A place at an angle and a distance from the middle.
---@param angle number
---@param distance number
---@return { x: number, y: number }
function props.around(angle, distance)
  local x, y = vector.polar(angle, distance)
  return { x = game.width / 2 + x, y = game.height / 2 + y }
end

---A rock at a place, on its way along an angle.
---@param place Place
---@param size asteroids.Size
---@param angle? number Default: at random.
---@param speed? number Default 0.
---@param mineral? string
---@return Entity
function props.rock(place, size, angle, speed, mineral)
  local vx, vy = vector.polar(angle or game.random(0, vector.TURN), speed or 0)
  return rocks.spawn { x = place.x, y = place.y, vx = vx, vy = vy, size = size, mineral = mineral }
end

---Rocks all over the field, drifting, and clear of the ships.
---@param count integer
---@param size asteroids.Size
---@param speed number
---@param mineral? string
function props.scatter(count, size, speed, mineral)
  for _ = 1, count do props.rock(places.clear_of("ship", 170), size, nil, speed * game.random(0.6, 1.2), mineral) end
end

---A rock from the edge, aimed at a place.
---@param target Place
---@param size asteroids.Size
---@param speed number
---@return Entity
function props.throw(target, size, speed)
  local from = places.clear_of("ship", 260, places.edge, 10)
  return props.rock(from, size, steer.bearing(from, target), speed)
end

---Puts out the ring of a course that is due, in place of the last.
---@param run challenges.Run
---@param course number[][] `{ x, y }` for each ring.
function props.set_ring(run, course)
  if run.ring then run.ring:destroy() end
  local here, after = course[run.count + 1], course[run.count + 2]
  run.ring = here and game.spawn("ring", {
    x = here[1], y = here[2], data = { next = after and { x = after[1], y = after[2] } },
  })
end

---Scores the ring if a ship is in it, and puts out the next.
---@param run challenges.Run
---@param course number[][]
function props.follow(run, course)
  if not (run.ring and game.nearest("ship", run.ring, run.ring.radius + 10)) then return end
  props.score(run, run.ring)
  props.set_ring(run, course)
end

return props
