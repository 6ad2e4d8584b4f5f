-- Twists that hinder.
local places = require "lib:places"

---@param name string
---@param twist table
local function peril(name, twist)
  twist.sort = "peril"
  game.define("daily:twist", name, twist)
end

peril("rapids", {
  label = "Rapids", text = "Rocks fly half as fast again",
  modify = { ["rock.min_speed"] = { times = 1.5 }, ["rock.max_speed"] = { times = 1.5 } },
})

peril("shrapnel", {
  label = "Shrapnel", text = "Rocks break into one more piece",
  modify = { ["split.pieces"] = { plus = 1 }, ["wave.base"] = { plus = -1 } },
})

peril("giants", {
  label = "Giants", text = "Rocks are half as large again",
  modify = { ["rock.min_radius"] = { times = 1.5 }, ["rock.max_radius"] = { times = 1.5 } },
})

peril("invasion", {
  label = "Invasion", text = "Saucers come early and often",
  modify = {
    ["saucer.from_wave"] = { plus = -1 }, ["saucer.first"] = { times = 0.4 }, ["saucer.every"] = { times = 0.6 },
  },
})

peril("hunted", {
  label = "Hunted", text = "More squads come, and sooner",
  modify = { ["surge.first"] = { times = 0.5 }, ["surge.lull"] = { times = 0.65 }, ["surge.count"] = { plus = 2 } },
})

peril("skeleton_crew", {
  label = "Skeleton crew", text = "One ship fewer, and spares cost double",
  modify = { ["lives.start"] = { plus = -1 }, ["lives.every"] = { times = 2 } },
})

peril("ironclad", {
  label = "Ironclad", text = "Half the rocks are iron, and take two hits", mineral = "asteroids:iron",
})

peril("minefield", {
  label = "Minefield", text = "Each wave begins ringed with mines",
  wave = function(number)
    for _ = 1, math.min(10, 4 + number // 2) do
      local place = places.edge(120)
      game.call("asteroids:send_enemy", { type = "asteroids:mine", x = place.x, y = place.y })
    end
  end,
})
