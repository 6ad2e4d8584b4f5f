-- Draws outlines, ten particles for each, and glow. Usage: love love/draw ROCKS FRAMES
local ffi = require "ffi"
local common = dofile(love.filesystem.getSource() .. "/../common.lua")
local rock_count, frames = tonumber(arg[2]), tonumber(arg[3])
local particle_count = 10 * rock_count
local gfx, WIDTH, HEIGHT, WARMUP_FRAMES = love.graphics, 1280, 720, 3

ffi.cdef "void *SDL_GL_GetProcAddress(const char *name);"
local glFinish = ffi.cast("void (*)(void)", ffi.C.SDL_GL_GetProcAddress "glFinish")

local rocks, points, levels = {}, {}, {}
local between = common.specimen.stream()
for i = 1, rock_count do rocks[i] = common.specimen.next(between, WIDTH, HEIGHT) end
for i = 1, 5 do levels[i] = gfx.newCanvas(WIDTH / 2 ^ (i - 1), HEIGHT / 2 ^ (i - 1)) end

local dot = love.image.newImageData(2, 2)
dot:mapPixel(function() return 1, 1, 1, 1 end)
local particles = gfx.newParticleSystem(gfx.newImage(dot), particle_count)
particles:setParticleLifetime(1000)
particles:setPosition(WIDTH / 2, HEIGHT / 2)
particles:setEmissionArea("uniform", WIDTH / 2, HEIGHT / 2)
particles:setColors(1, 0.6, 0.2, 1)
particles:emit(particle_count)

local function draw_scene()
  gfx.clear(0, 0, 0, 1)
  gfx.setBlendMode("add")
  gfx.setColor(0.4, 0.8, 1)
  for _, rock in ipairs(rocks) do
    rock.x, rock.y = (rock.x + rock.vx * common.DT) % WIDTH, (rock.y + rock.vy * common.DT) % HEIGHT
    rock.angle = rock.angle + rock.spin * common.DT
    local c, s, outline = math.cos(rock.angle), math.sin(rock.angle), rock.polygon
    for k = 1, #outline, 2 do
      points[k] = rock.x + c * outline[k] - s * outline[k + 1]
      points[k + 1] = rock.y + s * outline[k] + c * outline[k + 1]
    end
    gfx.polygon("line", points)
  end
  gfx.setColor(1, 1, 1)
  gfx.draw(particles)
end

local function stretch(source, target, blend)
  gfx.setCanvas(target)
  gfx.setBlendMode(blend, "premultiplied")
  gfx.draw(source, 0, 0, 0, (target or gfx).getWidth(target) / source:getWidth())
end

-- Halve down to 80x45, add back up to 320x180, and add that over the scene.
local function draw_glow()
  for i = 2, 5 do stretch(levels[i - 1], levels[i], "replace") end
  for i = 5, 4, -1 do stretch(levels[i], levels[i - 1], "add") end
  stretch(levels[1], nil, "replace")
  stretch(levels[3], nil, "add")
end

function love.run()
  gfx.setLineWidth(1.5)
  gfx.setLineStyle "smooth"
  gfx.setLineJoin "miter"
  local samples = {}
  for frame = 1 - WARMUP_FRAMES, frames do
    love.event.pump()
    local start = love.timer.getTime()
    gfx.setCanvas(levels[1])
    draw_scene()
    draw_glow()
    gfx.flushBatch()
    glFinish()
    gfx.present()
    if frame > 0 then samples[frame] = love.timer.getTime() - start end
  end
  return common.report(samples)
end
