/* Making, copying and reading Lua tables and objects from C. */
#pragma once

#include "vm/vm.h"

/* Pushes a copy that shares no table with the original, but for classes. */
void push_deep_copy(lua_State *L, int index);

/* Goes through a table in the order of `pairs`, which any loop must do if it makes tables that a mod can see:
 *     int walk = lua_gettop(L) + 1;
 *     for (push_walk(L, table); walk_on(L, table, walk);) ... the key and its value are on top ...
 * The body may leave more on the stack. At the end it is as it was before. */
void push_walk(lua_State *L, int table);
bool walk_on(lua_State *L, int table, int walk);

/* Pops the upvalues, and pushes a value that calls `function` when it is closed: see lua_toclose. */
void push_closer(lua_State *L, lua_CFunction function, int upvalues);

/* Tables, with no metamethods. */
int raw_field(lua_State *L, int table, const char *name);      /* Pushes it, and returns its type. */
void set_raw_field(lua_State *L, int table, const char *name); /* Pops the value. */
int push_same_key(lua_State *L, int table, int key);           /* Its value there. Returns where that now is. */
void table_clear(lua_State *L, int table);
void table_overlay(lua_State *L, int table, int source); /* Sets each of the source's keys. */
bool is_map(lua_State *L, int index);                    /* A table with no list part. */
bool values_equal(lua_State *L, int a, int b);           /* Tables by their contents. */

int new_table_ref(lua_State *L);
int push_registry_table(lua_State *L, const void *key); /* Made when first asked for. Returns its index. */
/* Pushes and returns at least `size` bytes with anything in them. Unless they are very many, the next call with that
 * key gets the same ones, which spares the collector and the system's pages. */
void *push_workspace(lua_State *L, const void *key, size_t size);
static inline void push_ref(lua_State *L, int reference) { lua_rawgeti(L, LUA_REGISTRYINDEX, reference); }
void *push_object(lua_State *L, ObjectKind kind, uint64_t id, size_t size, int user_values); /* Zeroed. */
void push_locked_metatable(lua_State *L, const char *name, const luaL_Reg *metamethods);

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
static inline void append_string(lua_State *L, const char *text) {
    lua_pushstring(L, text);
    append(L);
}
static inline void push_text_list(lua_State *L, const TextList *list) {
    lua_newtable(L);
    ARRAY_EACH (text, *list) append_string(L, *text);
}
static inline int push_and_free(lua_State *L, char *text) {
    lua_pushstring(L, text);
    free(text);
    return 1;
}
