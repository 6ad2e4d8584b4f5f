/* The global functions that could otherwise catch a stop or show an address. */
#include "vm/internal.h"

int call_catching(lua_State *L, int arguments, int results, int handler) {
    VmHost *host = vm_host(L);
    int nesting = host->nesting, status = lua_pcall(L, arguments, results, handler);
    if (limits_exceeded(L, status)) limits_stop(L);
    host->nesting = nesting;
    return status;
}

/* Calls the function at `function` with all above it. Its results follow a slot that is kept for the verdict. */
static int call_protected(lua_State *L, int function, int handler) {
    lua_pushboolean(L, true);
    lua_insert(L, function);
    if (call_catching(L, lua_gettop(L) - function - 1, LUA_MULTRET, handler) != LUA_OK) {
        lua_pushboolean(L, false);
        lua_replace(L, function);
    }
    return lua_gettop(L) - function + 1;
}

static int base_pcall(lua_State *L) {
    luaL_checkany(L, 1);
    return call_protected(L, 1, 0);
}

/* Hooks are off while a hook's error is handled, so then the mod's handler must not run. */
static int call_handler(lua_State *L) {
    if (limits_exceeded(L, LUA_ERRRUN)) return 1;
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    lua_call(L, 1, 1);
    return 1;
}

static int base_xpcall(lua_State *L) {
    luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_pushvalue(L, 2);
    lua_pushcclosure(L, call_handler, 1);
    lua_copy(L, 1, 2);
    lua_replace(L, 1);
    return call_protected(L, 2, 1);
}

static int base_getmetatable(lua_State *L) {
    luaL_checkany(L, 1);
    if (!lua_getmetatable(L, 1)) lua_pushnil(L);
    else if (luaL_getmetafield(L, 1, "__metatable") == LUA_TNIL && !lua_istable(L, 1)) lua_pushboolean(L, false);
    return 1;
}

static int base_rawlen(lua_State *L) {
    before_taking_length(L, 1);
    return call_stock(L);
}

static int base_tostring(lua_State *L) {
    luaL_checkany(L, 1);
    push_as_text(L, 1, NULL);
    return 1;
}

static int base_print(lua_State *L) {
    int count = lua_gettop(L);
    luaL_Buffer line;
    luaL_buffinit(L, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1) limits_add_text(&line, "\t", 1);
        push_as_text(L, i, NULL);
        limits_add_value(&line);
    }
    luaL_pushresult(&line);
    size_t size;
    const char *text = lua_tolstring(L, -1, &size);
    VmHost *host = vm_host(L);
    if (host->print) host->print(host->owner, text, size);
    return 0;
}

void patch_base(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"pcall", base_pcall},       {"xpcall", base_xpcall}, {"getmetatable", base_getmetatable},
        {"tostring", base_tostring}, {"print", base_print},   {NULL, NULL}};
    luaL_setfuncs(L, functions, 0);
    put_guards(L, (const luaL_Reg[]){{"rawlen", base_rawlen}, {NULL, NULL}});
    patch_pairs(L);
}
