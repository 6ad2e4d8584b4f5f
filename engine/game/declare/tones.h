/* Reading a tone, for games and menus alike. */
#pragma once

#include "audio/sound.h"
#include "vm/vm.h"

Tone check_tone(lua_State *L, int index, const char *what); /* Raises. */
