-- Twists that help.

---@param name string
---@param twist table
local function gift(name, twist)
  twist.sort = "gift"
  game.define("daily:twist", name, twist)
end

gift("broadside", { label = "Broadside", text = "Each wave begins with a spread gun", powerup = "asteroids:spread" })
gift("escort", { label = "Escort", text = "Each wave begins with a wingman", powerup = "asteroids:wingman" })
gift("bloodhounds", { label = "Bloodhounds", text = "Each wave begins with seekers", powerup = "asteroids:seeker" })

gift("hair_trigger", {
  label = "Hair trigger", text = "The gun fires twice as fast",
  modify = { ["bullet.cooldown"] = { times = 0.5 }, ["bullet.limit"] = { times = 2 } },
})

gift("railgun", {
  label = "Railgun", text = "Bullets fly twice as fast, and farther",
  modify = { ["bullet.speed"] = { times = 2 }, ["bullet.life"] = { times = 0.7 } },
})

gift("windfall", {
  label = "Windfall", text = "Twice the power-ups, and they come to you",
  modify = { ["powerup.drought"] = { times = 0.5 }, ["powerup.reach"] = { times = 3 } },
})

gift("bulwark", {
  label = "Bulwark", text = "The shield lasts longer and charges fast",
  modify = { ["shield.duration"] = { times = 2 }, ["shield.recharge"] = { times = 0.35 } },
})

gift("hot_streak", {
  label = "Hot streak", text = "The combo climbs faster, and up to x9",
  modify = { ["combo.max"] = { plus = 4 }, ["combo.hits"] = { plus = -2 } },
})
