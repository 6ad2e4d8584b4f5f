-- Runs the program in a real window, on an X server of its own, and works it as a player would.
--
--   desktop.case("what should hold", function()
--     local window = desktop.open("--play", h.game("tiny", "..."))
--     window:press "Escape"
--     window:shows "Menu"
--     window:quit()
--   end)
--
-- Nothing here sleeps for a fixed time to let something happen: wait for the title, a printed line, a file or a pixel.
local h = require "harness"
local wine = require "window.wine"

local PATIENCE = tonumber(os.getenv "RUBBLE_TEST_PATIENCE" or "40") -- Seconds. Only a failing test waits that long.

-- Keeps the program away from the desktop, speakers and GPU of whoever runs the tests.
local APART = "env -u WAYLAND_DISPLAY -u XMODIFIERS DBUS_SESSION_BUS_ADDRESS=disabled: "
  .. "SDL_AUDIODRIVER=dummy RUBBLE_PRESENT=software SDL_VIDEODRIVER=" .. (h.windows and "windows" or "x11")

local USUAL_SCREEN = "1400x900"
local desktop = { screen = USUAL_SCREEN } -- A case may choose another before its first window.

local processes = {}
local wines = {} -- The settings of each, the last being for the present display.

-- Polls until `condition` returns something, and returns that.
function desktop.await(what, condition)
  local deadline = os.time() + PATIENCE
  repeat
    local result = condition()
    if result then return result end
    os.execute "sleep 0.02"
  until os.time() > deadline
  error("gave up waiting for " .. what, 2)
end

local function first_number(file) return (h.read(file) or ""):match "(%d+)\n" end

-- Starts a command, whose output and exit status go to files in the case's folder.
local function start(name, command)
  local process = { name = name .. #processes + 1 }
  h.shell(("( %s >%s.out 2>%s.err </dev/null & echo $! >%s.pid; wait $!; echo $? >%s.status ) >/dev/null 2>&1 &")
    :format(command, process.name, process.name, process.name, process.name))
  process.pid = desktop.await("a process id", function() return first_number(process.name .. ".pid") end)
  processes[#processes + 1] = process
  return process
end

local function exit_status(process) return tonumber(h.read(process.name .. ".status") or "") end

local function stop(process, signal)
  if not exit_status(process) then h.shell(("kill -%s %s"):format(signal, process.pid)) end
  return desktop.await(process.name .. " to end", function() return exit_status(process) end)
end

-- The case's display, started when first needed. Xvfb picks a free number and writes it once it is ready.
local function display()
  if desktop.display then return desktop.display end
  local server = start("xvfb", ("Xvfb -displayfd 1 -screen 0 %sx24 -nolisten tcp -noreset"):format(desktop.screen))
  desktop.server = server
  desktop.display = ":" .. desktop.await("Xvfb", function()
    assert(not exit_status(server), "Xvfb failed: " .. (h.read(server.name .. ".err") or ""))
    return first_number(server.name .. ".out")
  end)
  if h.windows then wines[#wines + 1] = wine.start(#wines) end
  return desktop.display
end

-- Ends the X server under whatever is running. The next window gets another.
function desktop.lose_display()
  stop(desktop.server, "TERM")
  desktop.display = nil
end

local function settings()
  local name = display()
  return ("DISPLAY=%s %s"):format(name, wines[#wines] or "")
end

-- Runs an X client, such as xdotool or wine.
function desktop.run(command) return h.shell(("export %s; %s"):format(settings(), command)) end

local Window = {}
Window.__index = Window

-- Starts `rubble ...` with its user files in the case's `home`, without waiting for it. The first argument may be a
-- table with `env` (a string of settings) and `program`.
function desktop.launch(options, ...)
  if type(options) ~= "table" then return desktop.launch({}, options, ...) end
  local words = { APART, settings(), options.env or "", h.quote(options.program or h.program) }
  for _, word in ipairs { ... } do words[#words + 1] = h.quote(h.seen(tostring(word))) end
  words[#words + 1] = "--home home"
  return setmetatable(start("rubble", table.concat(words, " ")), Window)
end

-- As `launch`, but waits until the window is up and its shell is running. The window is left without the focus, as
-- there is no window manager, and gets the keys because the pointer is over it.
function desktop.open(...)
  local window = desktop.launch(...)
  window:find("--pid " .. window.pid)
  return window
end

-- Starts one of the programs for Windows as Explorer does: with no console of ours, and nowhere to print. Wine
-- itself puts the text of any message box on standard error.
function desktop.double_click(program, dropped)
  local window = setmetatable(start("rubble", table.concat({ APART, settings(),
    "WINEDEBUG=-all,+msgbox wine start /wait",
    h.quote((h.seen(h.unpacked .. "/" .. program):gsub("/", "\\"))), dropped and h.quote(dropped) }, " ")), Window)
  window:find "--name 'Rubble$'"
  return window
end

function Window:find(search)
  self.id = self:await("a window", function()
    return desktop.run("xdotool search --onlyvisible " .. search).out:match "%d+"
  end)
  self:move(2, 2)
end

function Window:out() return h.read(self.name .. ".out") or "" end
function Window:err() return h.read(self.name .. ".err") or "" end

-- As `desktop.await`, but fails at once if the program ends, and shows what it wrote.
function Window:await(what, condition)
  local ok, result = pcall(desktop.await, what, function()
    local ended = exit_status(self)
    return condition() or ended and error(("it exited with %d before %s"):format(ended, what), 0)
  end)
  if ok then return result end
  error(("%s\ntitle: %s\n%s%s"):format(result, self.id and self:title(), self:out():sub(-2000), self:err()), 2)
end

function Window.xdotool(_, format, ...) return h.status(desktop.run("xdotool " .. format:format(...)), 0).out end

function Window:title() return (desktop.run("xdotool getwindowname " .. self.id).out:gsub("\n", "")) end

-- Waits for a screen, by how the window's title begins.
function Window:shows(start_of_title)
  self:await(("the title '%s'"):format(start_of_title), function()
    return self:title():find(start_of_title, 1, true) == 1
  end)
end

local function await_text(window, stream, text)
  window.read_to = window.read_to or {}
  window.read_to[stream] = window:await(("'%s' on std%s"):format(text, stream), function()
    return select(2, window[stream](window):find(text, (window.read_to[stream] or 0) + 1, true))
  end)
end

-- Each waits for text after whatever it last waited for.
function Window:prints(text) await_text(self, "out", text) end
function Window:warns(text) await_text(self, "err", text) end

-- Keys have X's names: "Return", "space", "F1", "alt+Return".
function Window:press(...) self:xdotool("key %s", table.concat({ ... }, " ")) end
function Window:hold(key) self:xdotool("keydown %s", key) end
function Window:release(key) self:xdotool("keyup %s", key) end
function Window:type(text) self:xdotool("type -- %s", h.quote(text)) end

-- In pixels, which at 1280 x 720 are also the shell's units.
function Window:move(x, y) self:xdotool("mousemove --window %s %d %d", self.id, x, y) end
function Window:click(x, y, button) self:xdotool("mousemove --window %s %d %d click %d", self.id, x, y, button or 1) end
function Window:resize(width, height)
  self:xdotool("windowmove %s 0 0 windowsize --sync %s %d %d", self.id, self.id, width, height)
  self:move(2, 2)
end

function Window:focus() self:xdotool("windowraise %s windowfocus --sync %s", self.id, self.id) end

function Window:screenshot(file)
  h.status(desktop.run(("import -silent -window %s %s"):format(self.id, h.quote(file))), 0)
end

-- The red, green and blue at a place, each 0 to 255.
function Window:pixel(x, y)
  local command = ("import -silent -window %s -crop 1x1+%d+%d -depth 8 rgb:-"):format(self.id, x, y)
  return h.status(desktop.run(command), 0).out:byte(1, 3)
end

-- Waits for a third picture: the first may be the last screen's, and the second may come before any tick.
function Window:moves()
  local seen, count = {}, 0
  self:await("the picture to move", function()
    local picture = h.status(desktop.run(("import -silent -window %s rgb:- | cksum"):format(self.id)), 0).out
    if not seen[picture] then seen[picture], count = true, count + 1 end
    return count >= 3
  end)
end

-- Waits for a toast, by its edge, in a window of 1280 x 720 with nothing bright there.
function Window:toasts()
  self:await("a toast", function() return select(2, self:pixel(16, 635)) > 100 end)
end

function Window:drop(file)
  local url = "file://" .. h.path(file):gsub("[^%w/]", function(byte) return ("%%%02X"):format(byte:byte()) end)
  h.status(desktop.run(("cc %s -o drag -lX11 && timeout %d ./drag %s %s"):format(
    h.quote(h.source .. "/tests/window/drag.c"), PATIENCE, self.id, h.quote(url .. "\r\n"))), 0)
end

function Window:signal(name) h.shell(("kill -%s %s"):format(name, self.pid)) end

-- Waits for the program to end by itself.
function Window:exits(expected)
  local status = self:await("its end", function() return exit_status(self) end)
  return h.status({ status = status, out = self:out(), err = self:err(), command = "rubble" }, expected)
end

function Window:quit()
  if h.windows then self:press "alt+F4" else self:signal "TERM" end
  return self:exits(0)
end

-- As `h.case`, and whatever it started is ended afterwards.
function desktop.case(name, body, unless)
  h.case(name, function()
    local _ <close> = setmetatable({}, { __close = function()
      for _, each in ipairs(wines) do wine.stop(each) end
      for i = #processes, 1, -1 do stop(processes[i], processes[i].name:find "^xvfb" and "TERM" or "KILL") end
      processes, wines, desktop.display, desktop.screen = {}, {}, nil, USUAL_SCREEN
    end })
    body()
  end, unless)
end

return desktop
