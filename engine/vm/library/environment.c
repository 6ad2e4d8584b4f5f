/* The allow-list: all that a mod gets of the standard library. */
#include <lualib.h>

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
     "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi rad random "
     "randomseed sin sqrt tan tointeger type ult"},
    {"string", luaopen_string, patch_string,
     "byte char find format gmatch gsub len lower match pack packsize rep reverse sub unpack upper"},
    {"table", luaopen_table, patch_table, "concat insert move pack remove sort unpack"},
    {"utf8", luaopen_utf8, NULL, "char charpattern codepoint codes len offset"},
};

/* The collector looks for "__mode" whenever it visits a table, so a check in setmetatable misses one added later. It
 * knows that key only as the interned string made with the state. Once that string's bytes are changed, every
 * "__mode" made afterwards is another string, which means nothing to the collector. */
static void disable_weak_tables(lua_State *L) {
    static const char unspoken[] = "\xff\x01\xfe\x02\xfd\x03";
    char *interned = (char *)lua_pushlstring(L, "__mode", sizeof unspoken - 1);
    memcpy(interned, unspoken, sizeof unspoken);
    lua_pop(L, 1);
}

/* Replaces the table on top with one that has only the allowed names. */
static void keep_allowed(lua_State *L, const char *names) {
    lua_createtable(L, 0, 16);
    for (size_t size; (size = strcspn(names, " ")); names += size + (names[size] == ' ')) {
        lua_pushlstring(L, names, size);
        lua_pushvalue(L, -1);
        lua_rawget(L, -4);
        lua_rawset(L, -3);
    }
    lua_remove(L, -2);
}

/* Methods of strings come from the table on top, which no mod can reach. */
static void lock_string_metatable(lua_State *L) {
    lua_pushliteral(L, "");
    lua_getmetatable(L, -1);
    lua_pushvalue(L, -3);
    lua_setfield(L, -2, "__index");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 2);
}

void environment_prepare(lua_State *L) {
    disable_weak_tables(L);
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
    lua_setfield(L, -2, "_G");
}
