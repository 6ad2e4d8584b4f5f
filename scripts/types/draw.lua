---@meta
-- Drawing, particles and images. None of it is state: it never changes how a game plays.

---@class Placing
---@field x? number Moves what is drawn.
---@field y? number
---@field angle? number Turns it about its origin: the `x, y` of a call that takes them, else 0, 0.
---@field scale? number Scales it about its origin. Lines keep their width.
---@field scale_x? number Multiplies `scale` across, before any turning. Negative mirrors it.
---@field scale_y? number The same, down.
---@field alpha? number 0 to 1; values past either end count as that end.
---@field layer? integer Default: 10 in the `draw` event, and the entity's own in a type's `draw`. From 100 up is the HUD.
---@field wrap? boolean Shows across the edges of a wrapping field. Default: true below the HUD.
---@field camera? boolean False draws in view units and ignores the camera, at any layer. Default true.

---@class GroupPlacing: Placing
---@field clip? number[] `{ x, y, width, height }`: nothing shows outside it. The same call's `x`, `y` and scale do not
---move it, but those of the calls around it do. It stays upright, so if turned it is the box around that rectangle.

---@class Style: Placing
---@field color? Color The line. Default: white, or no line when there is a `fill`.
---@field fill? Color|boolean `true` fills with `colors` or `color`.
---@field width? number Of the line. Default 1.5.
---@field blend? "alpha"|"add" Default: `"alpha"`, and the entity's own in a type's `draw`.

---@class PointsStyle: Style
---@field colors? Color[] One for each point, blended between them: along the line, or across the fill if `fill` is true.

---@class ImageStyle: Style
---@field frame? integer Which of the image's frames, from 1. Default 1.

---@class TextStyle: Style
---@field size? number The height of a capital letter. Default 16.
---@field align? "left"|"center"|"right"
---@field font? "stroke"|"mono"|string Or the name of a `rubble:font`, for up to 65,536 bytes of text. Each takes the
---characters that it lacks from `"stroke"`, the default, and that from `"mono"`.
---@field wrap_at? number Breaks lines to fit this width, before any scaling: at spaces, between East Asian characters,
---and inside a word that is too long for a line. `align` places each line about `x`, as ever.

---Wherever a style is taken, a colour alone will do. A call takes at most 65,536 points.
---@class Draw
local draw = {}

---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param style? PointsStyle|Color
function draw.line(x1, y1, x2, y2, style) end

---An open line through `{ x1, y1, x2, y2, ... }`.
---@param points number[]
---@param style? PointsStyle|Color
function draw.path(points, style) end

---A closed outline, concave or not.
---@param points number[]
---@param style? PointsStyle|Color
function draw.polygon(points, style) end

---@param x number
---@param y number
---@param radius number
---@param style? Style|Color
function draw.circle(x, y, radius, style) end

---Part of a circle, between two angles. `fill` makes a slice.
---@param x number
---@param y number
---@param radius number
---@param from number
---@param to number
---@param style? Style|Color
function draw.arc(x, y, radius, from, to, style) end

---Its `colors` go clockwise from the top left.
---@param x number The left edge.
---@param y number The top edge.
---@param width number
---@param height number
---@param style? PointsStyle|Color
function draw.rect(x, y, width, height, style) end

---Many dots in one call, such as stars. `width` is their size.
---@param points number[]
---@param style? PointsStyle|Color
function draw.dots(points, style) end

---@param text string|number May hold several lines.
---@param x number
---@param y number The top of the capital letters.
---@param style? TextStyle|Color
function draw.text(text, x, y, style) end

---The size that `text` would take, after any wrapping. Unlike the rest, it can be called at any time.
---@param text string|number
---@param style? TextStyle
---@return number width
---@return number height
function draw.measure(text, style) end

---Draws an image about its middle, a pixel to a unit. `color` tints it.
---@param image string
---@param x number
---@param y number
---@param style? ImageStyle|Color
function draw.image(image, x, y, style) end

---Draws an entity's own outline or image about the origin, as the engine would: for use in a type's `draw`.
---@param entity Entity
---@param style? ImageStyle|Color
function draw.shape(entity, style) end

---Calls `body` with everything that it draws placed as given. Calls nest, up to 64 deep.
---@param placing GroupPlacing
---@param body function
---@param ... any Passed to `body`.
function draw.with(placing, body, ...) end

---@class ParticlesDefinition
---@field count? number How many a burst makes. A fraction is a chance of one more. Default 10.
---@field life? Range Seconds. Default 1.
---@field speed? Range Default `{ 0, 100 }`.
---@field spread? number The width of the cone, in radians. Default: all round.
---@field radius? number They start anywhere within this distance. Default 0.
---@field drag? number Default 0.
---@field colors? Color[] Up to 16, passed through in the course of a life, alpha too. Default: white, fading out.
---@field size? Range Across, at birth and at death. Default 2.
---@field shape? "dot"|"streak"|"puff"|"ring" A streak lies along its velocity; a puff is soft. Default `"dot"`.
---@field blend? "alpha"|"add" Default `"add"`.
---@field layer? integer Default -1.
---@field help? string

---@class ImageDefinition
---@field file string A PNG, JPEG or PPM in this mod, at most 8,192 pixels a side. All images together may have 100
---million pixels. Pixels are used as stored: colour profiles, gamma and a photo's EXIF rotation are not applied.
---@field transparent? Color Pixels of this colour are see-through.
---@field smooth? boolean False keeps the pixels square. Default true.
---@field frame_width? integer Cuts the picture into a grid of frames, counted along each row in turn. It must divide
---the picture's width. An entity shows, collides by and shatters as the first; `draw.shape` can show another.
---@field frame_height? integer Likewise. Either may be left out, for one row or column.
---@field frame_count? integer For a grid whose last row is not full. Default: all that fit.
---@field help? string

---The kind `rubble:font`. Its text is kerned, and measures the same on every machine. Each character is one glyph, set
---from left to right: there are no ligatures or joined scripts. There may be 64 fonts. A removed one is `"stroke"`.
---@class FontDefinition
---@field file string A TrueType or OpenType font in this mod, of at most 32 MB. A collection gives its first font, and
---a variable font its default style.
---@field help? string

---@class Burst
---@field x number
---@field y number
---@field vx? number Added to each particle's velocity.
---@field vy? number
---@field angle? number The middle of the cone.
---@field count? number Instead of the definition's.
---@field scale? number Multiplies speed, radius and size.
---@field color? Color Multiplies the colours.

---@class Game
game = {}

---The size of an image in pixels, or of one frame if it has frames. It can be called at any time: while loading, it
---goes by the definition as it then stands. All three are 0 if the image was removed.
---@param image string
---@return integer width
---@return integer height
---@return integer frames
function game.image_size(image) end

---Emits particles. Given an entity, it uses its place, velocity and angle. While 1,048,576 are alive, no more appear.
---@param particles string
---@param where Burst|Entity
function game.burst(particles, where) end

---@class ShatterOptions
---@field life? Range Default `{ 0.5, 1.2 }`.
---@field speed? Range Outward. Default `{ 20, 70 }`.
---@field spin? number The most that a piece turns in a second. Default 4.
---@field color? Color Default: the entity's.

---Breaks a copy of an entity's outline into lines that drift, turn and fade.
---@param entity Entity
---@param options? ShatterOptions
function game.shatter(entity, options) end

---Shakes the view. The player's setting may lessen it.
---@param strength number In field units; 2 is a touch and 15 a blow. Of several at once, the strongest shows, up to 60.
function game.shake(strength) end

---Lights the whole view and fades. The player's setting may lessen it.
---@param color Color
---@param seconds? number Default 0.2.
function game.flash(color, seconds) end
