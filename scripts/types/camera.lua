---@meta
-- Fields larger than the screen. Layers below 100 are on the field, and are seen through the cameras. Layers from 100
-- up are in view units, and ignore them.

---@class Game
game = {}

---What is left out stays as it was.
---@class CameraChanges
---@field x? number The place on the field in the middle of its picture. At first, the field's middle.
---@field y? number
---@field zoom? number 0.001 to 1,000. At first 1.
---@field angle? number How far it is turned. The field seems to turn the other way.
---@field cut? boolean Jumps there. Otherwise frames between ticks show it on its way.
---@field area? number[]|false `{ x, y, width, height }` of its picture in the view. At first, or with false, all of it.
---@field layers? Range It shows only these, such as `{ 0, 0 }` for a map without sparks and stars.
---@field background? Color Laid under its picture. At first none.
---@field player? integer That player's pointer goes through it. Like the main one, it then shakes, and sounds are heard
---from it.

---@class Camera
---@field x number
---@field y number
---@field zoom number
---@field angle number
---@field area number[]
---@field player? integer

---Moves the main camera, or one with a name. Cameras are state. A named one is made when first set, and lies over those
---before it; `false` takes it away. There may be 8 in all. With no changes, it tells how a camera stands, in `draw` too.
---@param name? string
---@param changes? CameraChanges|false
---@return Camera? camera Nil if there is none of that name.
---@overload fun(changes: CameraChanges)
---@overload fun(): Camera
function game.camera(name, changes) end

---Where a place on the field shows in the view, the short way across a seam.
---@param x number
---@param y number
---@param camera? string Default: the main one.
---@return number x
---@return number y
function game.to_view(x, y, camera) end

---The place on the field that shows at a place in the view.
---@param x number
---@param y number
---@param camera? string
---@return number x
---@return number y
function game.to_field(x, y, camera) end

---Whether any of a circle on the field may show.
---@param x number
---@param y number
---@param radius? number Default 0.
---@param camera? string Default: the main one, or any that has a `player`.
---@return boolean
function game.in_view(x, y, radius, camera) end

---The upright box on the field that holds all that a camera shows, for drawing only the tiles in it. Near a seam it
---reaches past the field's edge.
---@param camera? string
---@return number left
---@return number top
---@return number right
---@return number bottom
function game.view_bounds(camera) end
