/* What the files that make up the `shell` table share. To add one, list its functions here and in shell.c. */
#pragma once

#include "game/draw/canvas.h"
#include "game/inspect.h"
#include "mods/catalog.h"
#include "shell/shell.h"

#define NO_MODS_FOLDER "There is no mods folder without HOME or --home"

extern const luaL_Reg SHELL_WINDOW[], SHELL_GAME[], SHELL_KEPT[], SHELL_FILES[], SHELL_CONTROLS[], SHELL_MODS[];
extern const luaL_Reg SHELL_PICTURES[], SHELL_RACE[];
extern const luaL_Reg WORKSHOP_TIME[], WORKSHOP_TUNING[], WORKSHOP_INSPECT[];

Window *window_of(lua_State *L);
static inline Session *session_of(lua_State *L) { return window_of(L)->session; }
static inline User *user_of(lua_State *L) { return window_of(L)->user; }
static inline Game *shown_game(lua_State *L) { return play_game(session_of(L)->play); } /* May be NULL. */
Catalog **catalog_of(lua_State *L); /* Holds one while Lua may raise an error. */
TimeSpent *time_spent_of(lua_State *L);
Canvas *canvas_of(lua_State *L);
bool shell_is_drawing(lua_State *L);
/* For functions that change the game. It asks for a redraw, and raises while drawing, when the game's draw list
 * has been filled and points into the game. */
Session *session_to_change(lua_State *L, const char *what);

/* Returns `true`, or `false` and the reason, to Lua. */
static inline int push_result(lua_State *L, bool ok, const char *reason) {
    lua_pushboolean(L, ok);
    if (!ok) lua_pushstring(L, reason);
    return ok ? 1 : 2;
}
