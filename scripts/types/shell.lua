---@meta
-- What the engine offers `scripts/shell/`: the menus and tools, which run in a Lua state of their own. Mods see none
-- of this.
--
-- The shell is made of layers. One *screen* shows at a time (`screens.lua`); over it lie the *overlays* that `init.lua`
-- lists. Events go to the overlays, last listed first, then to the screen, and what none takes reaches the game.
-- Each layer has a `state` table of plain data that survives a reload of the shell. Shared parts: `now.lua` (the game's
-- status, the clock, the size), `theme.lua`, `text.lua`, `widgets.lua`, `menu.lua` and `overlays/toasts.lua`.
--
-- Nothing is drawn while the game stands still unless something changed. Any event but a pointer move that no layer
-- takes counts as a change; for anything else, call `shell.redraw`.
--
-- Units: the window is at least 960 by 720, with one side exactly so. Overlays draw in the whole of it; screens are
-- fitted into what the overlays leave. For another file of functions, see `engine/shell/binding.h`.

---@class Layer
---@field event? fun(state: table, event: ShellEvent): boolean? True takes the event from the layers below and the game.
---@field update? fun(state: table, wants: Wants, seconds: number) Every frame, drawn or not: keep it cheap.
---@field draw? fun(state: table) Screens start on the glowing list, and overlays on the crisp one.

---@class Screen: Layer
---@field title? string For the window's title, unless its state has a `title`.
---@field plays? boolean The game has the keys and goes on. Otherwise the screen has them, and a player's game waits.
---@field enter? fun(state: table) When it is opened. `state` holds what the opener passed.
---@field leave? fun(state: table) When it is closed, or the program quits.
---@field room? fun(state: table): number, number The least that it needs, on a phone.

---What the layers ask of the next frame. It starts afresh each frame; the screen adds to it, then each overlay.
---@class Wants
---@field paused boolean No ticks, except by `shell.step`.
---@field speed number Of the game; 1 is normal.
---@field keyboard boolean The game gets no keys, buttons or pointer.
---@field typing boolean `text` events are sent.
---@field pointer boolean The mouse pointer shows.
---@field hide_hud boolean
---@field hide_screen boolean The screen is neither drawn nor sent input.
---@field left number Room kept from the game's picture on this side. The field keeps its size and is shown smaller.
---@field right number
---@field top number
---@field bottom number
---@field title string The window's.

---@alias ShellEventType
---| "key" # `name` is its place on a US keyboard and `symbol` its local name; `down`, `repeated`.
---| "text" # `text` was typed.
---| "move" # The pointer is at `x`, `y`.
---| "click" # `name` is "left", "middle" or "right"; `down`, `x`, `y`; `repeated` for a double click.
---| "wheel" # `amount` is above zero for up; `x`, `y`.
---| "pad" # `name` is a button, a trigger or a stick's direction; `down`, `repeated`.
---| "plugged" # A gamepad, named in `text`.
---| "unplugged"
---| "focused"
---| "unfocused"
---| "minimized"
---| "interrupted" # Ctrl-C in the terminal.
---| "drop" # `text` is a path.
---| "print" # `text` is a line from a mod.
---| "warning" # `text` is a warning or a failure from the game.
---| "notice" # `text` is about the player's files, or an error in the shell.
---| "ready" # The first frame is up, so slow work may begin.
---| "mods_changed" # Something changed in the mods folder.
---| "shell_reloaded"
---| "saving_again" # A game was saved, after a `notice` that it could not be.
---| "quit" # The program is about to save everything and end.
---| "unsaved" # It could not, for the reason in `text`. Take the event to keep it from ending.

---@alias Command "up"|"down"|"left"|"right"|"accept"|"back"|"menu"|"erase"

---@class ShellEvent
---@field type ShellEventType
---@field name string
---@field symbol string
---@field text string
---@field down boolean
---@field repeated boolean
---@field ctrl boolean
---@field shift boolean
---@field alt boolean
---@field x number
---@field y number
---@field amount number
---@field command? Command What a key or button that went down means in a menu.

---All but `image` and `shape`.
---@type Draw
draw = nil

---@class Shell
shell = {}

---@return number width
---@return number height
---@return number fineness How many of those units make one point of the display.
function shell.size() end

---Has the next frame drawn, even if the game stands still.
function shell.redraw() end

---Ends the program after this frame, saving the game in progress.
---@param anyway? boolean Even if that fails: no `unsaved` event is sent.
function shell.quit(anyway) end

---While drawing: where `draw` goes from now on. The crisp list lies over the glowing one.
---@param list "glowing"|"crisp"
function shell.use_list(list) end

---`init.lua` calls this once a frame.
---@param wants Wants
function shell.apply(wants) end

---Seconds spent on each part of the last frame that was drawn.
---@class Timings
---@field frames integer How many have been drawn.
---@field ticks integer How many it played.
---@field ticking number
---@field drawing number The game filling its draw list.
---@field shell number
---@field render number
---@field present number
---@field width integer Of the picture, in pixels.
---@field height integer
---@field gpu boolean
---@field overloaded boolean The renderer left something out.

---@return Timings
function shell.timings() end

---@return string
function shell.clipboard() end

---@param text string
function shell.set_clipboard(text) end

---@param tone Tone
function shell.blip(tone) end

---@return string date As 2030-12-31.
function shell.today() end

---With control characters and broken UTF-8 written as escapes.
---@param text string
---@return string
function shell.printable(text) end

---@class Status
---@field mode "attract"|"game"|"replay" In `attract` the autopilot plays behind the title.
---@field games integer Goes up whenever a game or a replay begins.
---@field loaded boolean False while no game has loaded.
---@field over boolean
---@field autopilot boolean `--autopilot` was given.
---@field players integer
---@field in_menu boolean One of the game's own is open.
---@field tick integer
---@field first_tick integer
---@field last_tick integer
---@field looping boolean
---@field loop_start integer
---@field loop_end integer
---@field recorded_only boolean See `shell.keep_to_recording`.
---@field diverged_tick integer
---@field replay boolean It is a replay that has not been taken over.
---@field diverged boolean
---@field practice boolean
---@field loads integer Goes up whenever the game's Lua state is replaced.
---@field reloads integer Goes up whenever changed files are applied.
---@field reload_seconds number
---@field problems integer How many mods were left out.
---@field failed? "load"|"play"
---@field failure? string
---@field failed_mod? string
---@field traceback? string

---Fills a table, so that asking every frame makes no garbage. Read `now.status` instead.
---@param into table
---@return Status
function shell.status(into) end

---@class About
---@field id string
---@field title string
---@field tagline? string
---@field color? Color
---@field players integer
---@field min_players integer
---@field pointer boolean
---@field help string[]
---@field mods string[] The names of the mods that are on.
---@field board string Stands for this game, these mods and their options in the high scores.

---@return About
function shell.about() end

---@return Outcome
function shell.outcome() end

---Whether the game has given that seat to the autopilot.
---@param player integer
---@return boolean
function shell.is_bot(player) end

---At the title: sets it for the games to come, and remembers it.
---@param name string
---@param value string
---@return boolean chosen
---@return string? reason
function shell.choose_option(name, value) end

---@param message string
---@return string cause
---@return string? file
---@return integer? line
function shell.split_error(message) end

---Plays one tick in this frame, paused or not.
function shell.step() end

---This, `attract` and `watch` first save the game in progress.
---@param players integer
---@return boolean begun
---@return string? reason
function shell.new_game(players) end

---@return boolean begun If not, the title still shows, over the game that was there.
function shell.attract() end

---@class KeptFile
---@field mark integer Stands for the file, wherever another Rubble moves it.
---@field date string When it was written, as 2030-12-31 23:59:59.

---This game's saves, its last replays or its best ones, newest first. Reads the disk.
---@param kind "save"|"last"|"best"
---@return KeptFile[]
function shell.kept_files(kind) end

---Saves the game in progress and its replay now.
---@return boolean kept
---@return string? reason
function shell.keep_game() end

---@param mark? integer Default: the newest save.
---@return boolean begun
---@return string? reason
function shell.continue_game(mark) end

---@param mark integer
---@return boolean deleted
---@return string? reason
function shell.delete_save(mark) end

---@param replay "last"|"best"
---@param mark? integer Default: the game that is showing, or else the newest.
---@return boolean begun If not, a `warning` says why.
function shell.watch(replay, mark) end

---Keeps this game's replay as the best for its mods.
function shell.keep_as_best() end

---@alias Volume "volume"|"effects_volume"|"music_volume"
---@alias Setting Volume|"glow"|"shake"|"reduce_flashing"|"full_screen"|"pause_unfocused"

---@param name Setting
---@return any value A percentage or a boolean.
function shell.setting(name) end

---@param name Setting
---@param value integer|boolean
function shell.set_setting(name, value) end

---Keeps up to 256 strings in the settings file.
---@param key string
---@param values string[]
function shell.remember(key, values) end

---@param key string
---@return string[]
function shell.recall(key) end

---@class Score
---@field points number
---@field initials string
---@field date string
---@field summary string
---@field practice boolean

---Reads the file again, so it has the scores of other running games too. Best first.
---@param board string
---@return Score[]
function shell.scores(board) end

---@param board string
---@param score Score
function shell.add_score(board, score) end

---Changes the initials of a score that was added.
---@param board string
---@param score Score As it was added.
---@param initials string
function shell.sign_score(board, score, initials) end

---A lone player's keys, those of players who share the keyboard, or any gamepad.
---@alias Layout "keys"|"player1"|"player2"|"player3"|"player4"|"pad"

---@class BoundAction
---@field name string
---@field label string
---@field in_menus boolean
---@field bound { name: string, label: string }[]

---@param layout Layout
---@return BoundAction[]
function shell.actions(layout) end

---@param layout Layout
---@param action string
---@param names? string[] At most 6; mouse buttons are "Mouse left" and so on. Nil brings back the game's own.
function shell.bind(layout, action, names) end

---What this player's keyboard or pad calls a key or button.
---@param layout Layout
---@param name string
---@return string?
function shell.label(layout, name) end

---@param name string
---@return boolean
function shell.game_uses_key(name) end

---@return integer count
---@return boolean used_last A pad was touched more recently than the keyboard.
function shell.pads() end

---Those that a gamepad's stick has moved, in the window's units.
---@return { player: integer, x: number, y: number }[]
function shell.pad_pointers() end

---@class ModEntry
---@field id string
---@field name string
---@field version? string
---@field description? string
---@field author? string
---@field game boolean
---@field source "bundled"|"installed"|"elsewhere"
---@field location string
---@field depends string[]
---@field problem? string
---@field has_profile? boolean
---@field chosen? boolean It was asked for.
---@field loaded? boolean It is in the game, perhaps because another needs it.

---Reads the disk.
---@return table<string, ModEntry> mods By id.
function shell.mods() end

---Why each mod that was asked for was left out.
---@return string[]
function shell.problems() end

---@class ClashSide
---@field mod string
---@field verb "set"|"patched"|"replaced"|"removed"
---@field place string
---@field field? string
---@field value? string

---@return { kind: string, name: string, loser: ClashSide, winner: ClashSide }[]
function shell.clashes() end

---Also in the middle of a game. The choice is remembered.
---@param id string
---@param on boolean
---@return boolean applied
---@return string? reason
function shell.enable_mod(id, on) end

---Saves the game in progress, and goes to the other game's title.
---@param id string
---@return boolean begun
---@return string? reason
function shell.choose_game(id) end

---@param id string
---@return boolean done
---@return string? reason
function shell.reset_profile(id) end

---@param path string A folder or a zip.
---@return string|false id
---@return string? detail Where a copy that it replaced was kept, or why it failed.
function shell.install(path) end

---@return boolean opened
---@return string? reason
function shell.open_mods_folder() end

---In a browser, where there is no terminal, no file manager and no quitting.
---@return boolean
function shell.in_page() end

---By how the file begins.
---@param path string
---@return "save"|"replay"|nil
function shell.stored_kind(path) end

---@param path string
---@return boolean begun
---@return string? reason
function shell.open_save(path) end

---A failure comes as a warning.
---@param path string
---@return boolean begun
function shell.open_replay(path) end
