/* Notices globals, file-level locals and the tables they hold changing in play. They are not state, so a reload or a
 * rewind would lose them. It compares them with notes.h, inside vm_run. */
#pragma once

#include "vm/vm.h"

typedef struct {
    void *context;
    void (*warn)(void *context, const char *message); /* "mod/file.lua:line: ...", once for each variable. */
} DriftHooks;
/* Compares the next `effort` noted things, round and round, so that the cost spreads over ticks. 0 compares all. */
void drift_check(lua_State *L, const DriftHooks *hooks, int effort);

bool drift_any(lua_State *L); /* Whether anything differs, even if it has been reported. */
