---@meta
-- What a mod does while it loads.

---Everything that a mod can ask of the engine. Each mod has its own `game`, so a bare name means that mod's.
---@class Game
---@field mod string This mod's id.
---@field loading string? The id of the mod whose `init.lua` is running; nil in play.
---@field none any In `game.patch`, deletes a field.
---@field tick integer 0 in `start`, 1 in the first tick.
---@field time number Seconds since `start`, less those spent frozen. In `draw` it moves smoothly between ticks.
---@field dt number The length of a tick: 1/60 of a second.
---@field width number The field's width. Not known while loading.
---@field height number The field's height. Not known while loading.
---@field edges "wrap"|"bounce"|"open" The field's. Not known while loading.
---@field view_width number The width of what is shown, in the HUD's units. Without a `view`, it is the field's.
---@field view_height number Likewise.
---@field seed integer The number that this game's random stream began from. Not known while loading.
---@field wheel integer The notches that the mouse's wheel has turned in this tick, above zero for away from the player.
---@field frozen boolean See `game.freeze`.
---@field players integer How many are playing. Not known while loading.
---@field over boolean Whether `game.finish` has been called.
---@field draw Draw The drawing functions, for the `draw` event.
game = {}

---`"#rgb"`, `"#rgba"`, `"#rrggbb"`, `"#rrggbbaa"`, or `{ red, green, blue, alpha }` from 0 to 1 with alpha optional.
---@alias Color string|number[]

---One number, or `{ low, high }`.
---@alias Range number|number[]

---@class Extent
---@field width? number With `height`, fixes the size. Without both, it follows the window's shape.
---@field height? number With `width`.
---@field short_side? number If it follows the window: the length of its shorter side. Default 720.
---@field long_side? number The length of its longer side instead.

---@class FieldOptions: Extent
---@field view? Extent How much shows at once, through `game.camera`. Default: the whole field.
---@field edges? "wrap"|"bounce"|"open" Default `"wrap"`.
---@field background? Color Default black.

---Sets the playing field. The last call in load order replaces all earlier ones.
---@param options FieldOptions
function game.field(options) end

---@class AboutOptions
---@field title? string Shown large on the title screen. Default: the game's name.
---@field tagline? string A line under the title.
---@field color? Color The colour of the title and the menus.
---@field players? integer The most that can play, 1 to 4. Default 1.
---@field min_players? integer The fewest. Default 1.
---@field help? string[] Lines for the controls screen.
---@field pointer? boolean The game is played with the mouse. A gamepad's right stick then moves its player's
---pointer, unless an action uses that stick.
---@field title_music? string A track for the title, in place of whatever the game behind it plays.

---Tells the menus about the game. A later call changes only the fields that it gives.
---@param options AboutOptions
function game.about(options) end

---@class Tunable
---@field default number|boolean|string A boolean makes a switch, and a string one of `choices`.
---@field min? number
---@field max? number
---@field integer? boolean Whole numbers only.
---@field boolean? boolean Follows from the default, so it can be left out.
---@field choices? string[]
---@field choice? string[] The same as `choices`.
---@field help? string One line for the tuning panel.

---Declares values that other mods, `--set` and the tuning panel can change, each named `group.key`.
---@param group string
---@param tunables table<string, Tunable>
---@return table<string, any> tune Always holds the current values. Read it where the value is used.
function game.tunables(group, tunables) end

---A number needs `min` and `max`.
---@class Option: Tunable
---@field label? string Default: its key.
---@field separate_scores? boolean Each value has its own table of high scores.
---@field step? number Between the numbers offered. Default: 1 for whole numbers, or else a tenth of the range.
---@field order? number Lower ones are listed first, and equal ones by key. Default 0.

---Declares tunables that the player chooses before a game. They are remembered, and do not make a run practice.
---@param group string
---@param options table<string, Option>
---@return table<string, any> option Always holds the current values.
function game.options(group, options) end

---Changes any tunable. In the console it moves the slider.
---@param name string
---@param value number|boolean|string
function game.set(name, value) end

---The current value of any tunable, with its modifiers, at any time.
---@param name string
---@param player? integer That player's own modifiers count too.
---@return any
function game.get(name, player) end

---This mod's saved data: the same table from any of its files, locked until loading ends.
---@param defaults? table Keys that a new game starts with. A reload adds those never declared before.
---@return table<any, any>
function game.state(defaults) end

---@class ProfileOptions
---@field totals? string[] Keys whose numbers add up, such as runs or coins, when two games have both changed them.

---This mod's data that outlives a game: booleans, numbers, strings and plain tables, at most 256 kB as text. It joins the
---state when a game starts, and is kept when the game ends or is put away. Locked until loading ends.
---@param defaults? table Keys that it has at first. Any that a stored profile lacks are added, in inner tables too.
---@param options? ProfileOptions
---@return table<any, any>
function game.profile(defaults, options) end

---Lets tables with this metatable be state. After a reload they have the class of that name in the new code.
---@generic T: table
---@param name string
---@param class T A metatable, or a class of a library such as middleclass, classic or hump.
---@return T class
function game.class(name, class) end

---A table for `draw` alone: never saved or hashed, and made afresh for a new game and after a reload or a rewind.
---Reading it in a tick is an error. A mod set may have 256.
---@generic T: table
---@param make fun(): T Called as a frame begins. It may read the game.
---@return T
function game.scratch(make) end

---One of this mod's files, or as `"mod:path"` one of a mod that it depends on. Saving the file reloads the game, and
---replays carry it. It works while loading and in play, but not while drawing.
---@param path string
---@param form? "text"|"bytes" Text, the default, comes as UTF-8 with line feeds however it was saved. A file that holds
---zero bytes and is not UTF-16 always comes as it is.
---@return string
function game.read(path, form) end

---The files in a folder of this mod and below it, in order, named as `game.read` takes them. Replays carry them all.
---@param folder string Such as `"levels"`, or `"mod:levels"`.
---@return string[]
function game.files(folder) end

---The `mod/path` that `game.read` gave this text from, for a parser's errors; nil if it gave no such text.
---@param text string
---@return string?
function game.file_name(text) end

---Declares an `entity`, `event`, `action`, `particles`, `sound`, `image` or `kind`, or one of a kind that a mod declared.
---@param kind string
---@param name string
---@param definition? table
---@return string name The full name.
---@overload fun(kind: "entity", name: string, definition: EntityType): string
---@overload fun(kind: "event", name: string, definition?: EventDefinition): string
---@overload fun(kind: "action", name: string, definition: ActionDefinition): string
---@overload fun(kind: "particles", name: string, definition: ParticlesDefinition): string
---@overload fun(kind: "sound", name: string, definition: SoundDefinition): string
---@overload fun(kind: "rubble:music", name: string, definition: MusicDefinition): string
---@overload fun(kind: "image", name: string, definition: ImageDefinition): string
---@overload fun(kind: "rubble:font", name: string, definition: FontDefinition): string
---@overload fun(kind: "kind", name: string, definition: KindDefinition): string
function game.define(kind, name, definition) end

---@class EventDefinition
---@field help? string When it happens, and its arguments.

---Actions are global names, though mods that do not depend on each other may each have their own of one name.
---Keys are named by their place on a US keyboard: `"A"`, `"Left"`, `"Space"`, `"Left Shift"`.
---@class ActionDefinition
---@field label? string Shown on the controls screen.
---@field in_menus? boolean It works only menus. It may share keys with other actions, and gets no button on a touch
---screen. While a game reads it, the mouse pointer shows and the touch buttons do not.
---@field keys? string[] For one player.
---@field shared_keys? string[][] A list for each player when several share the keyboard. Default: `keys`, for the first.
---@field buttons? string[] Gamepad buttons (`"a"`, `"dpleft"`), triggers (`"righttrigger"`) and stick directions (`"leftx-"`).
---@field mouse? ("left"|"middle"|"right")[] For the first player.

---Kinds are global names. Their definitions are checked against `fields`, and can be patched and removed like any other.
---@class KindDefinition
---@field help? string
---@field fields table<string, KindField>

---@class KindField
---@field type string `number`, `integer`, `boolean`, `string`, `strings`, `color`, `range`, `points`, `function`, `table`, `any`, or a kind: the field then names one of that kind.
---@field of? string For `strings`: a kind that each must name. They are kept as written; a bare one belongs to the definition's mod.
---@field required? boolean
---@field default? any
---@field min? number
---@field max? number
---@field choices? string[]
---@field help? string

---Changes a definition: maps merge, lists are replaced, and `game.none` deletes. Does nothing to a removed one.
---@param kind string
---@param name string
---@param changes table
function game.patch(kind, name, changes) end

---Takes away a definition of any kind, a `rule` or a `tunable`. Calling a removed rule, playing a removed sound and
---the like do nothing; spawning a removed entity is an error.
---@param kind string
---@param name string
function game.remove(kind, name) end

---The full names of a kind, of `"rule"` or of `"tunable"`, in the order declared, without those removed.
---@param kind string
---@return string[]
function game.defined(kind) end

---A definition as patched, with its defaults filled in and its full name as `id`; nil if there is none. Do not change it.
---@param kind string
---@param name string
---@return table?
function game.definition(kind, name) end

---Whether a mod is part of this game: for `optional` dependencies.
---@param id string
---@return boolean
function game.has_mod(id) end

---Declares a named function that other mods can call, wrap, replace or remove. Comment lines just above the call are
---its help text.
---@param name string
---@param rule function
function game.rule(name, rule) end

---Puts a function around a rule. It gets the inner function, then the rule's arguments. Later wraps are outermost.
---@param name string
---@param wrapper fun(inner: function, ...: any): any
function game.wrap(name, wrapper) end

---Swaps a rule's innermost function and keeps its wraps.
---@param name string
---@param rule function
function game.replace(name, rule) end

---@alias EngineEvent
---| "start" # `()` Once for each mod in a game, also one turned on midway.
---| "autopilot" # `(player)` Before each tick, for each seat that the autopilot has. The world is read-only: use `game.press` and `game.aim`.
---| "tick" # `(dt)` Before movement.
---| "late" # `(dt)` After contacts.
---| "draw" # `()` Once a frame. The world is read-only, and places move smoothly between ticks.
---| "spawn" # `(entity)` During `game.spawn`.
---| "destroy" # `(entity)` During `entity:destroy()`, or after the contacts of the tick in which its life ran out.
---| "wall" # `(entity, nx, ny, impulse)` It bounced off an edge. The normal points into the field.
---| "resized" # `()` The field or the view changed size with the window.
---| "reloaded" # `()` The code changed.
---| "tuned" # `(name)` A tunable changed, or was modified.
---| "rubble:frozen" # `(dt)` Instead of all the rest of a tick, while the game is frozen. Input works.
---| "rubble:finished" # `(outcome)` During the first call of `game.finish`.

---Handles an engine event, or a mod's. Handlers run in load order. A named one is a rule.
---@param event EngineEvent|string
---@param name string
---@param handler function
---@overload fun(event: EngineEvent|string, handler: function)
function game.on(event, name, handler) end

---Valid only in the handler. It costs nothing unless read.
---@class Hit
---@field x number Where they touch.
---@field y number
---@field nx number The normal, from the first entity to the second.
---@field ny number
---@field depth number How far they overlap.
---@field first boolean They did not touch on the tick before.

---Handles each overlap of an entity tagged `a` with one tagged `b`, once a tick. A named handler is a rule.
---@param a string
---@param b string
---@param name string
---@param handler fun(a: Entity, b: Entity, hit: Hit)
---@overload fun(a: string, b: string, handler: fun(a: Entity, b: Entity, hit: Hit))
function game.contact(a, b, name, handler) end
