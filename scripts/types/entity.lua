---@meta
-- The things on the field. The engine moves, collides and draws them.

---What a type, a call to `game.spawn` and a live entity have in common.
---@class EntityFields
---@field x? number
---@field y? number
---@field vx? number Units a second.
---@field vy? number
---@field angle? number Radians; 0 points right.
---@field spin? number Radians a second.
---@field drag? number The share of its velocity lost each second. Default 0.
---@field life? number Seconds until it is destroyed. Default: no limit.
---@field mass? number For bounces. Default 1.
---@field restitution? number The share of speed that a bounce keeps, 0 to 1. Default 1.
---@field scale? number Multiplies its shape and its drawing. Default 1.
---@field time_scale? number Multiplies the time that its movement, drag and life see. Default 1.
---@field polygon? number[] Its shape as `{ x1, y1, x2, y2, ... }`: 3 to 1,024 points, concave or not. Reading makes a copy.
---@field radius? number Its shape as a circle. Reading gives the reach of any shape, before `scale`.
---@field image? string An image to draw instead of the outline.
---@field mask? boolean Its shape is the opaque pixels of `image`.
---@field swept? boolean Tests contacts along its whole move, for fast things.
---@field solid? boolean False takes it out of all contacts. Default true.
---@field fixed? boolean Bounces do not move it.
---@field confined? boolean False lets it through the edges of a bouncing field. Default true.
---@field visible? boolean Default true.
---@field color? Color Its outline, or the tint of its image. Default white. Reads as `"#rrggbb"` or `"#rrggbbaa"`.
---@field fill? Color Default: none.
---@field line_width? number Default 1.5.
---@field alpha? number Multiplies all of its drawing, 0 to 1. Default 1.
---@field blend? "alpha"|"add" Default `"alpha"`.
---@field layer? integer Higher is drawn later. Default 0. From 100 up is the HUD, which is in view units and neither shakes nor wraps.

---@class SpawnFields: EntityFields
---@field tags? string[] Given to `game.spawn`, these are added to the type's.
---@field data? table Your own values. Given to `game.spawn`, these are laid over a copy of the type's.

---@class EntityType: SpawnFields
---@field draw? fun(entity: Entity) Draws it instead of its outline, with the origin at its place, turned and scaled with it.
---@field draw_reach? number How far from its place `draw` paints, before `scale`. With a camera, `draw` is not called
---while all that is out of view. Default: 200 past its shape.
---@field help? string

---A handle: there is one for each entity, so it can be compared, stored in state and used as a key.
---@class Entity: EntityFields
---@field x number
---@field y number
---@field vx number
---@field vy number
---@field angle number
---@field spin number
---@field drag number
---@field mass number
---@field scale number
---@field time_scale number
---@field radius number
---@field alpha number
---@field data table<any, any> Your own values, saved with the game.
---@field id integer Never reused.
---@field type string The full name of its type, which is also a tag.
---@field alive boolean
---@field tags string[] A sorted copy.
local Entity = {}

---@param tag string
function Entity:tag(tag) end

---@param tag string
function Entity:untag(tag) end

---@param tag string
---@return boolean
function Entity:has(tag) end

---Immediate and repeatable. It stays readable until the tick ends; after that only `alive`, `id` and `type` are.
function Entity:destroy() end

---@class Game
game = {}

---@param type string
---@param fields? SpawnFields
---@return Entity
function game.spawn(type, fields) end

---Loops over the living entities with a tag, or over all, in spawn order. It skips those spawned during the loop.
---@param tag? string
---@return fun(): Entity?
function game.each(tag) end

---As `game.each`, passing over those that also have the tag `except`.
---@param tag string
---@param except string
---@return fun(): Entity?
function game.each_except(tag, except) end

---@param tag? string
---@return integer
function game.count(tag) end

---The oldest living entity with a tag.
---@param tag string
---@return Entity?
function game.first(tag) end

---An entity, or any table with `x` and `y`.
---@alias Place Entity|{ x: number, y: number }

---The entities whose centres are within `range`, in spawn order, without `from` itself.
---@param tag string
---@param from Place
---@param range number
---@return Entity[]
function game.near(tag, from, range) end

---The entity whose centre is nearest, other than `from` itself.
---@param tag string
---@param from Place
---@param range? number
---@return Entity? entity
---@return number distance
function game.nearest(tag, from, range) end

---The first entity that a line meets, other than `from` itself. On a wrapping field the line goes round.
---@param tag string
---@param from Place
---@param angle number
---@param range number
---@return Entity? entity
---@return number distance
---@return number x
---@return number y
function game.ray(tag, from, angle, range) end

---The shortest way from one place to another, across the edges if the field wraps.
---@param from Place
---@param to Place
---@return number dx
---@return number dy
function game.offset(from, to) end

---The length of `game.offset`.
---@param from Place
---@param to Place
---@return number
function game.distance(from, to) end

---Whether two shapes overlap right now.
---@param a Entity
---@param b Entity
---@return boolean
function game.touching(a, b) end

---Pushes two touching entities apart and bounces them by mass and restitution, conserving momentum.
---@param a Entity
---@param b Entity
---@return number impulse The force of the impact, as mass times change of speed; 0 if they were already parting.
function game.bounce(a, b) end
