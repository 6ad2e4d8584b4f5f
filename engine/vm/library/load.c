/* `load`, for source text alone. */
#include "vm/birth.h"
#include "vm/internal.h"

enum { CHUNK = 1, NAME, MODE, ENVIRONMENT };

static const char places_key; /* In the registry: by a chunk's name, where it was loaded. */

/* Joins what its argument, a function, returns. */
static int gather_pieces(lua_State *L) {
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    for (;;) {
        lua_pushvalue(L, 1);
        lua_call(L, 0, 1);
        if (lua_isnil(L, -1) || (lua_type(L, -1) == LUA_TSTRING && !lua_rawlen(L, -1))) break;
        if (!lua_isstring(L, -1)) vm_raise(L, "reader function must return a string");
        limits_add_value(&text);
    }
    lua_pop(L, 1);
    luaL_pushresult(&text);
    return 1;
}

static int fail_with_message_on_top(lua_State *L) {
    lua_pushnil(L);
    lua_insert(L, -2);
    return 2;
}

/* What is loaded in play is not noted, since that may go on for ever. */
static void note_place(lua_State *L, const char *name) {
    if (!is_code(next_birth(L))) return;
    push_registry_table(L, &places_key);
    vm_push_place(L);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

const char *push_place_of_chunk(lua_State *L, const char *source) {
    push_registry_table(L, &places_key);
    lua_pushstring(L, lua_getfield(L, -1, source) == LUA_TSTRING ? lua_tostring(L, -1) : "");
    return lua_tostring(L, -1);
}

int base_load(lua_State *L) {
    bool has_environment = !lua_isnone(L, ENVIRONMENT), is_text = lua_isstring(L, CHUNK);
    const char *name = luaL_optstring(L, NAME, is_text ? lua_tostring(L, CHUNK) : "=(load)");
    const char *mode = luaL_optstring(L, MODE, "t");
    lua_settop(L, ENVIRONMENT);
    if (*name == '@') name = lua_pushfstring(L, "=%s", name + 1); /* It shows the same, but passes for no mod's file. */
    if (!is_text) {
        luaL_checktype(L, CHUNK, LUA_TFUNCTION);
        lua_pushcfunction(L, gather_pieces);
        lua_pushvalue(L, CHUNK);
        if (call_catching(L, 1, 1, 0) != LUA_OK) return fail_with_message_on_top(L);
        lua_replace(L, CHUNK);
    }
    if (!strchr(mode, 't')) {
        lua_pushfstring(L, "only source text loads (mode is '%s')", mode);
        return fail_with_message_on_top(L);
    }
    Bytes *text = &vm_of(L)->scratch;
    text->count = 0;
    bytes_put(text, lua_tostring(L, CHUNK), lua_rawlen(L, CHUNK));
    mend_compared_keys(text);
    if (source_compile(L, text, name) != LUA_OK) return fail_with_message_on_top(L);
    lua_pushvalue(L, has_environment ? ENVIRONMENT : lua_upvalueindex(1));
    lua_setupvalue(L, -2, 1);
    note_place(L, name);
    return 1;
}
