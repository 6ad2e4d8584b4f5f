/* What the files that make up the `shell` table share. To add one, list its functions here and in shell.c. */
#pragma once

#include "game/draw/canvas.h"
#include "shell/shell.h"
#include "vm/values.h"

#define NO_MODS_FOLDER "There is no mods folder without HOME or --home"

extern const luaL_Reg SHELL_WINDOW[], SHELL_GAME[], SHELL_FILES[], SHELL_CONTROLS[], SHELL_MODS[];
extern const luaL_Reg WORKSHOP_TIME[], WORKSHOP_TUNING[], WORKSHOP_INSPECT[], WORKSHOP_OUTLINES[];

App *app_of(lua_State *L);
Canvas *canvas_of(lua_State *L);
bool shell_is_drawing(lua_State *L);
/* For functions that change the game. It marks the frame dirty, and raises while drawing, when the game's draw list
 * has been filled and points into the game. */
App *app_to_change(lua_State *L, const char *what);

void push_origin(lua_State *L, const Game *game, const Origin *origin);

/* Each sets a field of the table on top of the stack. */
static inline void set_string(lua_State *L, const char *field, const char *value) { /* NULL sets nil. */
    lua_pushstring(L, value);
    lua_setfield(L, -2, field);
}
static inline void set_number(lua_State *L, const char *field, double value) {
    lua_pushnumber(L, value);
    lua_setfield(L, -2, field);
}
static inline void set_integer(lua_State *L, const char *field, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, field);
}
static inline void set_boolean(lua_State *L, const char *field, bool value) {
    lua_pushboolean(L, value);
    lua_setfield(L, -2, field);
}

/* Pops a value onto the end of the list below it. */
static inline void append(lua_State *L) { lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1); }
static inline void push_text_list(lua_State *L, const TextList *list) {
    lua_newtable(L);
    ARRAY_EACH (text, *list) lua_pushstring(L, *text), append(L);
}
static inline int push_and_free(lua_State *L, char *text) {
    lua_pushstring(L, text);
    free(text);
    return 1;
}
/* Returns `true`, or `false` and the reason, to Lua. */
static inline int push_result(lua_State *L, bool ok, const char *reason) {
    lua_pushboolean(L, ok);
    if (!ok) lua_pushstring(L, reason);
    return ok ? 1 : 2;
}
