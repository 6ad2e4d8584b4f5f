-- Fitting other people's text into a space. It is only ever drawn, never run or used as a pattern.
local text = {}

local LONGEST = 4000 -- Bytes. No screen has room for more.

---@param line string Whole UTF-8.
---@param width number
---@param style TextStyle
---@return integer bytes How much of it fits; at least one character.
local function fitting(line, width, style)
  local low, high = 1, utf8.len(line) or 0
  while low < high do
    local middle = (low + high + 1) // 2
    local fits = draw.measure(line:sub(1, utf8.offset(line, middle + 1) - 1), style) <= width
    if fits then low = middle else high = middle - 1 end
  end
  return (utf8.offset(line, low + 1) or 1) - 1
end

-- One line, cut short with dots if need be.
---@param line string
---@param width number
---@param style TextStyle
---@return string
function text.fit(line, width, style)
  line = shell.printable(line:sub(1, LONGEST))
  if draw.measure(line, style) <= width then return line end
  return line:sub(1, fitting(line, width - draw.measure("...", style), style)) .. "..."
end

-- Lines broken between words where possible.
---@param paragraphs string
---@param width number
---@param style TextStyle
---@param most? integer Lines; the last is then cut short.
---@return string[]
function text.wrap(paragraphs, width, style, most)
  local lines = {}
  for paragraph in paragraphs:sub(1, LONGEST):gmatch "[^\r\n]+" do
    local rest = shell.printable((paragraph:gsub("\t", " ")))
    while rest ~= "" do
      if #lines == most then
        lines[#lines] = text.fit(lines[#lines] .. " " .. rest .. "...", width, style)
        return lines
      end
      local size = fitting(rest, width, style)
      if size < #rest then size = (rest:sub(1, size + 1):match "^.+() " or size + 1) - 1 end
      lines[#lines + 1] = rest:sub(1, size)
      rest = rest:sub(size + 1):match "^ *(.*)"
    end
  end
  return lines
end

-- The largest size, up to the style's own, at which a line fits.
---@param line string
---@param width number
---@param style TextStyle
---@return number
function text.size_to_fit(line, width, style)
  return style.size * math.min(1, width / math.max(draw.measure(line, style), 1))
end

-- As "12,340".
---@param points number
---@return string
function text.score(points)
  local whole = math.tointeger(points)
  if not whole then return ("%.10g"):format(points) end
  local digits = tostring(math.abs(whole)):reverse():gsub("%d%d%d", "%0,"):reverse():gsub("^,", "")
  return (whole < 0 and "-" or "") .. digits
end

return text
