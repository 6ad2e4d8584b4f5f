/* What compiled code does not say, found by searching the source text. */
#pragma once

#include "vm/internal.h"

/* The line that declares the local which a function starting at `used_at` sees; failing that, `used_at`. */
int declaration_of_local(const Vm *vm, const char *file, const char *name, int used_at);
/* Pushes "mod/file.lua:line" of the first assignment in the mod's files; failing that, of the first mention. */
const char *push_declaration_of_global(lua_State *L, const char *mod, const char *name);
/* Whether the running C function was called as `name`, on a line that only ever asks if that gives nil. */
bool call_is_only_tested(lua_State *L, const char *name);
