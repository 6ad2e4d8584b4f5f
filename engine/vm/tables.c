#include "vm/tables.h"

#include "vm/codec/classes.h"
#include "vm/codec/codec.h"
#include "vm/keys.h"

void push_walk(lua_State *L, int table) {
    luaL_checkstack(L, 4, NULL);
    keys_push_sorted(L, table, keys_count(L, table));
    lua_pushinteger(L, 0);
}

bool walk_on(lua_State *L, int table, int walk) {
    lua_settop(L, walk + 1);
    lua_pushinteger(L, lua_tointeger(L, -1) + 1);
    lua_copy(L, -1, walk + 1);
    if (lua_rawget(L, walk) == LUA_TNIL) {
        lua_settop(L, walk - 1);
        return false;
    }
    lua_pushvalue(L, -1);
    lua_rawget(L, table);
    return true;
}

static void push_copy(lua_State *L, int original, int copies, int depth);

static void note_copy(lua_State *L, int original, int copy, int copies) {
    lua_pushvalue(L, original);
    lua_pushvalue(L, copy);
    lua_rawset(L, copies);
}

/* In the order of their keys, so that the copies are born in the same order in every process. */
static void copy_inner_tables(lua_State *L, int original, int copy, int copies, int depth) {
    if (lua_isnil(L, copies)) {
        lua_newtable(L);
        lua_replace(L, copies);
    }
    note_copy(L, original, copy, copies);
    int walk = lua_gettop(L) + 1, inner = walk + 3;
    for (push_walk(L, original); walk_on(L, original, walk);) {
        if (!lua_istable(L, inner) || class_name(L, inner)) continue;
        lua_pushvalue(L, inner);
        if (lua_rawget(L, copies) == LUA_TNIL) {
            lua_pop(L, 1);
            push_copy(L, inner, copies, depth + 1);
            note_copy(L, inner, inner + 1, copies);
        }
        lua_replace(L, inner);
        lua_rawset(L, copy);
    }
}

/* `copies` is the stack index of a table from each original to its copy, made when first needed. */
static void push_copy(lua_State *L, int original, int copies, int depth) {
    if (depth > CODEC_MAX_DEPTH) vm_raise(L, "tables are nested more than %d deep", CODEC_MAX_DEPTH);
    luaL_checkstack(L, 12, NULL);
    lua_createtable(L, (int)MIN_OF(lua_rawlen(L, original), 4096), 0);
    int copy = lua_gettop(L);
    bool has_inner_tables = false;
    for (lua_pushnil(L); lua_next(L, original);) {
        has_inner_tables |= lua_istable(L, -1);
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
        lua_rawset(L, copy);
    }
    if (has_inner_tables) copy_inner_tables(L, original, copy, copies, depth);
    if (lua_getmetatable(L, original)) lua_setmetatable(L, copy);
    vm_check_budget(L);
}

void push_deep_copy(lua_State *L, int index) {
    index = lua_absindex(L, index);
    if (!lua_istable(L, index)) {
        lua_pushvalue(L, index);
        return;
    }
    lua_pushnil(L);
    push_copy(L, index, lua_gettop(L), 1);
    lua_replace(L, -2);
}

void push_closer(lua_State *L, lua_CFunction function, int upvalues) {
    lua_pushcclosure(L, function, upvalues);
    lua_newtable(L);
    lua_createtable(L, 0, 1);
    lua_rotate(L, -3, -1);
    lua_setfield(L, -2, "__close");
    lua_setmetatable(L, -2);
}

int raw_field(lua_State *L, int table, const char *name) {
    table = lua_absindex(L, table);
    lua_pushstring(L, name);
    return lua_rawget(L, table);
}

void set_raw_field(lua_State *L, int table, const char *name) {
    table = lua_absindex(L, table);
    lua_pushstring(L, name);
    lua_insert(L, -2);
    lua_rawset(L, table);
}

int push_same_key(lua_State *L, int table, int key) {
    lua_pushvalue(L, key);
    lua_rawget(L, table);
    return lua_gettop(L);
}

void table_clear(lua_State *L, int table) {
    table = lua_absindex(L, table);
    for (lua_pushnil(L); lua_next(L, table);) {
        lua_copy(L, -2, -1);
        lua_pushnil(L);
        lua_rawset(L, table);
    }
}

void table_overlay(lua_State *L, int table, int source) {
    table = lua_absindex(L, table);
    source = lua_absindex(L, source);
    for (lua_pushnil(L); lua_next(L, source);) {
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
        lua_rawset(L, table);
    }
}

bool is_map(lua_State *L, int index) { return lua_istable(L, index) && lua_rawlen(L, index) == 0; }

static bool equal_within(lua_State *L, int a, int b, int depth) {
    if (lua_rawequal(L, a, b)) return true;
    if (!lua_istable(L, a) || !lua_istable(L, b) || depth == 0) return false;
    luaL_checkstack(L, 4, NULL);
    vm_check_budget(L);
    int top = lua_gettop(L), unmatched = 0;
    for (lua_pushnil(L); lua_next(L, b); lua_pop(L, 1)) unmatched++;
    for (lua_pushnil(L); lua_next(L, a); lua_pop(L, 2)) {
        unmatched--;
        lua_pushvalue(L, top + 1);
        lua_rawget(L, b);
        if (equal_within(L, top + 2, top + 3, depth - 1)) continue;
        lua_settop(L, top);
        return false;
    }
    return unmatched == 0;
}

bool values_equal(lua_State *L, int a, int b) {
    return equal_within(L, lua_absindex(L, a), lua_absindex(L, b), CODEC_MAX_DEPTH);
}

int new_table_ref(lua_State *L) {
    lua_newtable(L);
    return luaL_ref(L, LUA_REGISTRYINDEX);
}

void *push_object(lua_State *L, ObjectKind kind, uint64_t id, size_t size, int user_values) {
    VmObject *object = memset(lua_newuserdatauv(L, size, user_values), 0, size);
    object->kind = kind;
    object->id = id;
    return object;
}

/* Mods can never get at a locked metatable, so its functions can trust their first argument. */
void push_locked_metatable(lua_State *L, const char *name, const luaL_Reg *metamethods) {
    if (!luaL_newmetatable(L, name)) return;
    luaL_setfuncs(L, metamethods, 0);
    lua_pushstring(L, name);
    lua_setfield(L, -2, "__metatable");
}

int push_registry_table(lua_State *L, const void *key) {
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, key) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, key);
    }
    return lua_gettop(L);
}

void *push_workspace(lua_State *L, const void *key, size_t size) {
    enum { LARGEST_KEPT = 8 << 20 };
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, key) != LUA_TNIL && lua_rawlen(L, -1) >= size) return lua_touserdata(L, -1);
    lua_pop(L, 1);
    void *space = lua_newuserdatauv(L, size, 0);
    if (size > LARGEST_KEPT) return space;
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, key);
    return space;
}
