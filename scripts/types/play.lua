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

---Ends the game: the menus show the outcome, while the world goes on behind them. Only the first call counts.
---@param outcome? Outcome
function game.finish(outcome) end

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

---Where the mouse points on the field. Without one, the middle.
---@return number x
---@return number y
function game.pointer() end

---In `autopilot`: holds an action for this tick, for the player being flown.
---@param action string
---@param amount? number Default 1.
function game.press(action, amount) end

---In `autopilot`: moves the pointer for this tick.
---@param x number
---@param y number
function game.aim(x, y) end

---In `draw`: what the player's key for an action is called, for prompts.
---@param action string
---@param player? integer
---@return string
function game.key_name(action, player) end
