/* Plain data as one line of Lua, for files that people may read and edit. Both calls run inside vm_run. */
#pragma once

#include "vm/vm.h"

enum { LITERAL_MAX_DEPTH = 32 };

/* Pushes the text. Equal data gives equal text. Raises, beginning with `what`, if it holds anything but booleans,
 * numbers, strings and plain tables, or would take more than `limit` bytes. */
const char *literal_write(lua_State *L, int index, const char *what, size_t limit);
void literal_read(lua_State *L, const char *text); /* Pushes the table, or raises. */
