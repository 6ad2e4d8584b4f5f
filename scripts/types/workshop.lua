---@meta
-- What the engine offers `scripts/shell/workshop/`, as more functions of `shell`. Each is about the game or replay
-- that is showing.

---@class Shell
shell = {}

---Goes to a tick between `first_tick` and `last_tick`, under the rules of that time.
---@param tick integer
---@param seconds? number After about this long it stops on the way. Call it again to go on.
---@return boolean ok No tick failed.
function shell.seek(tick, seconds) end

---From here: today's rules, and the recorded inputs.
---@return boolean
function shell.retry() end

---From here: today's rules, and the future is forgotten.
---@return boolean
function shell.take_over() end

---Retries a stretch over and over. An empty one stops looping.
---@param from integer
---@param to integer
---@return boolean
function shell.loop(from, to) end

---While it is on, no tick is played past `last_tick`.
---@param on boolean
function shell.keep_to_recording(on) end

---@param on boolean
function shell.set_profiling(on) end

---Times are in seconds.
---@class Profile
---@field movement number
---@field collision number
---@field effects number
---@field history number
---@field mods table<string, number>
---@field entities integer
---@field lua_bytes integer
---@field history_bytes integer

---What was spent since the last call.
---@return Profile?
function shell.take_profile() end

---@class Origin
---@field mod? string
---@field verb string Such as "defined", "patched", "wrapped", "replaced", "removed" or "set".
---@field place string
---@field field? string
---@field value? string

---Each value is a number: a boolean is 0 or 1, and a choice counts from 0.
---@class Modifier
---@field tunable string
---@field label string
---@field plus number
---@field times number
---@field player? integer
---@field result number What mods read for that player, after all of that tunable's.

---@return Modifier[]
function shell.modifiers() end

---@class TunableEntry
---@field option? { label: string, step: number, order: number, separate_scores: boolean }
---@field modifiers? Modifier[] Added by the tuning panel.
---@field name string
---@field help string
---@field type "number"|"integer"|"boolean"|"choice"
---@field min? number
---@field max? number
---@field choices? string[]
---@field value number
---@field text string The value, as `shell.tune` takes it.
---@field from_files number The value with no slider.
---@field default string As declared.
---@field origins Origin[]

---In the order declared, without those that were removed.
---@return TunableEntry[]
function shell.tunables() end

---@param name string
---@param value? string Nil clears the slider.
---@return boolean tuned
---@return string? reason
function shell.tune(name, value) end

---A line that fails changes nothing.
---@param mod string
---@param line string
---@return boolean ran
---@return string result Its values with tabs between them, or the error.
function shell.console(mod, line) end

---@return string[] ids In load order.
function shell.running_mods() end

---@param name string
---@return string id
function shell.mod_id(name) end

---Makes a folder in the player's mods folder. It refuses if anything is there already.
---@param id string
---@param manifest string
---@param init string
---@return boolean created
---@return string detail The folder, or the reason.
function shell.create_mod(id, manifest, init) end

---@alias Finding { name: string, text: string }

---@param id integer
---@return { type: string, fields: Finding[], data: Finding[] }? entity Nil unless it is alive.
function shell.entity(id) end

---@return table<string, integer> counts By entity type.
function shell.census() end

---Goes round the entities of one type, in spawn order.
---@param type string
---@param from? integer
---@param backward? boolean
---@return integer? id
function shell.next_entity(type, from, backward) end

---The entity at or near a place in the window.
---@param x number
---@param y number
---@return integer? id
function shell.pick(x, y) end

---While drawing: what each entity collides with.
---@param chosen? integer An id.
function shell.draw_outlines(chosen) end

---@alias DefinitionEntry { name: string, removed: boolean, origins: Origin[] }

---@param kind string
---@return DefinitionEntry[]
function shell.definitions(kind) end

---Names that are not all definitions.
---@return { tag: string[]?, event: string[]?, kind: string[]? }
function shell.names() end

---What may follow a path such as "game" or "game.state().players.1", with its type. No code runs.
---@param mod string
---@param path? string "" for the globals. Nil for any entity.
---@return Finding[]
function shell.members(mod, path) end

---@param file string As "mod/path.lua".
---@param from_disk? boolean As it is saved now, not as it was loaded.
---@return string?
function shell.source(file, from_disk) end
