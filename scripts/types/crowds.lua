---@meta
-- Acting on every entity with a tag at once, which is many times quicker than a loop. A call to `game.force` or
-- `game.flock` is one tick's worth, in each entity's own time, so it belongs in `tick`. Mass makes no difference.

---@class Game
game = {}

---`pull`, `swirl` and the wind add up. They are accelerations, in units a second each second, unless there is a `grip`.
---@class Force
---@field center? Place All but the wind, `grip` and the last three need it. If it is an entity, that one is left alone.
---@field pull? number Toward the centre, the short way across a seam. Below zero it pushes away.
---@field swirl? number Round the centre, clockwise.
---@field wind_x? number The same everywhere.
---@field wind_y? number
---@field range? number Only those whose centres are this near are touched.
---@field falloff? "none"|"linear"|"inverse"|"inverse_square"|"spring" How distance changes the whole effect. `linear`
---fades to nothing at `range`. The inverse ones are at full strength within `core`. `spring` grows as distance / `core`.
---@field core? number At least 0.001. At first 1.
---@field ring? Range The pull eases off toward this distance, and pushes out from inside it. Given two distances, each
---entity keeps to one of its own between them.
---@field grip? number Makes them the speeds of a current, which entities take up: about this share of the difference
---each second.
---@field min_speed? number Those touched are then sped up to this, unless they are at rest.
---@field max_speed? number Or slowed to this.
---@field face? boolean Turns all with the tag to the way that they are moving.

---Attraction, a vortex, wind, or a mixture.
---@param tag string
---@param force Force
function game.force(tag, force) end

---@class Flocking
---@field range number How far each sees the others. At least 0.001.
---@field spacing? number The gap that it wants. At most `range`, and at first half of it.
---@field separation? number Acceleration away from each neighbour, fading to nothing at `spacing`.
---@field cohesion? number Acceleration toward the middle of its neighbours, as it would be if that lay at `range`.
---@field alignment? number About the share of the way to their mean velocity that it goes each second.
---@field min_speed? number Each is then sped up to this, unless it is at rest.
---@field max_speed? number Or slowed to this.
---@field face? boolean Turns each to the way that it is moving.

---Steers each entity by its neighbours with the same tag. Where more than 16 share a square as wide as `range`, a sample
---of them stands for the rest, so a dense flock costs little more than a loose one.
---@param tag string
---@param flocking Flocking
function game.flock(tag, flocking) end

---Sets one field of them all: any but `image`, `data`, the tags and the shape.
---@param tag string
---@param field string
---@param value any
function game.set_each(tag, field, value) end
