-- Sounds as 16-bit mono WAV and AIFF files. Returns file names and bytes.
local noise = require "noise"
local sin, exp, TURN = math.sin, math.exp, 2 * math.pi

local RATE = 11025

local function pack(order, samples)
  local bytes = {}
  for i, sample in ipairs(samples) do bytes[i] = (order .. "i2"):pack(math.floor(32767 * sample + 0.5)) end
  return table.concat(bytes)
end

local function wav(samples)
  local format = ("<c4s4"):pack("fmt ", ("<I2I2I4I4I2I2"):pack(1, 1, RATE, 2 * RATE, 2, 16))
  return ("<c4s4"):pack("RIFF", "WAVE" .. format .. ("<c4s4"):pack("data", pack("<", samples)))
end

local function aiff(samples)
  -- The rate is an 80-bit float. 11,025 has 14 bits, so its exponent is 13.
  local format = (">c4s4"):pack("COMM", (">I2I4I2I2I8"):pack(1, #samples, 16, 16383 + 13, RATE << 50))
  return (">c4s4"):pack("FORM", "AIFF" .. format .. (">c4s4"):pack("SSND", ("\0"):rep(8) .. pack(">", samples)))
end

local function record(seconds, wave)
  local samples = {}
  for i = 1, math.floor(seconds * RATE) do samples[i] = wave((i - 1) / RATE) end
  return samples
end

local function normalise(samples)
  local peak = 0
  for _, sample in ipairs(samples) do peak = math.max(peak, math.abs(sample)) end
  for i, sample in ipairs(samples) do samples[i] = 0.9 * sample / peak end
  return samples
end

-- A sound with an echo, that starts and ends in silence.
local function once(seconds, wave)
  local samples, echo = record(seconds, wave), RATE // 14
  for i = echo + 1, #samples do samples[i] = samples[i] + 0.3 * samples[i - echo] end
  for i, sample in ipairs(samples) do samples[i] = sample * math.min(1, (i - 1) / 20, 5 * (1 - i / #samples)) end
  return normalise(samples)
end

-- A sound whose end runs into its start: what would come next is faded into the beginning.
local function looped(seconds, wave)
  local samples, overlap = record(seconds, wave), RATE // 10
  for i = 1, overlap do
    local share = (i - 1) / overlap
    samples[i] = samples[i] * share + wave((#samples + i - 1) / RATE) * (1 - share)
  end
  return normalise(samples)
end

-- Noise with little above about `hertz`.
local function rumble(seed, time, hertz) return noise.rough(seed, time * hertz / 4, 0.5) end

-- A thump, a roar that loses its top first, and the rattle of gravel.
local function blast(fade, thump)
  return function(time)
    local gravel = noise.hash(4, math.floor(time * 90)) < 0.2 and rumble(5, time, 5000) or 0
    return (0.7 * sin(TURN * thump * (1 - exp(-6 * time)) / 6) + rumble(1, time, 420) + 0.4 * gravel)
      * exp(-fade * time) + rumble(2, time, 3500) * exp(-4 * fade * time)
  end
end

-- A struck bar, whose overtones are not in tune with it.
local function bell(hertz, time)
  if time < 0 then return 0 end
  return sin(TURN * hertz * time + 1.6 * exp(-9 * time) * sin(TURN * 2.76 * hertz * time)) * exp(-5 * time)
end

return {
  ["fire.wav"] = wav(once(0.3, function(time)
    local phase = TURN * (180 * time + 75 * (1 - exp(-26 * time)))
    return sin(phase + 1.3 * sin(phase / 2)) * exp(-16 * time)
  end)),
  ["bell.wav"] = wav(once(0.6, function(time) return bell(784, time) end)),
  ["chime.wav"] = wav(once(1.1, function(time)
    return bell(392, time) + bell(523, time - 0.11) + bell(659, time - 0.22) + bell(784, time - 0.33)
  end)),
  ["thrust.wav"] = wav(looped(0.8, function(time) return rumble(7, time, 500) + 0.2 * rumble(8, time, 3000) end)),
  ["shield.wav"] = wav(looped(0.4, function(time) return sin(TURN * 160 * time + 2 * sin(TURN * 165 * time)) end)),
  ["rock.aiff"] = aiff(once(1, blast(5, 130))),
  ["ship.aiff"] = aiff(once(1.8, blast(2.2, 95))),
  ["warp.aiff"] = aiff(once(0.5, function(time)
    return sin(TURN * (140 + 1300 * time) * time + 3 * sin(TURN * 31 * time)) * sin(TURN * time)
  end)),
  ["hum.aiff"] = aiff(looped(2, function(time)
    return sin(TURN * 55 * time) + 0.6 * sin(TURN * 82.5 * time) + 0.4 * sin(TURN * 110.5 * time)
      + 0.3 * sin(TURN * 165 * time) + 0.3 * rumble(9, time, 900)
  end)),
}
