/* Notes all that the mods' code can reach once it has loaded: globals, upvalues and the tables that they hold. drift.h
 * and constants.h rest on the notes, which are kept in the Lua state. All calls run inside vm_run. */
#pragma once

#include "vm/vm.h"

void notes_leave_out(lua_State *L, int table); /* It may change. Say so before anything is added. */
void notes_add_globals(lua_State *L, int environment, const char *mod); /* Every mod's, before any of the rest. */
/* A function's upvalues, or a table's contents, and all that they reach. `name` and `file` are for a table that no
 * variable leads to. */
void notes_add(lua_State *L, int index, const char *name, const char *file);
void notes_add_module(lua_State *L, int index, const char *file);    /* What the file returned. */
void notes_add_late_file(lua_State *L, int index, const char *file); /* The same, for one first required in play. */
void notes_accept_globals(lua_State *L, int environment); /* As they are now, after a change that was meant. */
