/* What a game draws. */
#pragma once

#include "game/bind/entities.h"
#include "game/draw/canvas_calls.h"

void scene_bind(lua_State *L, int mod); /* Adds `draw` to the `game` table on top of the stack. */
Placement entity_placement(const Game *game, Slot slot, Pose pose);
