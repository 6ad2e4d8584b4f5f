/* game.state. Mods hold their table in locals, so it is emptied and refilled, never replaced. */
#include "game/bind/bind.h"
#include "vm/code/notes.h"

static int locked(lua_State *L) {
    vm_raise(L,
             "state is locked until loading ends: give first values in game.state { ... }, and use them in a handler");
}

void mod_state_create(lua_State *L, GameMod *mod) {
    static const luaL_Reg METAMETHODS[] = {
        {"__index", locked}, {"__newindex", locked}, {"__len", locked}, {"__pairs", locked}, {0}};
    mod->state_defaults = new_table_ref(L);
    mod->state_places = new_table_ref(L);
    lua_newtable(L);
    push_locked_metatable(L, "state", METAMETHODS);
    lua_setmetatable(L, -2);
    notes_leave_out(L, lua_gettop(L));
    mod->state = luaL_ref(L, LUA_REGISTRYINDEX);
}

void mod_state_empty(lua_State *L, const GameMod *mod) {
    push_ref(L, mod->state);
    lua_pushnil(L);
    lua_setmetatable(L, -2);
    table_clear(L, -1);
    lua_pop(L, 1);
}

void mod_state_reset(lua_State *L, const GameMod *mod) {
    mod_state_empty(L, mod);
    push_ref(L, mod->state);
    push_ref(L, mod->state_defaults);
    push_deep_copy(L, -1);
    table_overlay(L, -3, -1);
    lua_pop(L, 3);
}

static void declare_keys(lua_State *L, GameMod *mod) {
    enum { GIVEN = 2, DEFAULTS, PLACES, PLACE, KEY, VALUE };
    check_type(L, 1, "game.state: the first values", LUA_TTABLE);
    push_deep_copy(L, 1);
    push_ref(L, mod->state_defaults);
    push_ref(L, mod->state_places);
    vm_push_place(L);
    for (lua_pushnil(L); lua_next(L, GIVEN); lua_settop(L, KEY)) {
        lua_pushvalue(L, KEY);
        if (lua_rawget(L, DEFAULTS) != LUA_TNIL && !values_equal(L, VALUE, -1)) {
            lua_pushvalue(L, KEY);
            lua_rawget(L, PLACES);
            const char *place = lua_tostring(L, -1);
            vm_raise(L, "game.state: '%s' is already declared at %s", luaL_tolstring(L, KEY, NULL), place);
        }
        lua_pushvalue(L, KEY);
        lua_pushvalue(L, PLACE);
        lua_rawset(L, PLACES);
    }
    table_overlay(L, DEFAULTS, GIVEN);
}

/* game.state([defaults]) */
static int api_state(lua_State *L) {
    Game *game = game_of(L);
    GameMod *mod = &game->code.mods[calling_mod(L)];
    lua_settop(L, 1);
    if (!lua_isnil(L, 1)) {
        game_in_phase(L, PHASE_LOAD, "game.state with first values");
        declare_keys(L, mod);
    }
    if (!mod->state_place) mod->state_place = keep_text(game, vm_push_place(L));
    push_ref(L, mod->state);
    return 1;
}

void mod_state_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"state", api_state}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
