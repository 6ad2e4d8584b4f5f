-- Menus that are only buttons, at the foot of the view, under a page that is drawn apart.
local menu = require "lib:menu"

local HEIGHT, UPRIGHT_HEIGHT = 150, 270

local state = game.state { footer = {} }
local footer = {}

---Where the page must end.
---@return number
function footer.top() return game.view_height - (game.view_height > game.view_width and UPRIGHT_HEIGHT or HEIGHT) end

-- The open menu shares this table, and so follows a window that changes shape.
local function place()
  table.move({ 0, footer.top(), game.view_width, game.view_height - footer.top() }, 1, 4, 1, state.footer)
end

---@param name string The full name of a `lib:menu`.
---@param options lib.MenuOptions
function footer.open(name, options)
  place()
  options.area = state.footer
  menu.open(name, options)
end

-- Keeps the buttons at the foot of the view.
game.on("rubble:frozen", "place_footer", place)

return footer
