-- The outcome, initials for each score that earns a place, and what to do next.
local actions = require "actions"
local initials = require "initials"
local menu = require "menu_rows"
local now = require "now"
local page = require "page"
local score_table = require "score_table"
local screens = require "screens"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local HUSH = 1.2 -- Seconds to watch the end, during which keys that are still being mashed do nothing.

---@type Screen
local game_over = { title = "Game over" }

local function initials_key(player) return "initials.player" .. player end

function game_over.enter(state)
  local status = now.status
  state.outcome, state.board, state.practice = shell.outcome(), shell.about().board, status.practice
  state.opened, state.entries, state.fresh = now.clock, {}, {}
  for player, points in ipairs(not status.autopilot and state.outcome.scores or {}) do
    local place = state.outcome.ranked and not shell.is_bot(player)
      and score_table.place(state.board, state.outcome.scores, player, state.practice)
    if place then
      local entry = initials.entry(shell.recall(initials_key(player))[1])
      entry.player, entry.place = player, place
      entry.score = { points = points, initials = table.concat(entry.letters), date = shell.today(),
        summary = state.outcome.summary, practice = state.practice }
      state.entries[#state.entries + 1] = entry
    end
    if place == 1 and not state.practice then shell.keep_as_best() end
  end
  -- At once, so that a kill loses no score, and another Rubble does not take a lower one for the record.
  for _, entry in ipairs(state.entries) do shell.add_score(state.board, entry.score) end
end

local function submit(state)
  local entry = table.remove(state.entries, 1)
  local letters = table.concat(entry.letters)
  if letters ~= entry.score.initials then shell.sign_score(state.board, entry.score, letters) end
  state.fresh[#state.fresh + 1] = entry.score.points
  shell.remember(initials_key(entry.player), { letters })
end

-- However the screen is left, the initials are kept.
function game_over.leave(state)
  while state.entries[1] do submit(state) end
end

local function top() return screens.height / 2 - 360 end

function game_over.room(state) return #state.outcome.scores > 2 and 900 or 640, 530 end

---@return Menu
local function layout(state)
  local list = { x = screens.width / 2 - 220, width = 440, row = 42, size = 18, centered = true, y = top() + 400 }
  if state.entries[1] then
    list.y, list.items = top() + 565, { { label = "Done", choose = function() submit(state) end } }
    return list
  end
  list.blinks, list.items = true, {
    { label = "Play again", choose = function() actions.new_game(now.status.players) end },
    { label = "High scores", choose = function() screens.open("scores", { fresh = state.fresh }) end },
    { label = "Back to title", choose = shell.attract },
  }
  if state.has_replay then
    table.insert(list.items, 3, { label = "Watch replay", choose = function() shell.watch "last" end })
  end
  return list
end

function game_over.event(state, event)
  local entry = state.entries[1]
  if not state.awake then return false end
  if entry and initials.event(entry, event, screens.width / 2, top() + 485) then return true end
  if event.command ~= "back" then return menu.event(state, layout(state), event) end
  if entry then submit(state) else shell.attract() end
end

function game_over.update(state, wants)
  if not now.status.over then return screens.close() end
  wants.hide_hud = state.awake or false
  state.title = state.awake and state.entries[1] and "Initials" or nil
  if state.awake then return end
  shell.redraw()
  if now.clock < state.opened + HUSH then return end
  state.awake, state.has_replay = true, #shell.kept_files "last" > 0 and not now.status.autopilot
  if state.entries[1] then theme.blip "fanfare" end
end

local function draw_line(words, x, y, size, color, width)
  local style = { size = size, align = "center", color = color }
  draw.text(text.fit(words, width or math.min(800, screens.width - 20), style), x, top() + y, style)
end

local function draw_outcome(state, middle)
  local scores = state.outcome.scores
  local spacing = math.min(300, 880 / math.max(#scores, 1))
  for player, points in ipairs(scores) do
    local x = middle + (player - (#scores + 1) / 2) * spacing
    local won = #scores > 1 and player == state.outcome.winner
    local label = #scores > 1 and "PLAYER " .. player or "SCORE"
    draw_line(won and label .. " - WINNER" or label, x, 228, 11, won and theme.gold or theme.dim)
    local size = text.size_to_fit(text.score(points), spacing - 30, { size = 36 })
    draw_line(text.score(points), x, 252, size, won and theme.gold or theme.bright)
  end
  local notes = { state.outcome.summary ~= "" and state.outcome.summary:upper() or nil }
  notes[#notes + 1] = state.practice and "PRACTICE RUN" or nil
  draw_line(table.concat(notes, "  -  "), middle, 312, 14, theme.text)
  widgets.rule(middle, top() + 352, 620)
end

local function draw_entry(state, entry, middle)
  local who = #state.outcome.scores > 1 and ("PLAYER %d: "):format(entry.player) or ""
  local what = state.practice and "A PRACTICE BEST" or entry.place == 1 and "A NEW RECORD" or "NUMBER " .. entry.place
  draw_line(who .. what, middle, 374, 18, theme.gold)
  draw_line("ENTER YOUR INITIALS", middle, 404, 11, theme.dim)
  initials.draw(entry, middle, top() + 485)
end

local function heading(outcome)
  if outcome.title then return shell.printable(outcome.title):upper() end
  if not outcome.winner then return "GAME OVER" end
  if now.status.players == 1 then return outcome.winner == 1 and "YOU WIN" or "YOU LOSE" end
  return ("PLAYER %d WINS"):format(outcome.winner)
end

function game_over.draw(state)
  local middle, shown = screens.width / 2, math.min(1, (now.clock - state.opened) / HUSH)
  page.veil(0.7 * shown)
  local style = { size = 60, align = "center", color = theme.accent, alpha = math.min(1, 2 * shown) }
  local words = heading(state.outcome)
  style.size = text.size_to_fit(words, screens.width - 60, style)
  draw.text(words, middle, top() + 180 - style.size + 170 * (1 - shown) * (1 - shown), style)
  if not state.awake then return end
  draw_outcome(state, middle)
  if state.entries[1] then draw_entry(state, state.entries[1], middle) end
  menu.draw(state, layout(state))
  if now.zoom > 1 then return end
  widgets.hints({ page.SELECT, { "Back 5 seconds", key = "F4" } }, middle, screens.height - 36)
end

return game_over
