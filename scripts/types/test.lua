---@meta
-- A mod's own tests: the Lua files in `tests/`, run by `rubble test`. A test file runs as the last part of loading,
-- so outside its tests it may declare, wrap and set like any other file of the mod.

---@class RestartOptions
---@field seed? integer Default 1.
---@field players? integer Default 1.
---@field profile? table What earlier games left in this mod's profile. Default: nothing.

---@class Test
local t = {}

---Plays ticks.
---@param ticks? integer Default 1.
function t.step(ticks) end

---Plays until `done` returns true, and fails if that takes more than `limit` ticks.
---@param done fun(): any
---@param limit? integer Default 3,600.
---@return integer ticks
function t.step_until(done, limit) end

---Holds an action until it is released.
---@param action string
---@param player? integer
function t.hold(action, player) end

---@param action string
---@param player? integer
function t.release(action, player) end

---Plays one tick with an action held.
---@param action string
---@param player? integer
function t.tap(action, player) end

---Moves the pointer to a place on the field.
---@param x number
---@param y number
---@param player? integer Default 1, whose pointer is the mouse.
function t.aim(x, y, player) end

---Plays one tick in which the wheel turns.
---@param notches integer Above zero is away from the player.
function t.wheel(notches) end

---Gives the window a new size, from the next tick.
---@param width integer
---@param height integer
function t.resize(width, height) end

---@param on? boolean Default true.
function t.autopilot(on) end

---Moves a tunable's slider, or chooses an option for the next `t.restart`. What was read while loading does not change.
---@param name string
---@param value number|boolean|string
function t.set(name, value) end

---Begins a whole new game, as a player gets it.
---@param options? RestartOptions
function t.restart(options) end

---Takes away every entity and timer, with no events, and ends a freeze that has no label.
function t.clear() end

---The sounds played or looped since the last call, by full name.
---@return string[]
function t.sounds() end

---@class MusicPlaying
---@field track string Its full name.
---@field layers string[] Those that are asked for, in order of name.
---@field volume number
---@field lowpass? number
---@field seconds number Since it began.

---What `game.music` last asked for, or nil for silence.
---@return MusicPlaying?
function t.music() end

---How the game ended, or nil while it goes on.
---@return Outcome?
function t.outcome() end

---Compares tables by their contents.
---@param actual any
---@param expected any
---@param message? string
function t.equal(actual, expected, message) end

---@param actual number
---@param expected number
---@param tolerance? number Default 0.000001.
---@param message? string
function t.near(actual, expected, tolerance, message) end

---@param value any
---@param message? string
function t.ok(value, message) end

---Fails unless `body` raises an error that holds `text`.
---@param body function
---@param text? string
function t.fails(body, text) end

---Declares a test. Each gets freshly loaded mods with seed 1, after `start`, on a field cleared as by `t.clear`.
---@param name string
---@param body fun(t: Test)
function test(name, body) end
