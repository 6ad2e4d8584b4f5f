-- Builds small font files. The em is 1,000 units and a capital 500, and each glyph is a box on the baseline.
local function words(...) return (">" .. ("I2"):rep(select("#", ...))):pack(...) end
local function signed(number) return (">i2"):pack(number) end
local function long(number) return (">I4"):pack(number) end

-- Each is a code, an advance, and its box's left, right and top. They are glyphs 1 onward.
local GLYPHS = { { 32, 250 }, { 65, 500, 0, 500, 250 }, { 72, 750, 125, 625, 500 }, { 86, 500, 0, 250, 500 },
  { 0x1f600, 1000, 0, 1000, 500 } }
local A, H, V = 2, 3, 4

local function each_glyph(make)
  local parts = {}
  for number, glyph in ipairs(GLYPHS) do parts[number] = make(number, table.unpack(glyph)) end
  return parts
end

-- `head`, then an offset to each part from the start of it all, then `tail` and the parts.
local function linked(head, parts, tail)
  local at = #head + 2 * #parts + #(tail or "")
  for _, part in ipairs(parts) do head, at = head .. words(at), at + #part end
  return head .. (tail or "") .. table.concat(parts)
end

local function character_map(kind)
  if kind == "full" then
    local groups = table.concat(each_glyph(function(number, code) return long(code) .. long(code) .. long(number) end))
    return words(0, 1, 3, 10) .. long(12) .. words(12, 0) .. long(16 + #groups) .. long(0) .. long(#GLYPHS) .. groups
  end
  -- The space goes by a shift, and the letters by a list.
  local base = kind == "symbols" and 0xf000 or 0
  local list = words(A) .. words(0):rep(6) .. words(H) .. words(0):rep(13) .. words(V)
  local body = words(6, 4, 1, 2, base + 32, base + 86, 0xffff, 0, base + 32, base + 65, 0xffff)
    .. words(1 - base - 32 & 0xffff, 0, 1, 0, 4, 0) .. list
  return words(0, 1, 3, kind == "symbols" and 0 or 1) .. long(12) .. words(4, 6 + #body, 0) .. body
end

local function truetype_outlines(tables)
  local places = { 0, 0 }
  tables.glyf = table.concat(each_glyph(function(number, _, _, left, right, top)
    local outline = not left and "" or words(1, left, 0, right, top, 3, 0) .. "\1\1\1\1"
      .. words(left, 0, right - left, 0) .. words(0, top, 0) .. signed(-top)
    places[number + 2] = places[number + 1] + #outline // 2
    return outline
  end))
  tables.loca = words(table.unpack(places))
  tables.maxp = words(1, 0, #GLYPHS + 1, 4, 1, 0, 0, 2) .. words(0):rep(8)
end

local function cff_outlines(tables)
  local function number(value) return "\28" .. signed(value) end
  local function index(items)
    local offsets = { 1 }
    for i, item in ipairs(items) do offsets[i + 1] = offsets[i] + #item end
    return words(#items) .. "\2" .. words(table.unpack(offsets)) .. table.concat(items)
  end
  local MOVE_ACROSS, LINES, END, OUTLINES_AT = "\22", "\6", "\14", "\17"
  local programs = each_glyph(function(_, _, _, left, right, top)
    if not left then return END end
    return number(left) .. MOVE_ACROSS .. number(right - left) .. number(top) .. number(left - right) .. LINES .. END
  end)
  local function start(at) return "\1\0\4\2" .. index { "T" } .. index { number(at) .. OUTLINES_AT } .. words(0, 0) end
  tables["CFF "] = start(#start(0)) .. index { END, table.unpack(programs) }
  tables.maxp = words(0, 0x5000, #GLYPHS + 1)
  tables["OS/2"] = words(2) .. ("\0"):rep(86) .. words(500) .. ("\0"):rep(6)
end

local function gpos(lookup)
  local features = words(1) .. "kern" .. words(8, 0, 1, 0)
  return linked(words(1, 0), { words(0), features, linked(words(1), { lookup }) })
end

-- In each, V is 125 units closer after A.
local KERNING = {
  kern = words(0, 1, 0, 20, 1, 1, 6, 0, 0, A, V) .. signed(-125),
  pairs = gpos(linked(words(2, 0, 1), { words(1, 12, 4, 0, 1, 18) .. words(1, 1, A) .. words(1, V) .. signed(-125) })),
  -- By way of an extension, and with a placement before each advance.
  classes = gpos(linked(words(9, 0, 1), { words(1, 2) .. long(8) .. words(2, 32, 5, 0, 42, 50, 2, 2)
    .. words(0, 0, 0, 0, 0, 0, 7) .. signed(-125)
    .. words(2, 1, A, H, 0) .. words(1, A, 1, 1) .. words(2, 1, V, V, 1) })),
}

local function packed(tables, version, start)
  local tags, entries, bodies = {}, "", ""
  for tag in pairs(tables) do tags[#tags + 1] = tag end
  table.sort(tags)
  for _, tag in ipairs(tags) do
    entries = entries .. tag .. long(0) .. long(#start + 12 + 16 * #tags + #bodies) .. long(#tables[tag])
    bodies = bodies .. tables[tag] .. ("\0"):rep(-#tables[tag] % 4)
  end
  return start .. version .. words(#tags, 0, 0, 0) .. entries .. bodies
end

-- Options: `cff`, `collection`, `map` ("full" or "symbols"), `kerning` (a key of KERNING), `spacing` to add to each
-- advance, and a table to go `without`.
return function(options)
  local advances = each_glyph(function(_, _, advance, left)
    return words(advance + (options.spacing or 0), left or 0)
  end)
  local tables = {
    head = words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000) .. ("\0"):rep(16) .. words(0, 0, 1000, 500, 0, 8, 2, 0, 0),
    hhea = words(1, 0, 800, 0, 0, 1000) .. words(0):rep(11) .. words(#GLYPHS + 1),
    hmtx = words(0, 0) .. table.concat(advances),
    cmap = character_map(options.map),
    [options.kerning == "kern" and "kern" or "GPOS"] = KERNING[options.kerning],
  }
  local add_outlines = options.cff and cff_outlines or truetype_outlines
  add_outlines(tables)
  tables[options.without or ""] = nil
  return packed(tables, options.cff and "OTTO" or words(1, 0),
    options.collection and "ttcf" .. words(1, 0) .. long(1) .. long(16) or "")
end
