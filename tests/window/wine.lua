-- Wine keeps to the first display that it meets, so each display gets a Wine of its own, on the drive that all share.
local h = require "harness"

local wine = {}

-- Returns the settings with which a command uses it. There is no window manager to offer it the focus.
function wine.start(number)
  local prefix = h.quote(h.path("wine" .. number))
  h.status(h.shell(([[mkdir -p %s/dosdevices && cd %s && cp -p "$WINEPREFIX"/*.reg "$WINEPREFIX"/.update-timestamp . &&
    ln -s "$WINEPREFIX/drive_c" . && ln -s ../drive_c dosdevices/c: &&
    printf '%%s\n' '[Software\\Wine\\X11 Driver]' '"UseTakeFocus"="N"' >>user.reg]]):format(prefix, prefix)), 0)
  return ([[WINEPREFIX=%s WINEDLLOVERRIDES="$WINEDLLOVERRIDES;services.exe="]]):format(prefix) -- They slow its start.
end

function wine.stop(settings) h.shell(("export %s; wineserver --kill; wineserver --wait"):format(settings)) end

return wine
