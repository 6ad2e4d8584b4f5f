-- Each wave spends a larger budget on enemies, and sends them tougher and more quickly.
local choose = require "lib:choose"
local timeline = require "lib:timeline"

local tune = game.tunables("wave", {
  first = { default = 1, min = 1, max = 100, integer = true, help = "The wave that a game begins with" },
  base = { default = 2, min = 0, max = 500, help = "Wave n has a budget of base + step * n" },
  step = { default = 4, min = 0, max = 100, help = "How much the budget grows" },
  gap = { default = 2, min = 0, max = 20, help = "Seconds between arrivals in wave 1" },
  quickening = { default = 0.45, min = 0, max = 5, help = "How much more often they come in each later wave" },
  toughening = { default = 0.18, min = 0, max = 5, help = "How much more health and sting each wave's enemies have" },
  haste = { default = 0.05, min = 0, max = 1, help = "How much faster each wave's enemies move and shoot" },
  boss_every = { default = 5, min = 1, max = 100, integer = true, help = "Waves from one boss to the next" },
})

local state = game.state { wave = { number = 0, queue = {}, started = 0, next_at = 0 } }

---@param definition table
---@return boolean
local function is_boss(definition)
  for _, tag in ipairs(definition.tags or {}) do
    if tag == "boss" then return true end
  end
  return false
end

-- The full type names that wave `number` sends, in order: any newcomer or boss, then a random mix.
game.rule("plan_wave", function(args)
  local number, queue, usual = args.number, {}, {}
  local budget = tune.base + tune.step * number
  local function add(definition)
    queue[#queue + 1] = definition.id
    budget = budget - math.max(0.5, definition.data.cost or 1)
  end
  for _, definition in ipairs(choose.definitions("entity", function(each) return each.data and each.data.from end)) do
    local since, boss = number - definition.data.from, is_boss(definition)
    if since == 0 or boss and since > 0 and since % tune.boss_every == 0 then add(definition) end
    if since >= 0 and not boss then usual[#usual + 1] = definition end
  end
  while budget > 0 and #usual > 0 do add(choose.any(usual)) end
  return queue
end)

local function begin()
  local number = state.wave.number == 0 and tune.first or state.wave.number + 1
  local queue = game.call("plan_wave", { number = number }) or {}
  local leader = queue[1] and game.definition("entity", queue[1])
  local news = leader and (leader.data.from == number or is_boss(leader)) and leader.data.news or nil
  state.wave = { number = number, queue = queue, started = game.time, next_at = game.time, news = news }
  game.emit("wave_started", number)
end

---@return boolean
local function field_is_clear()
  return game.count("enemy") + game.count("coming_enemy") == 0
end

local function send_next()
  local wave = state.wave
  if #wave.queue == 0 or game.over or game.time < wave.next_at and not field_is_clear() then return end
  wave.next_at = game.time + tune.gap / (1 + tune.quickening * (wave.number - 1))
  local definition = game.definition("entity", table.remove(wave.queue, 1))
  if definition then game.call("send", { type = definition.id, count = definition.data.squad }) end
end

---@return boolean
local function is_beaten()
  return #state.wave.queue == 0 and field_is_clear() and not game.over
end

local function finish()
  state.wave.cleared = game.time
  game.emit("wave_cleared", state.wave.number)
end

local waves = game.define("timeline", "waves", {
  help = "One wave after another",
  loop = true,
  steps = {
    { run = begin, wait = 2 },
    { during = send_next, wait_for = is_beaten },
    { run = finish, wait = 2.2 },
  },
})

-- Later waves bring enemies that take more and hurt more.
game.on("spawn", "toughen", function(ball)
  if not (ball.alive and (ball:has("enemy") or ball:has("shot"))) then return end
  local data, factor = ball.data, 1 + tune.toughening * math.max(0, state.wave.number - 1)
  if data.hp then data.hp, data.full_hp = data.hp * factor, data.full_hp * factor end
  if data.sting then data.sting = data.sting * factor end
end)

-- They live faster too, except while dazed or held, when they must move like any other ball.
game.on("tick", "hasten", function()
  local pace = 1 + tune.haste * math.max(0, state.wave.number - 1)
  for enemy in game.each("enemy") do enemy.time_scale = enemy:has("dazed") and 1 or pace end
  for shot in game.each("shot") do shot.time_scale = pace end
end)

-- Sets the waves going.
game.on("start", "start_waves", function() timeline.start(waves) end)
