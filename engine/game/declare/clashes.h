/* Finds values that two mods both set, so that only the later one's counts, and other declarations that collide. */
#pragma once

#include "game/game.h"

/* All of it is borrowed from the Game. */
typedef struct {
    const char *kind, *name; /* Of the definition, such as "tunable" and "magnet.range". */
    const Origin *loser, *winner;
    Error note; /* If it has text, that is all there is, and the above are NULL. */
} Clash;
typedef ARRAY(Clash) Clashes; /* Release with ARRAY_FREE. */

/* Covers game.set, game.patch of the same field, game.replace, and a removal that undoes any of them. It is no clash
 * to change what the game, lib or one's own mod did, or to set the same value. */
Clashes clashes_between_mods(const Game *game);
/* Actions on a key that the shell keeps or that another action has, and a game.field that undoes an earlier one. */
void clashes_add_notes(const Game *game, Clashes *clashes);
Clashes clashes_find(const Game *game); /* Both of those. */
/* "loser's place: ..., but winner's place ..., which wins". Release with free. */
char *clash_describe(const Game *game, const Clash *clash);
