/* The length of a list with holes depends on how Lua has laid it out, which differs from process to process. */
#include "vm/internal.h"

/* Searching at every `t[#t + 1]` would be quadratic, so each length that is taken pays for a little more searching. */
enum { CREDIT_PER_LENGTH = 64, MOST_CREDIT = 1 << 16 };

typedef struct {
    lua_Integer entries, indices, highest; /* The last two are of the positive integer keys. */
} Indices;

static Indices count_indices(lua_State *L, int list) {
    Indices found = {0};
    for (lua_pushnil(L); lua_next(L, list); lua_pop(L, 1)) {
        lua_Integer index = lua_isinteger(L, -2) ? lua_tointeger(L, -2) : 0;
        found.entries++;
        found.indices += index > 0;
        found.highest = MAX_OF(found.highest, index);
    }
    return found;
}

void look_for_holes(lua_State *L, int list) {
    Vm *vm = vm_of(L);
    vm->search_credit = MIN_OF(vm->search_credit + CREDIT_PER_LENGTH, MOST_CREDIT);
    if (vm->search_credit < 0 || !lua_istable(L, list)) return;
    if (luaL_getmetafield(L, list, "__len") != LUA_TNIL) {
        lua_pop(L, 1);
        return;
    }
    Indices found = count_indices(L, list);
    vm->search_credit -= found.entries;
    if (found.indices == found.highest) return;
    Site site;
    site_find(L, &site);
    VmFailure warning;
    failure_set(&warning, &site,
                "this takes the length of a list with holes, which can differ from run to run; use table.remove, "
                "or false in place of nil, or keep a count");
    vm->host.warn_of_holes(vm->host.owner, warning.error.text);
}

/* In `table.unpack { ... }` the holes are nil arguments, and a new list that ends in a value has its whole length. */
int guard_unpack(lua_State *L) {
    bool is_watched = vm_host(L)->warn_of_holes && lua_istable(L, 1) && lua_isnoneornil(L, 3);
    if (is_watched && count_indices(L, 1).highest > (lua_Integer)lua_rawlen(L, 1)) look_for_holes(L, 1);
    return call_stock(L);
}

/* See expose_lengths. */
static int string_power(lua_State *L) {
    if (!vm_host(L)->warn_of_holes || lua_type(L, 1) != LUA_TSTRING || lua_rawlen(L, 1)) return call_stock(L);
    look_for_holes(L, 2);
    return 1;
}

void lengths_prepare(lua_State *L) {
    static const luaL_Reg guards[] = {{"__pow", string_power}, {NULL, NULL}};
    put_guards(L, guards);
}
