/* Reading a tone, for games and menus alike. */
#pragma once

#include "audio/sound.h"
#include "vm/vm.h"

Tone check_tone(lua_State *L, int index, const char *what); /* Raises. */

/* The fields that an instrument shares with it. */
extern const char *const WAVE_NAMES[]; /* In the order of Wave. NULL ends them. */
Slide field_slide(lua_State *L, int table, const char *name, Slide fallback);
void read_vibrato(lua_State *L, int table, const char *what, float *hertz, float *share); /* If it is there. */
