/* A constant is a table that the mods' files made and can reach. Its name finds it again in another Lua state, even
 * after an edit: it is a variable, and the keys that lead on from there. All calls run inside vm_run. */
#pragma once

#include "vm/vm.h"

typedef enum { NOT_CONSTANT, CONSTANT_AS_LOADED, CONSTANT_CHANGED } ConstantState;

ConstantState constant_state(lua_State *L, int table);
void constant_write_name(lua_State *L, int table, Bytes *out);
/* Pushes nothing if the code has no such table now. Any bytes are safe. `require` runs a file that may make it. */
bool constant_push(lua_State *L, Reader name, void (*require)(lua_State *L, const char *file));
void constant_reset(lua_State *L, int table); /* To the entries that it was loaded with. */
