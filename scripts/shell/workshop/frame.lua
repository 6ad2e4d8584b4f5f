-- The dock's page of where a frame's time goes.
local now = require "now"
local theme = require "theme"
local ui = require "workshop.ui"

local BUDGET, PERIOD, SAMPLES, ROW = 1 / 60, 0.5, 120, 21
local FRAME_PARTS = { "ticking", "drawing", "shell", "render", "present" }
local TICK_PARTS = { "movement", "collision", "effects", "history" }
local LABELS = { ticking = "Ticks", movement = "  movement", collision = "  collision", effects = "  particles",
  history = "  history", drawing = "Game's draw", shell = "Menus, tools", render = "Rendering", present = "Presenting" }
local ORDER = { "ticking", "movement", "collision", "effects", "history", "drawing", "shell", "render", "present" }

local frame = { title = "Frame" }

local totals = {} -- Of the last frames, oldest first.
local sums, shown, last_frame

local function fresh_sums() return { began = now.clock, frames = 0, parts = {}, mods = {} } end

local function add(into, name, seconds) into[name] = (into[name] or 0) + seconds end

local function gather(timings, profile)
  local total = 0
  for _, part in ipairs(FRAME_PARTS) do
    add(sums.parts, part, timings[part])
    total = total + timings[part]
  end
  for _, part in ipairs(TICK_PARTS) do add(sums.parts, part, profile[part]) end
  for mod, seconds in pairs(profile.mods) do add(sums.mods, mod, seconds) end
  add(sums.parts, "total", total)
  sums.frames, sums.timings, sums.profile = sums.frames + 1, timings, profile
  totals[#totals + 1] = total
  if #totals > SAMPLES then table.remove(totals, 1) end
end

-- Mods are timed only while the page shows, as timing them costs a little.
---@param showing boolean
function frame.update(showing)
  shell.set_profiling(showing)
  if not showing then
    sums, shown = nil, nil
    return
  end
  local timings = shell.timings()
  if timings.frames == last_frame then return end
  local profile = shell.take_profile() -- The first holds all the time since it was last taken, and is dropped.
  if sums and profile and timings.ticks > 0 then gather(timings, profile) end
  sums, last_frame = sums or fresh_sums(), timings.frames
  if sums.frames > 0 and (not shown or now.clock > sums.began + PERIOD) then shown, sums = sums, fresh_sums() end
end

local function draw_graph(box)
  local top = 1.5 * BUDGET
  for _, total in ipairs(totals) do top = math.max(top, total) end
  ui.fill(box, ui.SUNKEN)
  local step, bottom = box.width / SAMPLES, box.y + box.height
  for i, total in ipairs(totals) do
    local height = box.height * total / top
    ui.fill(ui.box(box.x + (SAMPLES - #totals + i - 1) * step, bottom - height, step - 0.8, height),
      total > BUDGET and theme.gold or theme.accent, 0.75)
  end
  local y = bottom - box.height * BUDGET / top
  ui.fill(ui.box(box.x, y, box.width, 1), theme.text, 0.6)
  ui.text("60 Hz", box.x + 4, y - 8, theme.text, { size = ui.SMALL })
end

local function draw_share(label, seconds, box, y, color)
  local room = box.width - 126 - 76
  seconds = seconds / shown.frames
  ui.text(label, box.x, y, label:find "^ " and theme.dim or theme.text, { width = 120 })
  ui.fill(ui.box(box.x + 126, y - 3, room, 6), ui.RAISED)
  ui.fill(ui.box(box.x + 126, y - 3, room * math.min(1, seconds * shown.frames / shown.parts.total), 6), color)
  ui.text(("%.2f ms"):format(seconds * 1000), box.x + box.width, y, theme.bright, { align = "right" })
  return y + ROW
end

local function draw_heading(words, box, y)
  local used = ui.text(words, box.x, y + 6, theme.accent) + 10
  ui.divider(box.x + used, y + 6, box.width - used)
  return y + ROW + 8
end

local function draw_mods(box, y)
  local mods = {}
  for id in pairs(shown.mods) do mods[#mods + 1] = id end
  table.sort(mods, function(a, b) return shown.mods[a] > shown.mods[b] end)
  for _, id in ipairs(mods) do
    if y > box.y + box.height - 60 then return end
    y = draw_share(id, shown.mods[id], box, y, theme.gold)
  end
end

function frame.draw_details(_, _, box)
  if not shown then return ui.text("Let the game run to measure it.", box.x, box.y + 24, theme.dim) end
  local timings, profile, bottom = shown.timings, shown.profile, box.y + box.height
  ui.text(("%.1f ms a frame"):format(1000 * shown.parts.total / shown.frames), box.x, box.y + 22, theme.bright)
  ui.text(("%d×%d, %s"):format(timings.width, timings.height, timings.gpu and "GPU" or "no GPU"),
    box.x + box.width, box.y + 22, theme.dim, { size = ui.SMALL, align = "right" })
  draw_graph(ui.box(box.x, box.y + 38, box.width, 70))
  local y = draw_heading("by part", box, box.y + 122)
  for _, part in ipairs(ORDER) do y = draw_share(LABELS[part], shown.parts[part], box, y, theme.accent) end
  draw_mods(box, draw_heading("by mod, in ticks and draw", box, y))
  if timings.overloaded then ui.text("Too much to draw: some was left out", box.x, bottom - 34, theme.gold) end
  ui.text(("%d entities   Lua %.1f MB   history %.1f MB"):format(profile.entities, profile.lua_bytes / 1e6,
    profile.history_bytes / 1e6), box.x, bottom - 16, theme.dim, { size = ui.SMALL, width = box.width })
end

return frame
