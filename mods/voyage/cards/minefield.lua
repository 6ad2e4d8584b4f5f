local escorts = require "voyage:escorts"
local outline = require "lib:outline"
local steer = require "lib:steer"

game.define("card", "minefield", {
  label = "Minefield", family = "escort",
  text = "You drop a mine every two seconds. They spare ships.",
  icon = { { 0, 0, 5 }, { 0, -5, 0, -9 }, { 0, 5, 0, 9 }, { 5, 0, 9, 0 }, { -5, 0, -9, 0 }, { 0, 0, 1 } },
  every = 2,
  pulse = function(ship)
    local mine = escorts.add(ship, "guard", { polygon = outline.star(4, 11, 6), life = 12, drag = 1.2, spin = 2,
      data = { uses = 1, blast = 110 } })
    steer.push(mine, ship.angle + math.pi + game.random(-1, 1), 150)
  end,
})
