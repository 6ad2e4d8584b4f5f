-- Times ParticleSystem:update alone. Usage: love love/particles COUNT TICKS steady|churn
-- steady: nothing dies. churn: lives of 0.5..1.5 s, topped up (untimed) before every tick.
-- A ParticleSystem cannot wrap, which favours LÖVE.
local common = dofile(love.filesystem.getSource() .. "/../common.lua")
local count, ticks, mode = tonumber(arg[2]), tonumber(arg[3]), arg[4]

function love.run()
  local system = love.graphics.newParticleSystem(love.graphics.newImage(love.image.newImageData(2, 2)), count)
  if mode == "churn" then system:setParticleLifetime(0.5, 1.5) else system:setParticleLifetime(1000) end
  system:setEmissionArea("uniform", 640, 360)
  system:setSpread(2 * math.pi)
  system:setSpeed(0, 140)
  system:setLinearDamping(0.01)
  system:setColors(1, 0.9, 0.5, 1, 0.5, 0.1, 0, 0)

  local samples = {}
  for tick = mode == "churn" and -239 or -9, ticks do
    system:emit(count - system:getCount())
    local start = love.timer.getTime()
    system:update(common.DT)
    if tick > 0 then samples[tick] = love.timer.getTime() - start end
  end
  return common.report(samples)
end
