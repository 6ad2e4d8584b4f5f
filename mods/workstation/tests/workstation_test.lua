local color = require "lib:color"
local fireball = require "fireball"
local players = require "asteroids:players"

game.about { players = 2 }

local function ship_at(x, y)
  return game.spawn("asteroids:ship", { x = x, y = y })
end

local function rock_at(x, y, material)
  return game.spawn("asteroids:rock", { x = x, y = y, data = { material = material or 1 } })
end

local function click(t, x, y)
  t.aim(x, y)
  t.tap("place")
end

-- The share of a circle about the rock's middle on which a speck touches it.
local function cover(rock, radius)
  local speck, hits = game.spawn("asteroids:bullet", { radius = 0.1 }), 0
  for degrees = 1, 360 do
    speck.x, speck.y = rock.x + radius * math.cos(math.rad(degrees)), rock.y + radius * math.sin(math.rad(degrees))
    if game.touching(rock, speck) then hits = hits + 1 end
  end
  speck:destroy()
  return hits / 360
end

test("a rock is a PPM whose black is transparent, and only its opaque pixels collide", function(t)
  for material = 1, 3 do
    local rock = rock_at(300, 300, material)
    local image = game.definition("image", rock.image)
    t.ok(rock.mask and image.file:find("%.ppm$") and image.transparent == "#000000")
    -- The image is 116 square: its middle is solid, its corners are empty, and its edge is no circle.
    t.equal({ cover(rock, 30), cover(rock, 62) }, { 1, 0 })
    t.near(cover(rock, 48), 0.5, 0.4)
  end
end)

test("pieces are smaller images of the same material", function(t)
  local pieces = game.call("asteroids:split", { rock = rock_at(300, 300) })
  t.equal({ pieces[1].image, pieces[2].image }, { "workstation:lava_medium", "workstation:lava_medium" })
  t.equal(game.call("asteroids:split", { rock = pieces[2] })[2].image, "workstation:lava_small")
end)

test("switching textures off turns rocks in flight into coloured squares, and back", function(t)
  local rock = rock_at(300, 300)
  t.set("workstation.textures", false)
  t.step()
  t.equal({ rock.polygon, rock.fill, rock.image }, { { 38, 38, -38, 38, -38, -38, 38, -38 }, "#d8502c" })
  t.equal(cover(rock, 37), 1)
  t.set("workstation.textures", true)
  t.step()
  t.equal({ rock.image, rock.mask, rock.color, rock.polygon }, { "workstation:lava_large", true, "#ffffff" })
end)

test("every sound is a WAV or an AIFF", function(t)
  local formats = {}
  for _, name in ipairs(game.defined("sound")) do formats[game.definition("sound", name).file:match("%a+$")] = true end
  t.equal(formats, { wav = true, aiff = true })
end)

test("the engine and the hum loop, and one switch silences everything in play", function(t)
  ship_at(100, 100)
  t.hold("thrust")
  t.step()
  t.sounds()
  t.step()
  t.equal(t.sounds(), { "asteroids:thrust", "workstation:hum" })
  t.set("workstation.sound", false)
  t.step()
  t.sounds()
  game.call("asteroids:begin_wave", { number = 1 })
  t.autopilot()
  t.step(900)
  t.ok(players.get(1).score > 0)
  t.equal(t.sounds(), {})
  t.set("workstation.sound", true)
  t.step()
  t.ok(#t.sounds() > 0)
end)

test("the texture demo swaps the wave for one rock, and back", function(t)
  t.restart()
  local rocks = game.count("rock")
  t.set("workstation.demo", true)
  t.step(300)
  local rock = game.first("rock")
  t.equal({ game.count("rock"), rock.x, rock.y, rock.scale, rock.mask }, { 1, 640, 360, 2, true })
  t.set("workstation.demo", false)
  t.step(300)
  t.equal({ rock.alive, game.count("rock") }, { false, rocks })
end)

test("each life waits for a click, and starts there", function(t)
  t.restart()
  for life = 1, 3 do
    t.step(200)
    t.equal(game.count("ship"), 0)
    click(t, 100 * life, 50)
    t.equal({ game.first("ship").x, game.first("ship").y }, { 100 * life, 50 })
    t.tap("self_destruct")
  end
  t.step(200)
  click(t, 100, 100)
  t.equal({ game.over, game.count("ship") }, { true, 0 })
end)

test("the click that began the game places no ship", function(t)
  t.restart()
  t.hold("place")
  t.step(30)
  t.equal(game.count("ship"), 0)
end)

test("the autopilot places its ship by pointer, away from the rocks", function(t)
  t.restart()
  t.autopilot()
  t.step_until(function() return game.first("ship") end, 90)
  local ship = game.first("ship")
  t.equal({ game.pointer() }, { ship.x, ship.y })
  t.ok(not game.nearest("rock", ship, 200))
end)

test("turned on in a game of two, it asks where each ship goes, and each can self-destruct", function(t)
  t.restart { players = 2 }
  t.autopilot()
  t.step_until(function() return game.count("ship") == 2 end, 180)
  t.autopilot(false)
  t.tap("self_destruct", 2)
  t.ok(players.ship(1) and not players.ship(2))
end)

test("a bullet that comes round the field destroys its own ship, unless that is switched off", function(t)
  for _, fatal in ipairs { false, true } do
    t.set("workstation.own_bullets", fatal)
    local ship = ship_at(fatal and 300 or 600, 300)
    game.call("asteroids:fire", { ship = ship })
    t.step(70)
    t.ok(ship.alive)
    t.step(30)
    t.equal(ship.alive, not fatal)
  end
end)

test("a collision destroys ship and rock", function(t)
  local ship, rock = ship_at(300, 300), rock_at(330, 300)
  t.step()
  t.equal({ ship.alive, rock.alive, game.count("workstation:fireball") }, { false, false, 2 })
end)

test("the self-destruct key works through the shield, and costs a life", function(t)
  local ship = ship_at(300, 300)
  t.hold("shield")
  t.step()
  t.tap("self_destruct")
  t.equal({ ship.alive, players.get(1).lives }, { false, 2 })
end)

test("an explosion stays where it is, while its brightest colour runs outward and dies", function(t)
  local rock = rock_at(300, 300)
  rock.vx = 100
  game.call("asteroids:damage", { target = rock })
  local explosion = game.first("workstation:fireball")
  t.step(40)
  t.equal({ explosion.x, explosion.y, explosion.angle, explosion.scale }, { 300, 300, 0, 1 })
  local function brightest(age)
    local place, most = 0, 0
    for stop, value in ipairs(fireball.colors(age)) do
      local red, green, blue, alpha = color.parts(value)
      if (red + green + blue) * alpha > most then place, most = stop, (red + green + blue) * alpha end
    end
    return place, most
  end
  for step = 1, 4 do t.ok(brightest(step / 8) > brightest((step - 1) / 8)) end
  t.near(select(2, brightest(1)), 0, 0.01)
end)

test("the field takes the window's shape, scaled by its longer side, and rocks wrap into it", function(t)
  local rock = rock_at(1000, 700)
  t.resize(2560, 1080)
  t.step()
  t.equal({ game.width, game.height, rock.x, rock.y }, { 1280, 540, 1000, 160 })
  t.resize(600, 1200)
  t.step()
  t.equal({ game.width, game.height, rock.x, rock.y }, { 640, 1280, 360, 160 })
end)
