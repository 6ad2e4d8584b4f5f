local json = require "json"

test("it reads every kind of value", function(t)
  t.equal(json.decode ' { "a": [1, -2.5e1, true, null, {}], "b": null, "c": "x\\n\\u00e9\\ud83d\\ude00\\"" } ',
    { a = { 1, -25, true, false, {} }, c = 'x\né😀"' })
  t.equal(math.type(json.decode "3"), "integer")
  t.equal(math.type(json.decode "3.0"), "float")
  t.equal(json.decode "\u{feff}[]", {})
  t.equal(json.decode "false", false)
end)

test("a mistake is named, with its line", function(t)
  for text, cause in pairs {
    ['{\n"a": 1\n"b": 2 }'] = "x.json:3: expected ',' or '}'",
    ["[1,\n2,\n]"] = "x.json:2: JSON allows no ','",
    ["{\n'a': 1 }"] = "x.json:2: expected a name in quotes",
    ['\n["a\n"]'] = "x.json:2: this string has no closing quote",
    ['"C:\\games"'] = "'\\g' is no escape",
    ["// level\n{}"] = "JSON has no comments",
    ["[1"] = "the text ends",
    [""] = "x.json:1: expected a value",
    ["1 2"] = "expected nothing more",
    ["1e999"] = "too large",
    [("["):rep(101)] = "more than 100 deep",
  } do
    t.fails(function() json.decode(text, "x.json") end, cause)
  end
  for _, number in ipairs { "01", "1.", ".5", "+1", "0x10", "1e", "-", "NaN" } do
    t.fails(function() json.decode(number) end, "line 1 of the JSON: expected a value")
  end
end)

test("what it writes, it reads", function(t)
  local LEAVES = { true, false, 0, -7, 0.1, 1 / 3, 1e300, math.maxinteger, "", 'a "b" \\ \n\1 é' }
  local function make(depth)
    if depth == 0 or math.random(4) == 1 then return LEAVES[math.random(#LEAVES)] end
    local made, is_list = {}, math.random(2) == 1
    for i = 1, math.random(0, 4) do made[is_list and i or "k\t" .. i] = make(depth - 1) end
    return made
  end
  for _ = 1, 200 do
    local value = make(4)
    t.equal(json.decode(json.encode(value)), value)
  end
  t.equal(json.encode { b = { 1, 2.0 }, a = "x" }, '{"a":"x","b":[1,2.0]}')
  t.fails(function() json.encode { a = { 0 / 0 } } end, "the value.a[1] is nan")
  t.fails(function() json.encode { 1, a = 2 } end, "neither a list nor keyed by strings")
end)

test("a value is refused at its own line, or at that of what should hold it", function(t)
  local text = '{ "a": "walls",\n"walls": [\n[1],\n{},\n[2,\n3]] }'
  for path, line in pairs { [{ "walls" }] = 2, [{ "walls", 3, 2 }] = 6, [{ "walls", 2, "x" }] = 4, [{ "b" }] = 1 } do
    t.fails(function() json.refuse(text, path, "no good") end, ("line %d of the JSON: no good"):format(line))
  end
end)
