/* game.state and game.class, and the tables behind state and profiles. */
#include "game/bind/bind.h"
#include "vm/code/notes.h"
#include "vm/codec/classes.h"

static int locked(lua_State *L) {
    vm_raise(L, "state is locked until loading ends: give first values in game.state { ... } or game.profile { ... }, "
                "and use them in a handler");
}

void mod_data_create(lua_State *L, ModData *data) {
    static const luaL_Reg METAMETHODS[] = {
        {"__index", locked}, {"__newindex", locked}, {"__len", locked}, {"__pairs", locked}, {0}};
    data->defaults = new_table_ref(L);
    data->places = new_table_ref(L);
    lua_newtable(L);
    push_locked_metatable(L, "state", METAMETHODS);
    lua_setmetatable(L, -2);
    notes_leave_out(L, lua_gettop(L));
    data->table = luaL_ref(L, LUA_REGISTRYINDEX);
}

void mod_data_empty(lua_State *L, const ModData *data) {
    push_ref(L, data->table);
    lua_pushnil(L);
    lua_setmetatable(L, -2);
    table_clear(L, -1);
    lua_pop(L, 1);
}

void mod_data_reset(lua_State *L, const ModData *data) {
    mod_data_empty(L, data);
    push_ref(L, data->table);
    push_ref(L, data->defaults);
    push_deep_copy(L, -1);
    table_overlay(L, -3, -1);
    lua_pop(L, 3);
}

static void declare_keys(lua_State *L, const ModData *data, const char *call) {
    enum { GIVEN = 2, DEFAULTS, PLACES, PLACE, KEY, VALUE };
    char what[64];
    game_in_phase(L, PHASE_LOAD, TEXT_JOIN(what, sizeof what, call, " with first values"));
    check_type(L, 1, TEXT_JOIN(what, sizeof what, call, ": the first values"), LUA_TTABLE);
    push_deep_copy(L, 1);
    push_ref(L, data->defaults);
    push_ref(L, data->places);
    vm_push_place(L);
    for (lua_pushnil(L); lua_next(L, GIVEN); lua_settop(L, KEY)) {
        lua_pushvalue(L, KEY);
        if (lua_rawget(L, DEFAULTS) != LUA_TNIL && !values_equal(L, VALUE, -1)) {
            lua_pushvalue(L, KEY);
            lua_rawget(L, PLACES);
            const char *place = lua_tostring(L, -1);
            vm_raise(L, "%s: '%s' is already declared at %s", call, luaL_tolstring(L, KEY, NULL), place);
        }
        lua_pushvalue(L, KEY);
        lua_pushvalue(L, PLACE);
        lua_rawset(L, PLACES);
    }
    table_overlay(L, DEFAULTS, GIVEN);
}

void mod_data_declare(lua_State *L, ModData *data, const char *call) {
    lua_settop(L, 1);
    if (!lua_isnil(L, 1)) declare_keys(L, data, call);
    if (!data->place) data->place = keep_text(game_of(L), vm_push_place(L));
    push_ref(L, data->table);
}

/* game.state([defaults]) */
static int api_state(lua_State *L) {
    mod_data_declare(L, &game_of(L)->code.mods[calling_mod(L)].state, "game.state");
    return 1;
}

/* game.class(name, class) */
static int api_class(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_LOAD, "game.class");
    const char *name = check_name(L, 1, "game.class: the name");
    check_type(L, 2, "game.class: the class", LUA_TTABLE);
    if (!class_add(L, lua_pushfstring(L, "%s:%s", mod_id(game, calling_mod(L)), name), 2))
        vm_raise(L, "game.class: this mod already has a class '%s'", name);
    lua_settop(L, 2);
    return 1;
}

void mod_data_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"state", api_state}, {"class", api_class}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
