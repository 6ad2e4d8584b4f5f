-- The actions of twin-stick steering. They exist only while a player has chosen it.
local DIRECTIONS = {
  { name = "up", axis = "y-", letter = "W", arrow = "Up", beside_letter = "T", keypad = "Keypad 8" },
  { name = "left", axis = "x-", letter = "A", arrow = "Left", beside_letter = "F", keypad = "Keypad 4" },
  { name = "down", axis = "y+", letter = "S", arrow = "Down", beside_letter = "G", keypad = "Keypad 5" },
  { name = "right", axis = "x+", letter = "D", arrow = "Right", beside_letter = "H", keypad = "Keypad 6" },
}

for _, way in ipairs(DIRECTIONS) do
  game.define("action", "asteroids:move_" .. way.name, {
    label = "Move " .. way.name,
    keys = { way.letter },
    shared_keys = { { way.letter }, { way.arrow } },
    buttons = { "left" .. way.axis, "dp" .. way.name },
  })
end

for _, way in ipairs(DIRECTIONS) do
  game.define("action", "asteroids:aim_" .. way.name, {
    label = "Shoot " .. way.name,
    keys = { way.arrow },
    shared_keys = { { way.beside_letter }, { way.keypad } },
    buttons = { "right" .. way.axis },
  })
end
