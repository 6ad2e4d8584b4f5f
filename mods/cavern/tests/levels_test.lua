local cave = require "cave"
local grid = require "grid"
local levels = require "levels"

local GOOD = [[{
  "name": "Pit",
  "map": [
    "        ",
    "        ",
    " H      ",
    "###   ##",
    "### P ##",
    "########"
  ]
}]]

test("each cave is larger than the last, and over two screens wide", function(t)
  t.equal(#levels.all, 6)
  local area = 0
  for _, level in ipairs(levels.all) do
    t.ok(level.width * level.height > area and level.width > 2 * game.view_width, level.name)
    area = level.width * level.height
  end
end)

test("a level that is added can be entered and flown", function(t)
  t.step()
  levels.add(GOOD)
  cave.enter(7)
  t.autopilot()
  t.step_until(function() return game.state().trip.ended end)
  t.equal(cave.level().name, "Pit")
  levels.all[7] = nil
end)

test("a bad level is refused, with the line and the cause", function(t)
  for _, case in ipairs {
    { '"Pit",', '"Pit"', "line 3" },
    { '"Pit"', "7", ":2: 'name' must be a string" },
    { '"Pit"', '"Doorstep"', ":2: there already is a level called 'Doorstep'" },
    { '"name"', '"nmae"', ":2: there is no field 'nmae'" },
    { '"Pit",', '"Pit",\n"gravity": 9,', ":3: 'gravity' must be from 0.1 to 1.5" },
    { '"Pit",', '"Pit", "color": "red",', ":2: 'color' must be like" },
    { '" H      "', "3", ":3: row 3 must be a string" },
    { '" H      "', '" H     "', ":6: row 3 has 7 columns, but the first has 8" },
    { '" H      "', '" H  é   "', ":6: 'é' in column 5 means nothing on a map" },
    { '" H      "', '"    H   "', ":6: 'H' in column 5 must stand on rock" },
    { '" H      "', '"HH      "', ":6: 'H' in column 2 is one too many" },
    { '" H      "', '" H  T   "', ":6: 'T' in column 5 must be next to rock" },
    { '" H      "', '"        "', ":3: a map needs a home pad 'H' and a pod 'P'" },
    { '"        "', '"   #    "', ":4: the first two rows must be empty sky" },
    { '"        "', '"' .. (" "):rep(101) .. '"', ":4: a map has at most 100 columns" },
    { '"        ",', ('"        ",'):rep(50), ":3: a map has 3 to 50 rows" },
    { "###   ##", "########", ":8: column 4 is cut off from the sky" },
    { "### P ##", "    P ##", ":8: row 5 is open at the side" },
    { "########", "### ####", ":9: the last row must be all rock" },
  } do
    t.fails(function() levels.add((GOOD:gsub(case[1], case[2], 1))) end, (case[3]:gsub("^:(%d+):", "%1 of the JSON:")))
  end
  t.fails(function() levels.add("[1]") end, "a level is an object")
  t.equal(#levels.all, 6)
end)

test("an error names the level's file", function(t)
  t.fails(function() levels.add(game.read "levels/sump.json") end, "cavern/levels/sump.json:2: there already is")
end)

test("walls stand between every open cell and the rock beside it", function(t)
  for number, level in ipairs(levels.all) do
    cave.enter(number)
    for key in pairs(level.way_out) do
      for _, side in ipairs(grid.SIDES) do
        local column, row = key % 256, key // 256
        if grid.at(level.map, column + side[1], row + side[2]) == "#" then
          t.ok(not cave.in_sight(grid.middle(column, row), grid.middle(column + side[1], row + side[2])), level.name)
        end
      end
    end
  end
end)
