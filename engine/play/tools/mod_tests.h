/* Runs a mod's own Lua tests. */
#pragma once

#include "game/game.h"

typedef struct {
    ModSet *set;
    int mod;            /* Whose tests. */
    const char *filter; /* Only tests whose names hold this. May be NULL. */
    void (*print)(void *context, const char *line, size_t size);
    void (*warn)(void *context, const char *message); /* Each test loads afresh, so a warning may come again. */
    /* `failure` is NULL for a pass. A file that cannot load is one failure, under its own name. */
    void (*result)(void *context, const char *file, const char *name, const VmFailure *failure);
    void *context;
} TestRun;

/* Test files are those under tests/, and any whose name ends in _test.lua. */
void mod_tests_run(const TestRun *run);
