/* `pairs` and `next` in the order of keys.h. */
#include "vm/keys.h"
#include "vm/source_search.h"

/* Upvalues of the iterators. */
#define ITERATED lua_upvalueindex(1)
#define COUNT lua_upvalueindex(2)
#define KEYS lua_upvalueindex(3)
#define POSITION lua_upvalueindex(4)

static const char anchors_key; /* In the registry: each cursor's table, then its keys. */

static int push_end(lua_State *L) {
    lua_pushnil(L);
    return 1;
}

/* Pushes the first key after `position` that still has a value, and the value. Returns its position, or 0. */
static lua_Integer push_entry_after(lua_State *L, int table, int keys, lua_Integer position) {
    while (lua_rawgeti(L, keys, ++position) != LUA_TNIL) {
        lua_pushvalue(L, -1);
        if (lua_rawget(L, table) != LUA_TNIL) return position;
        lua_pop(L, 2);
    }
    return 0;
}

static int step_sequence(lua_State *L) {
    lua_Integer count = lua_tointeger(L, COUNT), key = lua_tointeger(L, 2);
    while (key >= 0 && key < count) {
        lua_pushinteger(L, ++key);
        if (lua_rawgeti(L, ITERATED, key) != LUA_TNIL) return 2;
        lua_pop(L, 2);
    }
    return push_end(L);
}

static int step_sorted(lua_State *L) {
    lua_Integer position = push_entry_after(L, ITERATED, KEYS, lua_isnoneornil(L, 2) ? 0 : lua_tointeger(L, POSITION));
    if (!position) return 1;
    lua_pushinteger(L, position);
    lua_replace(L, POSITION);
    return 2;
}

static int base_pairs(lua_State *L) {
    luaL_checkany(L, 1);
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, 1);
        lua_call(L, 1, 3);
        return 3;
    }
    luaL_checktype(L, 1, LUA_TTABLE);
    Census census = keys_count(L, 1);
    if (census.unordered > 1) keys_refuse_unordered(L);
    lua_pushvalue(L, 1);
    lua_pushinteger(L, census.count);
    if (census.is_sequence) {
        lua_pushcclosure(L, step_sequence, 2);
    } else {
        keys_push_sorted(L, 1, census);
        lua_pushinteger(L, 0);
        lua_pushcclosure(L, step_sorted, 4);
    }
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

static bool only_emptiness_matters(lua_State *L) {
    lua_pushboolean(L, false);
    bool has_false_key = lua_rawget(L, 1) != LUA_TNIL;
    lua_pop(L, 1);
    return !has_false_key && call_is_only_tested(L, "next");
}

/* Finding the least key takes a pass over the table. Most such calls only ask whether it is empty, and then any key
 * will do: that is worth finding out when the table is large, or when its keys have no order. */
static int push_first_entry(lua_State *L) {
    Key least = {.kind = KEY_UNORDERED};
    size_t count = 0;
    for (lua_pushnil(L); lua_next(L, 1); count++) {
        if (count == FEW_KEYS && only_emptiness_matters(L)) return 2;
        lua_pop(L, 1);
        Key key = key_at(L, -1);
        if (count && !key_before(&key, &least)) continue;
        least = key;
        lua_copy(L, -1, 2);
    }
    if (!count) return push_end(L);
    if (count > 1 && least.kind == KEY_UNORDERED && !only_emptiness_matters(L)) keys_refuse_unordered(L);
    lua_pushvalue(L, 2);
    lua_rawget(L, 1);
    return 2;
}

static Cursor *find_cursor(Vm *vm, const void *table) {
    for (Cursor *cursor = vm->cursors; cursor < vm->cursors + CURSOR_COUNT; cursor++)
        if (cursor->table == table) return cursor;
    return NULL;
}

static lua_Integer anchor_of(const Vm *vm, const Cursor *cursor) { return 2 * (cursor - vm->cursors) + 1; }

/* Takes over the cursor that has rested longest. */
static Cursor *open_cursor(lua_State *L, int anchors) {
    Vm *vm = vm_of(L);
    Cursor *oldest = vm->cursors;
    for (Cursor *cursor = vm->cursors; cursor < vm->cursors + CURSOR_COUNT; cursor++)
        if (cursor->last_use < oldest->last_use) oldest = cursor;
    lua_Integer count = vm_push_sorted_keys(L, 1);
    lua_rawseti(L, anchors, anchor_of(vm, oldest) + 1);
    lua_pushvalue(L, 1);
    lua_rawseti(L, anchors, anchor_of(vm, oldest));
    *oldest = (Cursor){.table = lua_topointer(L, 1), .count = count, .position = 1};
    return oldest;
}

/* How many of the sorted keys are not after the key at index 2, which may have been removed. */
static lua_Integer find_position(lua_State *L, int keys, const Cursor *cursor) {
    lua_rawgeti(L, keys, cursor->position);
    bool continues = lua_rawequal(L, 2, -1);
    lua_pop(L, 1);
    if (continues) return cursor->position;
    Key wanted = key_at(L, 2);
    lua_Integer low = 0, high = cursor->count;
    while (low < high) {
        lua_Integer middle = (low + high + 1) / 2;
        lua_rawgeti(L, keys, middle);
        Key key = key_at(L, -1);
        if (key_before(&wanted, &key)) high = middle - 1;
        else low = middle;
        lua_pop(L, 1);
    }
    return low;
}

static int base_next(lua_State *L) {
    enum { ANCHORS = 3, SORTED = 4 };
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    Vm *vm = vm_of(L);
    Cursor *cursor = find_cursor(vm, lua_topointer(L, 1));
    if (lua_isnil(L, 2)) {
        if (cursor) *cursor = (Cursor){0}; /* Keys may have been added since. */
        return push_first_entry(L);
    }
    lua_rawgetp(L, LUA_REGISTRYINDEX, &anchors_key);
    vm->cursor_uses++;
    if (!cursor) cursor = open_cursor(L, ANCHORS);
    cursor->last_use = vm->cursor_uses;
    lua_rawgeti(L, ANCHORS, anchor_of(vm, cursor) + 1);
    cursor->position = push_entry_after(L, 1, SORTED, find_position(L, SORTED, cursor));
    if (cursor->position) return 2;
    *cursor = (Cursor){0};
    return 1;
}

/* A cursor that outlived its tick would make a restored game differ from one that played on. */
void pairs_forget_cursors(lua_State *L) {
    Vm *vm = vm_of(L);
    if (!vm->cursor_uses) return;
    vm->cursor_uses = 0;
    memset(vm->cursors, 0, sizeof vm->cursors);
    lua_rawgetp(L, LUA_REGISTRYINDEX, &anchors_key);
    for (int i = 1; i <= 2 * CURSOR_COUNT; i++) {
        lua_pushnil(L);
        lua_rawseti(L, -2, i);
    }
    lua_pop(L, 1);
}

void patch_pairs(lua_State *L) {
    static const luaL_Reg functions[] = {{"pairs", base_pairs}, {"next", base_next}, {NULL, NULL}};
    luaL_setfuncs(L, functions, 0);
    lua_createtable(L, 2 * CURSOR_COUNT, 0);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &anchors_key);
}
