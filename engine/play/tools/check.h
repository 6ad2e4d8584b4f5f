/* Loads and plays mods to find what is wrong with them, and what would break a reload or a rewind. */
#pragma once

#include "game/game.h"

typedef struct {
    ModSet *set;
    const TextList *settings;
    uint64_t seed, ticks;
    void (*report)(void *context, bool is_error, const char *text); /* "mod/file.lua:line: ..." where known. */
    void *context;
} Check;

void check_mods(const Check *check);
