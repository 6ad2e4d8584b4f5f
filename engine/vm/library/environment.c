/* The allow-list: all that a mod gets of the standard library. */
#include <lualib.h>

#include "vm/birth.h"
#include "vm/internal.h"

typedef struct {
    const char *name; /* NULL for the globals themselves. */
    lua_CFunction open;
    void (*patch)(lua_State *L);
    const char *allowed;
} Library;

static const Library libraries[] = {
    {NULL, luaopen_base, patch_base,
     "_VERSION assert error getmetatable ipairs next pairs pcall print rawequal rawget rawlen rawset select "
     "setmetatable tonumber tostring type xpcall"},
    {"math", luaopen_math, patch_math,
     "abs acos asin atan atan2 ceil cos cosh deg exp floor fmod frexp huge ldexp log log10 max maxinteger min "
     "mininteger modf pi pow rad random randomseed sin sinh sqrt tan tanh tointeger type ult"},
    {"string", luaopen_string, patch_string,
     "byte char find format gmatch gsub len lower match pack packsize rep reverse sub unpack upper"},
    {"table", luaopen_table, patch_table, "concat insert move pack remove sort unpack"},
    {"utf8", luaopen_utf8, NULL, "char charpattern codepoint codes len offset"},
};

static const char environments_key; /* In the registry: the globals of each file, by its name. */

/* Weak tables and finalizers would let a game see when the collector runs. It knows their keys only as the interned
 * strings made with the state. Once those bytes are changed, each "__mode" made afterwards is another string, which
 * means nothing to it. */
static void hide_from_collector(lua_State *L, const char *key) {
    char *interned = (char *)lua_pushlstring(L, key, strlen(key));
    for (char *next = interned; *next; next++) *next = (char)~*next;
    lua_pop(L, 1);
}

void put_guards(lua_State *L, const luaL_Reg *guards) {
    for (; guards->name; guards++) {
        lua_getfield(L, -1, guards->name);
        lua_pushcclosure(L, guards->func, 1);
        lua_setfield(L, -2, guards->name);
    }
}

/* A C function with no upvalue is only an address, which gives it no order as a key. */
static void give_birth_to_function(lua_State *L) {
    if (!lua_iscfunction(L, -1) || birth_of(L, -1)) return;
    lua_pushcclosure(L, lua_tocfunction(L, -1), 1);
}

/* Replaces the table on top with one that has only the allowed names. */
static void keep_allowed(lua_State *L, const char *names) {
    lua_createtable(L, 0, 16);
    for (size_t size; (size = strcspn(names, " ")); names += size + (names[size] == ' ')) {
        lua_pushlstring(L, names, size);
        lua_pushvalue(L, -1);
        lua_rawget(L, -4);
        give_birth_to_function(L);
        lua_rawset(L, -3);
    }
    lua_remove(L, -2);
}

void environment_note_file(lua_State *L, const char *file, int environment) {
    push_registry_table(L, &environments_key);
    lua_pushvalue(L, environment);
    lua_setfield(L, -2, file);
    lua_pop(L, 1);
}

/* __index(methods, name): what the mod that is asking has added to its own `string`. */
static int find_added_method(lua_State *L) {
    const char *place = vm_push_place(L), *colon = strrchr(place, ':');
    push_registry_table(L, &environments_key);
    lua_pushlstring(L, place, colon ? (size_t)(colon - place) : 0);
    if (lua_rawget(L, -2) != LUA_TTABLE || raw_field(L, -1, "string") != LUA_TTABLE) return 0;
    lua_pushvalue(L, 2);
    lua_gettable(L, -2);
    return 1;
}

/* Methods of strings come from the table on top, which no mod can reach. */
static void lock_string_metatable(lua_State *L) {
    lua_createtable(L, 0, 1);
    lua_pushcfunction(L, find_added_method);
    lua_setfield(L, -2, "__index");
    lua_setmetatable(L, -2);
    lua_pushliteral(L, "");
    lua_getmetatable(L, -1);
    lengths_prepare(L);
    lua_pushvalue(L, -3);
    lua_setfield(L, -2, "__index");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 2);
}

void environment_prepare(lua_State *L) {
    hide_from_collector(L, "__mode");
    hide_from_collector(L, "__gc");
    for (const Library *library = libraries; library < libraries + COUNT_OF(libraries); library++) {
        lua_pushcfunction(L, library->open);
        lua_call(L, 0, 1);
        if (library->patch) library->patch(L);
        keep_allowed(L, library->allowed);
        if (library->open == luaopen_string) lock_string_metatable(L);
        lua_rawsetp(L, LUA_REGISTRYINDEX, library);
    }
    lua_newtable(L);
    lua_rawseti(L, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}

static void push_copy(lua_State *L, const Library *library) {
    lua_createtable(L, 0, library->name ? 16 : 32);
    lua_rawgetp(L, LUA_REGISTRYINDEX, library);
    for (lua_pushnil(L); lua_next(L, -2);) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
        lua_rawset(L, -5);
    }
    lua_pop(L, 1);
}

void vm_push_environment(lua_State *L) {
    luaL_checkstack(L, 8, NULL);
    for (const Library *library = libraries; library < libraries + COUNT_OF(libraries); library++) {
        push_copy(L, library);
        if (library->name) lua_setfield(L, -2, library->name);
    }
    lua_pushvalue(L, -1);
    lua_pushcclosure(L, base_load, 1);
    lua_setfield(L, -2, "load");
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, "_G");
}

bool vm_is_library(const char *name) {
    for (const Library *library = libraries; library < libraries + COUNT_OF(libraries); library++)
        if (text_equal(name, library->name ? library->name : "_G")) return true;
    return false;
}
