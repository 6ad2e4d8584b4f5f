/* A game's music: the tracks that mods declare, and which is playing. Functions that take a lua_State may raise. */
#pragma once

#include "game/declare/declare.h"

#define MUSIC_KIND "rubble:music"
enum { MUSIC_LOUDEST = 2, MUSIC_LONGEST_FADE = 60, MUSIC_LOWEST_CUTOFF = 20 };

/* tracks.c */
extern const Schema MUSIC_SCHEMA;
void tracks_name_title(lua_State *L, Game *game, int table); /* From the options of game.about. */
void tracks_compile(lua_State *L, Game *game);
void tracks_free(Game *game);

/* playing.c */
void music_bind(lua_State *L, int mod);
void push_music(lua_State *L, const Game *game); /* As t.music gives it. */

/* record.c: for snapshot/additions.c. */
bool music_is_state(const Game *game);
void music_write(const Game *game, Bytes *out);
void music_read(Game *game, Reader *in);
