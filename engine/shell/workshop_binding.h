/* What the workshop's parts of the `shell` table share. See scripts/types/workshop.lua. */
#pragma once

#include "game/binding.h"
#include "shell/binding.h"

/* Sets `origins` in the table on top of the stack. */
static inline void set_origins(lua_State *L, const Game *game, const Definition *definition) {
    lua_newtable(L);
    ARRAY_EACH (origin, definition->origins) push_origin(L, game, origin), append(L);
    lua_setfield(L, -2, "origins");
}
