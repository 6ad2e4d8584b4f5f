/* The menus and tools: scripts/shell/, in a Lua state of its own, outside the game's. See scripts/types/shell.lua.
 * An error in an edited shell, now or later, brings back the one from before the edit. */
#pragma once

#include "window/window.h"

/* Becomes the open window's overlay. False, after reporting why, if the scripts do not load. */
bool shell_attach(Window *window);
