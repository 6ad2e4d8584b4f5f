-- The sectors and their waves. A wave is its name, its mineral, and the squads that it sends in turn.
local backdrops = require "look.backdrops"

---@param name string
---@param rock_color Color
---@param list string[][]
---@param definition table
local function sector(name, rock_color, list, definition)
  definition.waves, definition.backdrop, definition.music = {}, backdrops[name], "voyage:" .. name
  for index, row in ipairs(list) do
    local enemies = {}
    for enemy in row[3]:gmatch "%S+" do enemies[#enemies + 1] = "asteroids:" .. enemy end
    definition.waves[index] = game.define("wave", name .. "_" .. index, {
      label = row[1], mineral = "asteroids:" .. row[2], enemies = enemies, color = rock_color, weight = 0,
      rocks = index == #list and 0.5 or 1,
    })
  end
  game.define("voyage:sector", name, definition)
end

sector("shallows", "#a9c8ee", {
  { "CASTING OFF", "ember", "eel" },
  { "THE SHOAL", "ice", "eel wasp" },
  { "PACK ICE", "ice", "wasp eel" },
  { "THE PICKETS", "ember", "sentry eel wasp" },
  { "HIGH TIDE", "ice", "wasp sentry eel" },
  { "THE HARBOUR MASTER", "ember", "" },
}, {
  label = "THE SHALLOWS", color = "#6fc3ff", boss = "asteroids:mothership", boss_hp = 4,
  hazard = "voyage:send_comet", hazard_every = 11, warning = "COMETS CROSS HERE",
})

sector("veil", "#9fdcb8", {
  { "INTO THE GREEN", "ember", "eel lancer" },
  { "THE HIVE", "ice", "wasp wasp eel" },
  { "THE JOUST", "iron", "lancer eel lancer" },
  { "MINEFIELD", "ember", "minelayer wasp sentry" },
  { "SPAWNING GROUND", "ice", "eel wasp lancer sentry" },
  { "SOMETHING STIRS", "ember", "eel" },
}, {
  label = "THE VEIL", color = "#5ff2a8", boss = "asteroids:serpent", boss_hp = 22,
  hazard = "voyage:send_whirlpool", hazard_every = 13, warning = "WHIRLPOOLS DRAG AT EVERYTHING",
})

sector("forge", "#e8b39a", {
  { "SLAG", "iron", "sentry wasp" },
  { "FIRESTORM", "ember", "wasp lancer eel" },
  { "THE FOUNDRY", "iron", "minelayer sentry lancer" },
  { "WHITE HEAT", "ember", "lancer wasp sentry" },
  { "THE ARMADA", "iron", "sentry lancer minelayer wasp" },
  { "THE OUTER WALLS", "ember", "wasp sentry" },
}, {
  label = "THE FORGE", color = "#ff8a4d", boss = "asteroids:citadel", boss_hp = 70,
  hazard = "voyage:send_flare", hazard_every = 14, warning = "FIND THE GAP IN EACH FLARE",
})

sector("court", "#c9b8f2", { { "THE ARBITER WILL SEE YOU NOW", "ember", "" } }, {
  label = "THE COURT", color = "#d9b8ff", boss = "voyage:arbiter", warning = "IT HAS RULES OF ITS OWN",
})
