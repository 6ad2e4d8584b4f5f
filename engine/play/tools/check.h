/* Loads and plays mods to find what is wrong with them, and what would break a reload or a rewind. */
#pragma once

#include "game/game.h"

typedef struct {
    ModSet *set;
    const TextList *settings;
    uint64_t seed, ticks;
    void (*report)(void *context, bool is_error, const char *text); /* "mod/file.lua:line: ..." where known. */
    void *context;
    int players; /* Cut to what the game allows. Zero plays with one, and then with the most. */
} Check;

void check_mods(const Check *check);
