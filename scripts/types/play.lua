---@meta
-- Rules, events, timers and input: what a mod does in play.

---@class Game
game = {}

---Calls a rule through its wraps, and returns what it returns.
---@param rule string
---@param ... any
---@return any ...
function game.call(rule, ...) end

---Runs every handler of a mod's event, now.
---@param event string
---@param ... any
function game.emit(event, ...) end

---Can be stored in state.
---@class Timer
---@field left number Seconds until it fires; 0 once it has fired or was cancelled.
local Timer = {}

function Timer:cancel() end

---Emits an event later, on the next tick at the soonest. It is dropped if its first argument is a dead entity.
---@param seconds number
---@param event string
---@param ... any Anything that state can hold.
---@return Timer
function game.after(seconds, event, ...) end

---A random number from `low` up to `high`, not only whole ones. It shares its stream with `math.random`.
---@param low number
---@param high number
---@return number
function game.random(low, high) end

---@class Outcome
---@field scores? number[] One for each player, for the high scores.
---@field summary? string A few words to keep with them, such as `"Wave 7"`.
---@field title? string Shown in place of GAME OVER. At most 63 bytes.
---@field winner? integer The player who won.
---@field ranked? boolean False keeps the scores out of the high scores. Default true.

---Ends the game: the menus show the outcome, while the world goes on behind them. Only the first call counts.
---@param outcome? Outcome
function game.finish(outcome) end

---Holds the world from the next tick, or lets it go. Meanwhile there are no timers, `tick`, movement, ageing, contacts or
---`late`, and `game.time` stands still; `"rubble:frozen"` runs instead. `game.tick`, sounds and particles go on.
---@param frozen boolean
---@param label? string A hold of its own, which only that label lets go, as a menu has. The world moves when none is left.
function game.freeze(frozen, label) end

---@class Change
---@field plus? number
---@field times? number

---Changes a number for the rest of this game. What mods read is the tunable, plus every `plus`, times every `times`, kept
---within its range. A game may have 1,024 at once.
---@param tunable string
---@param label string This mod's name for the change. Another with the same label takes its place.
---@param change Change? Nil takes it away.
---@param player? integer It counts only where a mod asks `game.get(tunable, player)`.
function game.modify(tunable, label, change, player) end

---Whether the autopilot has a seat. With `on`, it gives the seat to the autopilot as a bot, or takes it back. A bot may
---sit beyond `game.players`, does not make a run practice, and earns no high score. The title's autopilot, and that of
---`--autopilot`, take their seats in the first tick, after `start`.
---@param player integer
---@param on? boolean
---@return boolean
function game.autopilot(player, on) end

---Whether an action is held.
---@param action string
---@param player? integer Default 1.
---@return boolean
function game.input(action, player) end

---Whether an action is held and was not on the tick before.
---@param action string
---@param player? integer
---@return boolean
function game.pressed(action, player) end

---Whether an action was held on the tick before and is not now.
---@param action string
---@param player? integer
---@return boolean
function game.released(action, player) end

---How far an action is pressed, 0 to 1. Sticks and triggers give the values between.
---@param action string
---@param player? integer
---@return number
function game.amount(action, player) end

---The amount of one action less that of its opposite, -1 to 1.
---@param negative string
---@param positive string
---@param player? integer
---@return number
function game.axis(negative, positive, player) end

---Where a player points on the field, through their camera. One who has no pointer of their own, from a gamepad or the
---autopilot, shares the mouse. Without either, it is the middle.
---@param player? integer
---@return number x
---@return number y
function game.pointer(player) end

---Whether a player has pointed with something of their own: a gamepad's stick, or for the first, the mouse. One who has
---not may want the game to aim for them.
---@param player? integer
---@return boolean
function game.has_pointer(player) end

---The same in view units, for what is on the HUD.
---@param player? integer
---@return number x
---@return number y
function game.view_pointer(player) end

---In `autopilot`: holds an action for this tick, for the player being flown.
---@param action string
---@param amount? number Default 1.
function game.press(action, amount) end

---In `autopilot`: moves the player's pointer to a place on the field.
---@param x number
---@param y number
function game.aim(x, y) end

---In `draw`: what the player's key for an action is called, for prompts.
---@param action string
---@param player? integer
---@return string
function game.key_name(action, player) end
