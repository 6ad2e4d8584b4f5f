#include "vm/keys.h"

const VmObject *object_with_id(lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TUSERDATA || lua_rawlen(L, index) < sizeof(VmObject)) return NULL;
    const VmObject *object = lua_touserdata(L, index);
    return object->kind == OBJECT_OTHER ? NULL : object;
}

Census keys_count(lua_State *L, int table) {
    Census census = {0};
    lua_Unsigned highest = 0;
    table = lua_absindex(L, table);
    for (lua_pushnil(L); lua_next(L, table); census.count++) {
        lua_pop(L, 1);
        Key key = key_at(L, -1);
        lua_Unsigned place = key.kind == KEY_INTEGER && key.integer > 0 ? (lua_Unsigned)key.integer : UINT64_MAX;
        highest = MAX_OF(highest, place);
        census.unordered += key.kind == KEY_UNORDERED;
    }
    census.is_sequence = highest == (lua_Unsigned)census.count;
    return census;
}

static void fill_from_stack(lua_State *L, int table, int list) {
    Key keys[FEW_KEYS];
    uint32_t space[2 * FEW_KEYS];
    size_t count = 0;
    for (lua_pushnil(L); count < FEW_KEYS && lua_next(L, table); lua_copy(L, -2, -1)) keys[count++] = key_at(L, -2);
    const uint32_t *order = keys_sort(L, keys, count, space);
    for (size_t i = 0; i < count; i++) {
        lua_pushvalue(L, list + 1 + (int)order[i]);
        lua_rawseti(L, list, (lua_Integer)i + 1);
    }
}

static void fill_from_table(lua_State *L, int table, int list, size_t most) {
    Key *keys = lua_newuserdatauv(L, most * (sizeof(Key) + 2 * sizeof(uint32_t)), 0);
    lua_createtable(L, (int)most, 0);
    int unsorted = lua_gettop(L);
    size_t count = 0;
    for (lua_pushnil(L); count < most && lua_next(L, table);) {
        keys[count++] = key_at(L, -2);
        lua_copy(L, -2, -1);
        lua_rawseti(L, unsorted, (lua_Integer)count);
    }
    const uint32_t *order = keys_sort(L, keys, count, (uint32_t *)(keys + most));
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, unsorted, order[i] + 1);
        lua_rawseti(L, list, (lua_Integer)i + 1);
    }
}

void keys_push_sorted(lua_State *L, int table, Census census) {
    table = lua_absindex(L, table);
    luaL_checkstack(L, FEW_KEYS + 4, NULL);
    lua_createtable(L, (int)census.count, 0);
    int list = lua_gettop(L);
    if (census.count <= FEW_KEYS) fill_from_stack(L, table, list);
    else fill_from_table(L, table, list, (size_t)census.count);
    lua_settop(L, list);
}

/* Gathers the keys that come before a bound. Whenever it has twice too many it keeps the lesser half, which lowers the
 * bound, so that few of a large table's keys are ever sorted. */
void keys_push_first(lua_State *L, int table, Census census, lua_Integer wanted) {
    table = lua_absindex(L, table);
    if (census.count <= 2 * wanted) {
        keys_push_sorted(L, table, census);
        return;
    }
    luaL_checkstack(L, 8, NULL);
    lua_newtable(L);
    int gathered = lua_gettop(L);
    Key bound = {.kind = KEY_UNORDERED};
    lua_Integer count = 0;
    for (lua_pushnil(L); lua_next(L, table);) {
        Key key = key_at(L, -2);
        lua_copy(L, -2, -1);
        if (bound.kind != KEY_UNORDERED && !key_before(&key, &bound)) {
            lua_pop(L, 1);
            continue;
        }
        lua_pushboolean(L, true);
        lua_rawset(L, gathered);
        if (++count < 2 * wanted) continue;
        keys_push_sorted(L, gathered, (Census){.count = count});
        for (; count > wanted; count--) {
            lua_rawgeti(L, -1, count);
            bound = key_at(L, -1);
            lua_pushnil(L);
            lua_rawset(L, gathered);
        }
        lua_pop(L, 1);
    }
    keys_push_sorted(L, gathered, (Census){.count = count});
    lua_remove(L, gathered);
}

lua_Integer vm_push_first_keys(lua_State *L, int table, lua_Integer wanted) {
    luaL_checkstack(L, 2, NULL);
    Census census = keys_count(L, table);
    keys_push_first(L, table, census, wanted);
    return MIN_OF(census.count, wanted);
}

_Noreturn void keys_refuse_unordered(lua_State *L) {
    vm_raise(L, "cannot go through a table that has several of the engine's objects or methods as keys, since their "
                "order would differ from run to run; keep them in a list");
}

lua_Integer vm_push_sorted_keys(lua_State *L, int table) {
    luaL_checkstack(L, 2, NULL);
    Census census = keys_count(L, table);
    if (census.unordered > 1) keys_refuse_unordered(L);
    keys_push_sorted(L, table, census);
    return census.count;
}
