/* Finds the line at which a restored game first does something else than one that played on. */
#pragma once

#include "game/game.h"

typedef ARRAY(Input) Inputs;

typedef struct {
    ModSet *set;
    const Overrides *overrides;
    uint64_t seed;
    int players;
    const Inputs *inputs; /* From the start until the two were seen to differ. */
    size_t restored_at;   /* After this many of them. */
} Divergence;

/* "mod/file.lua:line: `message`". False if it does not happen again. */
bool divergence_find(const Divergence *divergence, const char *message, Error *found);
