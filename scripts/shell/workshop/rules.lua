-- The dock's page of rules, under the mod that defined each, with who has changed it since.
local now = require "now"
local origins = require "workshop.origins"
local theme = require "theme"
local ui = require "workshop.ui"

---@class RulesPage: Page
local rules = { title = "Rules", finds = "a rule, a mod, or \"wrapped\"", details_height = 132,
  hints = { "↑↓", "choose", "Tab", "next page", "Esc", "game" } }

local known, known_for

local function all_rules()
  if known_for == now.about then return known end
  known, known_for = shell.definitions "rule", now.about
  table.sort(known, function(a, b) return a.name < b.name end)
  return known
end

local function words_of(rule)
  local words = { rule.name }
  for _, origin in ipairs(rule.origins) do words[#words + 1] = origin.verb .. " " .. origin.place end
  return table.concat(words, " ")
end

function rules.rows(state)
  local rows, query, heading = {}, state.search.text, nil
  for _, rule in ipairs(all_rules()) do
    if query == "" or ui.matches(query, words_of(rule)) then
      local mod, label = rule.name:match "^([^:]*):?(.*)"
      if mod ~= heading then rows[#rows + 1], heading = { heading = mod }, mod end
      rows[#rows + 1] = { rule = rule, label = label }
    end
  end
  return rows
end

function rules.draw_row(_, row, box, current)
  local x, y, width, history = box.x + ui.PAD, box.y + box.height / 2, box.width - 2 * ui.PAD, row.rule.origins
  local used = ui.text(row.label, x, y, row.rule.removed and theme.dim or current and theme.bright or theme.text,
    { width = #history > 1 and width / 2 or width })
  if row.rule.removed then ui.fill(ui.box(x, y + 1, used, 1), theme.dim) end
  if #history == 1 then return end
  local last = history[#history]
  local note = ("%s by %s%s"):format(last.verb, last.mod, #history > 2 and " +" .. #history - 2 or "")
  ui.text(note, x + width, y, origins.color(last), { size = ui.SMALL, align = "right", width = width - used - 10 })
end

function rules.draw_details(_, row, box)
  if not row or not row.rule then
    ui.paragraph("Any mod can wrap, replace or remove a rule by its name. Choose one to see who has.",
      box.x, box.y + 17, box.width, theme.dim, 3, ui.SMALL)
    return
  end
  ui.text(row.rule.name, box.x, box.y + 17, theme.bright, { width = box.width })
  origins.draw(row.rule.origins, box.x, box.y + 39, box.width, 6)
end

return rules
