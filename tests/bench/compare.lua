-- Runs the commands of rows.lua in turn, several times over, and prints their medians as Markdown. `run` starts it.
local GROUPS = require "rows"

local USAGE = [[
Usage: ./dev bench [--rounds N] [GROUP...]

Runs each command N times (5 for most groups), taking turns, and prints the medians against the targets.
The groups are: %s
]]

local function parse_arguments()
  local rounds, chosen, by_name, names = nil, {}, {}, {}
  for index, group in ipairs(GROUPS) do by_name[group.name], names[index] = group, group.name end
  while arg[1] do
    local word = table.remove(arg, 1)
    if word == "--rounds" then rounds = math.tointeger(tonumber(table.remove(arg, 1) or "")) or 0
    elseif by_name[word] then chosen[#chosen + 1] = by_name[word]
    else rounds = 0 end
    if rounds and rounds < 1 then
      io.stderr:write(USAGE:format(table.concat(names, " ")))
      os.exit(word == "--help" and 0 or 2)
    end
  end
  return rounds, #chosen > 0 and chosen or GROUPS
end

local function output_of(command)
  local pipe = assert(io.popen("{ " .. command .. '; } 2>"$SCRATCH/errors" || { cat "$SCRATCH/errors"; exit 1; }'))
  local output = pipe:read "a"
  if pipe:close() then return output end
  io.stderr:write(command, "\nfailed:\n", output)
  os.exit(1)
end

local function median(values)
  table.sort(values)
  return (values[(#values + 1) // 2] + values[#values // 2 + 1]) / 2
end

-- For each of a group's commands, the median of each number that it prints.
local function measure(group, rounds)
  if group.prepare then output_of(group.prepare) end
  local results = {}
  for round = 1, rounds do
    io.stderr:write(("%s: round %d of %d\n"):format(group.name, round, rounds))
    for index, command in ipairs(group.commands) do
      results[index] = results[index] or {}
      for key, value in output_of(command):gmatch '"([%w_]+)":([%d.]+)' do
        results[index][key] = results[index][key] or {}
        table.insert(results[index][key], tonumber(value))
      end
    end
  end
  for _, result in ipairs(results) do
    for key, values in pairs(result) do result[key] = median(values) end
  end
  return results
end

-- To three figures.
local function shown(value, unit)
  if not value then return "" end
  local decimals = value > 0 and math.max(0, 2 - math.floor(math.log(value, 10))) or 0
  return ("%." .. decimals .. "f %s"):format(value, unit or "ms")
end

local function print_row(row)
  local ratio = row.other and (row.least and row.other / row.ours or row.ours / row.other)
  local unit, judged, target = ratio and "×" or row.unit or "ms", ratio or row.ours, ""
  if row.least or row.most then
    local met = judged >= (row.least or 0) and judged <= (row.most or math.huge)
    local sign, verdict = row.least and "≥" or "≤", met and "met" or "**missed**"
    target = ("%s %.3g %s: %s"):format(sign, row.least or row.most, unit, verdict)
  end
  local other = row.other and row.against .. " " .. shown(row.other, row.unit) or ""
  local compared = ratio and shown(ratio, row.least and "× as fast" or "× as much") or ""
  print(("| %s | %s | %s | %s | %s |"):format(row[1], shown(row.ours, row.unit), other, compared, target))
end

local rounds, groups = parse_arguments()
local rows = {}
for _, group in ipairs(groups) do
  local results = measure(group, rounds or group.rounds or 5)
  for _, row in ipairs(group.rows(table.unpack(results))) do rows[#rows + 1] = row end
end
print "| Scene | Rubble | Against | Ratio | Target |\n|---|---|---|---|---|"
for _, row in ipairs(rows) do print_row(row) end
