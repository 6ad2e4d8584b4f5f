-- Lays out values that the engine wrote on one line, opening each table that is too wide.
local pretty = {}

local function string_end(text, place)
  repeat
    place = text:find('["\\]', place + 1) or #text
    local escape = text:sub(place, place) == "\\"
    if escape then place = place + 1 end
  until not escape or place >= #text
  return place
end

-- The entries of the first table in the text, with what stands before and after it.
local function split(text)
  local entries, depth, place, opened, from = {}, 0, 0, nil, nil
  while true do
    place = text:find('["{},]', place + 1)
    if not place then return nil end
    local mark = text:sub(place, place)
    if mark == '"' then place = string_end(text, place) end
    if depth == 1 and (mark == "," or mark == "}") then
      entries[#entries + 1], from = text:sub(from, place - 1):match "^ ?(.-) ?$", place + 1
      if mark == "}" then return entries, text:sub(1, opened), text:sub(place) end
    end
    if depth == 0 and mark == "{" then opened, from = place, place + 1 end
    depth = depth + (mark == "{" and 1 or mark == "}" and -1 or 0)
  end
end

local function lay_out(lines, text, indent, columns)
  local entries, head, tail
  if #indent + #text > columns then entries, head, tail = split(text) end
  if not entries then
    lines[#lines + 1] = indent .. text
    return
  end
  lines[#lines + 1] = indent .. head
  local flowing = false -- Entries that are not tables share a line, as the console is wide and not tall.
  for _, entry in ipairs(entries) do
    local plain = not entry:find "{"
    if flowing and plain and #lines[#lines] + #entry + 2 <= columns then
      lines[#lines] = lines[#lines] .. " " .. entry .. ","
    else
      lay_out(lines, entry .. ",", indent .. "  ", columns)
    end
    flowing = plain
  end
  lines[#lines + 1] = indent .. tail
end

---@param text string Values with tabs between them.
---@param columns integer
---@return string
function pretty.values(text, columns)
  if #text <= columns then return text end
  local lines = {}
  for value in text:gmatch "[^\t]+" do lay_out(lines, value, "", columns) end
  return table.concat(lines, "\n")
end

return pretty
