-- Each file in scenes/ is a whole game.
local tune = require "tune"

require("scenes." .. tune.scene)
