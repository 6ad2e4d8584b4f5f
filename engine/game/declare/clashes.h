/* Finds values that two mods both set, so that only the later one's counts. */
#pragma once

#include "game/game.h"

/* All of it is borrowed from the Game. */
typedef struct {
    const char *kind, *name; /* Of the definition, such as "tunable" and "magnet.range". */
    const Origin *loser, *winner;
} Clash;
typedef ARRAY(Clash) Clashes; /* Release with ARRAY_FREE. */

/* Covers game.set, game.patch of the same field, game.replace, and a removal that undoes any of them. It is no clash
 * to change what the game, lib or one's own mod did, or to set the same value. */
Clashes clashes_find(const Game *game);
/* "loser's place: ..., but winner's place ..., which wins". Release with free. */
char *clash_describe(const Game *game, const Clash *clash);
