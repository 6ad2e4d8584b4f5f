/* Reading a sound's definition. */
#pragma once

#include "audio/sound.h"
#include "game/declare/schema.h"

/* From a table whose fields have passed SOUND_SCHEMA. Leaves `key` and `sample` to the caller. Raises. */
void read_sound(lua_State *L, int table, const char *what, Sound *sound);
