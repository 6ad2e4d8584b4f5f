-- The right-hand side of the Mods screen: all about one mod.
local now = require "now"
local text = require "text"
local theme = require "theme"
local widgets = require "widgets"

local VERBS = { set = "sets", patched = "sets", replaced = "replaces it", removed = "removes it" }

local function mono(color, size) return { size = size or 11, font = "mono", color = color } end

---@param mod ModEntry
local function standing(mod)
  if mod.id == now.about.tile then return "BEING PLAYED" end
  if mod.tile then return mod.game and "A GAME OF ITS OWN" or "A WAY TO PLAY" end
  if mod.loaded then return mod.chosen and "ON" or "ON, BECAUSE ANOTHER MOD NEEDS IT" end
  return mod.chosen and "ON, BUT LEFT OUT" or "OFF"
end

---@param side ClashSide
local function describe_side(side, verdict)
  return ("%s  %s %s%s  (%s)"):format(verdict, side.mod, VERBS[side.verb], side.value and " " .. side.value or "",
    side.place)
end

local function draw_clashes(clashes, x, y, width, bottom)
  draw.text("SET BY TWO MODS", x, y, { size = 11, color = theme.gold })
  y = y + 24
  for i, clash in ipairs(clashes) do
    if y + 56 > bottom then
      local more = shell.in_page() and "and %d more" or "and %d more: see 'rubble check'"
      return draw.text(more:format(#clashes - i + 1), x, y, mono(theme.dim, 10))
    end
    local field = clash.winner.field or clash.loser.field
    y = widgets.paragraph(clash.name .. (field and ", " .. field or ""), x, y, width, mono(theme.bright, 10), 1)
    y = widgets.paragraph(describe_side(clash.winner, "wins "), x + 12, y, width - 12, mono(theme.text, 10), 1)
    y = widgets.paragraph(describe_side(clash.loser, "loses"), x + 12, y, width - 12, mono(theme.dim, 10), 1) + 8
  end
end

---@param mod ModEntry
local function facts(mod)
  local list = { mod.id }
  if mod.version and mod.version ~= "" then list[1] = mod.id .. " " .. mod.version end
  if mod.author and mod.author ~= "" then list[#list + 1] = "by " .. mod.author end
  list[#list + 1] = mod.source ~= "elsewhere" and mod.source
    or shell.in_page() and "not installed" or "from the command line"
  if #mod.depends > 0 then list[#list + 1] = "needs " .. table.concat(mod.depends, ", ") end
  return table.concat(list, " · ")
end

---@param mod ModEntry
---@param clashes table[] Those that involve it.
---@param box Box
return function(mod, clashes, box)
  local x, width, name_style = box.x, box.width, { size = 20, color = theme.bright }
  draw.text(text.fit(mod.name:upper(), width, name_style), x, box.y, name_style)
  draw.text(standing(mod), x, box.y + 36, { size = 10, color = mod.loaded and theme.good or theme.dim })
  local y = widgets.paragraph(facts(mod), x, box.y + 60, width, mono(theme.dim, 10), 2) + 12
  y = widgets.paragraph(mod.description or "", x, y, width, mono(theme.text, 12), mod.problem and 4 or 8) + 16
  if mod.problem then
    widgets.alert(x + 11, y + 6, theme.bad)
    y = widgets.paragraph(mod.problem, x + 34, y, width - 34, mono(theme.bad), 7) + 16
  end
  if #clashes > 0 then draw_clashes(clashes, x, y, width, box.y + box.height - 44) end
  if shell.in_page() then return end
  widgets.paragraph(mod.location, x, box.y + box.height - 30, width, mono(theme.dim, 9), 2)
end
