-- The end of a run: its report, and for a winner the choice to fly on.
local deck = require "deck"
local footer = require "footer"
local hud = require "lib:hud"
local menu = require "lib:menu"
local players = require "asteroids:players"
local progress = require "progress"
local route = require "route"
local waves = require "asteroids:waves.current"

local VICTORY_PAUSE, SHIP_BONUS = 1.9, 25000

local state = game.state { won = false, tally = { rocks = 0, enemies = 0, lost = 0 } }
local ending = {}

game.define("event", "won", { help = "() The last boss has fallen." })

---@return string[][] figures Each a label and a value.
function ending.figures()
  local tally = state.tally
  return {
    { "Time", hud.clock(math.floor(game.time)) }, { "Wave", tostring(waves.current().number) },
    { "Rocks", tostring(tally.rocks) }, { "Enemies", tostring(tally.enemies) }, { "Ships lost", tostring(tally.lost) },
  }
end

---The report's title while it shows.
---@return string?
function ending.report() return state.report end

-- Ends the game.
game.rule("finish", function()
  local scores, unlock = {}, progress.next()
  for number, player in ipairs(players.all()) do scores[number] = player.score end
  game.figure("Cards", #deck.hand(1).cards - 1)
  if unlock then
    game.figure("Next unlock", ("%s in %d waves"):format(unlock.label, unlock.unlock - progress.profile.waves))
  end
  local summary = (state.won and "Won, wave %d" or "Wave %d"):format(waves.current().number)
  game.finish { scores = scores, summary = summary, title = state.won and "VOYAGE COMPLETE" or "LOST IN SPACE" }
end)

game.define("lib:menu", "report", {
  help = "The buttons under the report",
  color = "#ffc46b",
  choose = function(item)
    state.report = nil
    if item.onward then game.emit("draft_due", waves.current().number) else game.call("finish") end
  end,
  pilot = function(items) return #items end,
})

---@param title string
---@param items lib.Item[]
local function report(title, items)
  if state.report or game.over then return end
  menu.close()
  state.report = title
  footer.open("voyage:report", { items = items })
end

---@return integer
local function ships_left()
  local ships = 0
  for _, player in ipairs(players.all()) do ships = ships + player.lives end
  return ships
end

game.wrap("asteroids:respawn", function(inner, number)
  if ships_left() > 0 then return inner(number) end
  report(state.won and "THE END OF THE ROAD" or "LOST IN " .. route.stop().sector.label, { { label = "Continue" } })
end)

-- The last wave of the route wins the run, and each ship that is left earns points.
game.on("asteroids:wave_cleared", "win", function(number)
  if number ~= route.length() or game.over then return end
  state.won, progress.profile.wins = true, progress.profile.wins + 1
  for _, player in ipairs(players.all()) do player.score = player.score + SHIP_BONUS * player.lives end
  game.after(VICTORY_PAUSE, "won")
end)

-- Shows the winner's report.
game.on("won", "report_win", function()
  game.sound("asteroids:extra_life")
  report("THE RULES ARE YOURS", { { label = "Fly on, endlessly", onward = true }, { label = "End the voyage" } })
end)

-- Counts for the report.
game.on("asteroids:destroyed", "keep_tally", function(target, by)
  local key = target:has("ship") and "lost" or players.owner(by) and (target:has("rock") and "rocks" or "enemies")
  if key then state.tally[key] = state.tally[key] + 1 end
end)

return ending
