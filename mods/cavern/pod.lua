-- The pod, and the tether that it swings on.
local art = require "look.art"
local cave = require "cave"
local grid = require "grid"
local vector = require "lib:vector"

local tune = game.tunables("pod", {
  mass = { default = 0.7, min = 0.05, max = 5, help = "The lander's is 1" },
  tether = { default = 105, min = 30, max = 400, help = "Its length, and how near the lander must come to hook on" },
})

game.define("entity", "pod", {
  help = "What the lander came for. It is `loose` once hooked",
  tags = { "pod" }, radius = 15, drag = 0.22, restitution = 0.45, layer = 4, color = "#ffd75e", draw = art.pod,
})
game.define("entity", "cradle", { help = "What the pod waits on", solid = false, color = "#ffd75e", draw = art.cradle })

game.on("entered", function()
  cave.each_mark("pod", function(place) game.spawn("cradle", place) end)
end)

-- Each lander finds the pod in its cradle, unless the last had towed it as far as this pad.
game.on("launched", "place_pod", function(lander)
  for pod in game.each("pod") do pod:destroy() end
  local at = game.state().checkpoint.towing and { x = lander.x + 38, y = lander.y } or game.first("cavern:cradle")
  if at then game.spawn("pod", { x = at.x, y = at.y }) end
end)

-- A rope pulls and never pushes. When taut it stops the two ends parting, by equal and opposite impulses, so the pod
-- swings the lander as much as the lander swings the pod. A lander on a pad does not give.
game.rule("pull", function(args)
  local lander, pod = args.lander, args.pod
  local dx, dy = game.offset(lander, pod)
  local stretch = vector.length(dx, dy) - tune.tether
  if stretch <= 0 then return end
  local x, y = vector.resize(dx, dy, 1)
  local parting = math.max(0, (pod.vx - lander.vx) * x + (pod.vy - lander.vy) * y)
  local share = lander.data.pad and 0 or pod.mass / (pod.mass + lander.mass)
  for _, body in ipairs { lander, pod } do
    local part = body == lander and share or share - 1
    body.x, body.y = body.x + x * stretch * part, body.y + y * stretch * part
    body.vx, body.vy = body.vx + x * parting * part, body.vy + y * parting * part
  end
  if parting > 40 then game.emit("jerked", pod, parting) end
end)

-- Hooks the pod when the lander comes near, and tows it until it is in the sky.
game.on("late", "tow", function()
  local lander, pod = game.first("lander"), game.first("pod")
  if not (lander and pod) or lander:has("leaving") then return end
  pod.mass = tune.mass
  if pod:has("loose") then
    game.call("pull", { lander = lander, pod = pod })
    if pod.y < grid.SKY then game.call("escape", { lander = lander, pod = pod }) end
  elseif game.distance(lander, pod) <= tune.tether and cave.in_sight(lander, pod) then
    pod:tag("loose")
    pod.data.hooked_at = game.time
    game.emit("hooked", pod)
  end
end)
