/* What a game plays. Definitions and files are checked with or without speakers. */
#pragma once

#include "audio/speakers.h"
#include "game/game.h"

extern const Schema SOUND_SCHEMA;

/* These raise. */
void sounds_bind(lua_State *L, int mod);       /* Adds to the `game` table on top of the stack. */
void sounds_compile(lua_State *L, Game *game); /* When loading ends: sets game->sounds from the definitions. */
/* Pushes the full names of the sounds played since the last call or the load, in order, with each loop once. */
void sounds_push_played(lua_State *L, Game *game);
Tone check_tone(lua_State *L, int index, const char *what); /* A Tone table, in any VM. */

void sounds_end_tick(Game *game); /* Lets go of the loops that this tick did not ask for. */
void sounds_free(Game *game);     /* Also when sounds_compile raised or never ran. */
