/* Notices globals, file-level locals and the tables they hold changing in play. They are not state, so a reload or a
 * rewind would lose them. All calls run inside vm_run; what is noted is kept in the Lua state. */
#pragma once

#include "vm/vm.h"

/* Once loading ends: first leave out tables that may change, then note everything that the mods can reach. */
void drift_ignore(lua_State *L, int table);
void drift_note_globals(lua_State *L, int environment, const char *mod);
void drift_accept_globals(lua_State *L, int environment); /* As they are now, after a change that was meant. */
/* A function's upvalues, or a table's contents, and all that they reach. `name` and `file` are for tables that no
 * variable leads to, such as what a file returned. */
void drift_note(lua_State *L, int index, const char *name, const char *file);

typedef struct {
    void *context;
    void (*warn)(void *context, const char *message); /* "mod/file.lua:line: ...", once for each variable. */
} DriftHooks;
/* Compares the next `effort` noted things, round and round, so that the cost spreads over ticks. 0 compares all. */
void drift_check(lua_State *L, const DriftHooks *hooks, int effort);
