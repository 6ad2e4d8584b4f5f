-- In an attempt: the goal, the measure, the medal in reach, and the player's own keys, which light as they are held.
local attempt = require "attempt"
local badge = require "look.badge"
local hud = require "lib:hud"
local kind = require "kind"
local medals = require "medals"
local players = require "asteroids:players"
local draw = game.draw

local BRIGHT, DIM, ACCENT, PANEL = "#dfe9f5", "#8494b8", "#ffc46b", "#070d1ae6"
local MARGIN, KEY_HEIGHT, TAUGHT = 24, 30, 3
local KEYS = {
  { label = "TURN", "left", "right" }, { label = "THRUST", "thrust" }, { label = "FIRE", "fire" },
  { label = "SHIELD", "shield" }, { label = "JUMP", "hyperspace" },
}

for _, rule in ipairs { "draw_hud", "draw_wave_number", "draw_next_wave", "draw_boss_warning" } do
  game.remove("rule", "asteroids:" .. rule)
end

---The width that a row of keys takes. It is drawn if `y` is given.
---@param challenge table
---@param player integer
---@param y? number
---@return number
local function key_row(challenge, player, y)
  local x, color = 0, players.color(player)
  for _, key in ipairs(KEYS) do
    if key.label == "TURN" or kind.allows(challenge, key[1]) then
      for _, action in ipairs(key) do
        local name, held = game.key_name(action, player):upper(), game.input(action, player)
        local width = math.max(KEY_HEIGHT, draw.measure(name, { size = 13 }) + 20)
        if y then
          draw.rect(x, y, width, KEY_HEIGHT, { color = color, fill = held and color or PANEL })
          draw.text(name, x + width / 2, y + 9, { size = 13, align = "center", color = held and "#03040a" or color })
        end
        x = x + width + 8
      end
      if y then draw.text(key.label, x + 2, y + 9, { size = 13, color = BRIGHT }) end
      x = x + draw.measure(key.label, { size = 13 }) + 32
    end
  end
  return x - 30
end

---@param challenge table
local function draw_keys(challenge)
  for player = 1, game.players do
    local width = key_row(challenge, player)
    local scale = math.min(1.25, (game.view_width - 2 * MARGIN) / width)
    local y = game.view_height - MARGIN - 48 * (game.players - player + 1)
    draw.with({ x = (game.view_width - width * scale) / 2, y = y, scale = scale }, key_row, challenge, player, 0)
  end
end

---@param challenge table
local function draw_brief(challenge)
  local width, middle, top = 680, game.view_width / 2, 16
  local text = { size = 16, font = "mono", align = "center", color = BRIGHT, wrap_at = width - 40 }
  local under = top + 80 + select(2, draw.measure(challenge.text, text))
  draw.rect(middle - width / 2, top, width, under - top + 72, { fill = PANEL, color = ACCENT .. "70" })
  draw.text(challenge.label:upper(), middle, top + 18, { size = 26, width = 2, align = "center", color = ACCENT })
  draw.text(challenge.text, middle, top + 62, text)
  for medal = 1, 3 do
    local x = middle + 215 * (medal - 2) - 70
    draw.with({ x = x, y = under + 14, scale = 0.4 }, badge.draw, medal)
    draw.text(medals.text(challenge, challenge.medals[medal]), x + 22, under + 10,
      { size = 13, color = medals.COLORS[medal] })
  end
  if game.autopilot(1) then return end
  draw.text("THE CLOCK STARTS WHEN YOU DO", middle, under + 46, { size = 12, align = "center", color = DIM })
end

---The medal that is in hand, or for a race the best that is still in reach, and the mark to watch.
---@param challenge table
---@param value number
local function draw_mark(challenge, value)
  local medal = medals.earned(challenge, value)
  if not kind.less_is_better(challenge) then medal = math.min(3, medal + 1) end
  if medal == 0 then return end
  local right = game.view_width - MARGIN
  draw.with({ x = right - 14, y = MARGIN + 14, scale = 0.48 }, badge.draw, medal)
  draw.text(medals.text(challenge, challenge.medals[medal]), right - 40, MARGIN + 10,
    { size = 14, align = "right", color = medals.COLORS[medal] })
end

---@param challenge table
---@param run challenges.Run
local function draw_progress(challenge, run)
  local measure, middle = challenge.measure, game.view_width / 2
  local value = measure == "count" and run.count or measure == "shots" and run.shots or run.seconds // 0.1 / 10
  draw.text(medals.text(challenge, value), middle, MARGIN, { size = 24, width = 2, align = "center", color = BRIGHT })
  hud.bar(1 - run.seconds / challenge.limit, middle, MARGIN + 36,
    { width = 170, height = 3, align = "center", color = DIM })
  if (challenge.goal or 1) > 1 and measure ~= "count" then
    draw.text(("%d OF %d %s"):format(run.count, challenge.goal, challenge.noun), middle, MARGIN + 52,
      { size = 13, align = "center", color = ACCENT })
  end
  draw_mark(challenge, value)
  draw.text(challenge.label:upper(), MARGIN, MARGIN, { size = 13, color = ACCENT })
  local keys = ("%s RETRY   %s LIST"):format(game.key_name("challenges:retry"), game.key_name("challenges:list"))
  draw.text(keys:upper(), MARGIN, MARGIN + 26, { size = 10, width = 1.2, color = DIM })
  for player = 1, kind.allows(challenge, "shield") and game.players or 0 do
    local y = MARGIN + 34 + 18 * player
    game.call("asteroids:draw_gauge", { player = player, x = MARGIN, y = y, align = "left", side = 1 })
  end
end

-- Draws the brief before an attempt, and the progress in one.
game.on("draw", "draw_attempt", function()
  local challenge, now = attempt.current()
  if not challenge or now.shown then return end
  draw.with({ layer = hud.LAYER }, function()
    if now.phase == "ready" then draw_brief(challenge) else draw_progress(challenge, now.run) end
    if now.phase == "ready" or challenge.order <= TAUGHT then draw_keys(challenge) end
  end)
end)
