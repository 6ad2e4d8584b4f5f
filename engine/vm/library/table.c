/* The table functions whose work a mod could make endless, and a sort that does not depend on the clock. */
#include "vm/internal.h"
#include "vm/sort.h"

enum { MOST_ITEMS = VM_MEMORY_LIMIT / 16, FEW_ITEMS = 128 }; /* More items than fit in memory must be a trick. */

static void check_table(lua_State *L, int argument) {
    if (lua_type(L, argument) != LUA_TUSERDATA) luaL_checktype(L, argument, LUA_TTABLE);
}

static lua_Integer check_length(lua_State *L) {
    check_table(L, 1);
    before_taking_length(L, 1);
    return luaL_len(L, 1);
}

static lua_Integer check_span(lua_State *L, lua_Integer first, lua_Integer last) {
    if (last < first) return 0;
    if ((lua_Unsigned)last - (lua_Unsigned)first >= MOST_ITEMS)
        vm_raise(L, "too many items: a table function handles up to %d", MOST_ITEMS);
    return last - first + 1;
}

/* From the table at index 1. */
static void move_items(lua_State *L, lua_Integer first, lua_Integer last, int target, lua_Integer to) {
    lua_Integer count = check_span(L, first, last);
    if (count && to > LUA_MAXINTEGER - (count - 1)) vm_raise(L, "destination wrap around");
    bool backward = to > first && to <= last && lua_compare(L, 1, target, LUA_OPEQ);
    for (lua_Integer i = 0; i < count; i++) {
        lua_Integer offset = backward ? count - 1 - i : i;
        limits_check(L);
        lua_geti(L, 1, first + offset);
        lua_seti(L, target, to + offset);
    }
}

static int table_insert(lua_State *L) {
    lua_Integer length = check_length(L), position = luaL_intop(+, length, 1);
    if (lua_gettop(L) == 3) {
        position = luaL_checkinteger(L, 2);
        luaL_argcheck(L, position >= 1 && position - 1 <= length, 2, "position out of bounds");
        move_items(L, position, length, 1, luaL_intop(+, position, 1));
    } else if (lua_gettop(L) != 2) {
        vm_raise(L, "wrong number of arguments to 'insert'");
    }
    lua_seti(L, 1, position);
    return 0;
}

static int table_remove(lua_State *L) {
    lua_Integer length = check_length(L), position = luaL_optinteger(L, 2, length);
    luaL_argcheck(L, position == length || (position >= 1 && position - 1 <= length), 2, "position out of bounds");
    lua_geti(L, 1, position);
    if (position < length) move_items(L, position + 1, length, 1, position);
    lua_pushnil(L);
    lua_seti(L, 1, MAX_OF(position, length));
    return 1;
}

static int table_move(lua_State *L) {
    int target = lua_isnoneornil(L, 5) ? 1 : 5;
    check_table(L, 1);
    lua_Integer first = luaL_checkinteger(L, 2), last = luaL_checkinteger(L, 3), to = luaL_checkinteger(L, 4);
    check_table(L, target);
    move_items(L, first, last, target, to);
    lua_pushvalue(L, target);
    return 1;
}

static int table_concat(lua_State *L) {
    check_table(L, 1);
    lua_Integer last = lua_isnoneornil(L, 4) ? check_length(L) : luaL_checkinteger(L, 4);
    size_t gap_size;
    const char *gap = luaL_optlstring(L, 2, "", &gap_size);
    lua_Integer first = luaL_optinteger(L, 3, 1), count = check_span(L, first, last);
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    for (lua_Integer i = 0; i < count; i++) {
        if (i) limits_add_text(&buffer, gap, gap_size);
        lua_geti(L, 1, first + i);
        if (!lua_isstring(L, -1))
            vm_raise(L, "invalid value (%s) at index %lld in table for 'concat'", luaL_typename(L, -1), first + i);
        limits_add_value(&buffer);
    }
    luaL_pushresult(&buffer);
    return 1;
}

enum { SORT_COMPARATOR = 2, SORT_ITEMS = 3 }; /* Places on the stack. */

static bool is_less(void *L, uint32_t a, uint32_t b) {
    limits_check(L);
    lua_rawgeti(L, SORT_ITEMS, a + 1);
    lua_rawgeti(L, SORT_ITEMS, b + 1);
    bool less = lua_compare(L, -2, -1, LUA_OPLT);
    lua_pop(L, 2);
    return less;
}

static bool comparator_says_less(void *L, uint32_t a, uint32_t b) {
    limits_check(L);
    lua_pushvalue(L, SORT_COMPARATOR);
    lua_rawgeti(L, SORT_ITEMS, a + 1);
    lua_rawgeti(L, SORT_ITEMS, b + 1);
    lua_call(L, 2, 1);
    bool less = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return less;
}

/* Sorts a copy, so a comparator that fails or meddles cannot lose an item. */
static int table_sort(lua_State *L) {
    int count = (int)check_span(L, 1, check_length(L));
    if (!lua_isnoneornil(L, SORT_COMPARATOR)) luaL_checktype(L, SORT_COMPARATOR, LUA_TFUNCTION);
    lua_settop(L, SORT_COMPARATOR);
    lua_createtable(L, count, 0);
    for (int i = 1; i <= count; i++) {
        limits_check(L);
        lua_geti(L, 1, i);
        lua_rawseti(L, SORT_ITEMS, i);
    }
    uint32_t few[2 * FEW_ITEMS], *space = count <= FEW_ITEMS ? few : lua_newuserdatauv(L, sizeof *few * 2 * count, 0);
    uint32_t *order = sort_indices(space, count, lua_isnil(L, SORT_COMPARATOR) ? is_less : comparator_says_less, L);
    for (int i = 0; i < count; i++) {
        limits_check(L);
        lua_rawgeti(L, SORT_ITEMS, order[i] + 1);
        lua_seti(L, 1, i + 1);
    }
    return 0;
}

void patch_table(lua_State *L) {
    static const luaL_Reg functions[] = {{"insert", table_insert}, {"remove", table_remove}, {"move", table_move},
                                         {"concat", table_concat}, {"sort", table_sort},     {NULL, NULL}};
    luaL_setfuncs(L, functions, 0);
    put_guards(L, (const luaL_Reg[]){{"unpack", guard_unpack}, {NULL, NULL}});
}
