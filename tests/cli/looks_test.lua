-- What a mod's own tests cannot see: the pixels of arcade, astronaut and workstation, and how the last one's are made.
local h = require "harness"

local WIDTH = 1280

-- Plays, and returns a function that gives the red, green and blue at a place, and then all the bytes.
local function picture(...)
  h.ok("run", "--screenshot", "shot.png", ...)
  local bytes = h.status(h.shell "convert shot.png -depth 8 rgb:-", 0).out
  return function(x, y) return bytes:byte(3 * (y * WIDTH + x) + 1, 3 * (y * WIDTH + x) + 3) end, bytes
end

-- A mod that loads after `id`, clears the field, and then runs `code`.
local function scene(id, code)
  return h.mod("scene", {
    ["mod.lua"] = ("return { id = 'scene', depends = { %q } }"):format(id),
    ["init.lua"] = ([[
      game.remove("rule", "asteroids:wave")
      game.remove("rule", "asteroids:draw_next_wave")
      game.remove("rule", "asteroids:draw_stars")
      game.remove("rule", "asteroids:show_launch")
      game.on("start", function() local ship = game.first("ship") %s end)]]):format(code),
  })
end

h.case("arcade has no colour, even in a fight with a saucer", function()
  local _, bytes = picture("arcade", "--autopilot", "--set", "saucer.first=3", "--set", "wave.first=5", "--ticks", 260)
  local bright = 0
  for at = 1, #bytes, 3 do
    local red, green, blue = bytes:byte(at, at + 2)
    assert(red == green and green == blue, "a pixel has colour")
    if red > 160 then bright = bright + 1 end
  end
  assert(bright > 1000)
end)

h.case("the astronaut stays upright however the rocket turns", function()
  for _, angle in ipairs { 0, 1.5, 3, 4.5 } do
    local at = picture(scene("astronaut", "ship.angle = " .. angle), "--set", "astronaut.size=4", "--set",
      "lives.grace=0", "--set", "wave.grace=0", "--ticks", 2)
    local hair_red, _, hair_blue = at(640, 360 - 21)
    local _, _, suit_blue = at(640, 360 + 38)
    assert(hair_red > hair_blue + 20 and hair_blue < 120 and suit_blue > 200, "not upright at " .. angle)
  end
end)

h.case("the astronaut's shield tints what is behind it without hiding it", function()
  local function fin_and_sky(grace)
    local at = picture(scene("astronaut", "ship.angle = 0"), "--set", "lives.grace=" .. grace, "--set", "wave.grace=0",
      "--ticks", 2)
    return at(640 - 24, 360 - 23), select(3, at(640 + 20, 360 + 36))
  end
  local _, bare_sky = fin_and_sky(0)
  local fin_red, sky = fin_and_sky(3)
  assert(fin_red > 180 and sky > bare_sky + 15)
end)

h.case("a workstation rock is textured, and what is black in its image shows what is behind", function()
  local at = picture(scene("workstation", [[
    game.spawn("asteroids:rock", { x = 300, y = 400, data = { material = 2 } })
  end)
  game.on("draw", function() game.draw.rect(200, 300, 200, 200, { fill = "#004000", layer = -5 })]]), "--ticks", 1)
  local shades, count = {}, 0
  for x = 270, 330 do
    local red = at(x, 400)
    if not shades[red] then shades[red], count = true, count + 1 end
  end
  local red, green = at(300 - 55, 400 - 55)
  assert(count > 25 and green > 55 and red < 20)
end)

h.case("workstation's images and sounds are exactly what their script makes", function()
  local source = h.quote(h.source)
  h.status(h.shell(("mkdir images sounds && lua5.4 %s/tools/workstation/make.lua ."):format(source)), 0)
  for _, folder in ipairs { "images", "sounds" } do
    h.status(h.shell(("diff -r %s %s/mods/workstation/%s"):format(folder, source, folder)), 0)
  end
end)

h.finish()
