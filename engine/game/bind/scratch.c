/* game.scratch. Outside a frame its entries are moved away, since a tick that read them would not repeat. */
#include "game/bind/bind.h"
#include "vm/code/notes.h"

enum { MAX_SCRATCHES = 256 };

static int locked(lua_State *L) {
    vm_raise(L, "a scratch table can be used only while drawing, as it is in no save: keep this in game.state");
}

static void lock(lua_State *L, int table) {
    static const luaL_Reg METAMETHODS[] = {
        {"__index", locked}, {"__newindex", locked}, {"__len", locked}, {"__pairs", locked}, {0}};
    push_locked_metatable(L, "scratch", METAMETHODS);
    lua_setmetatable(L, table);
}

/* game.scratch(make) */
static int api_scratch(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_LOAD, "game.scratch");
    check_type(L, 1, "game.scratch: the argument", LUA_TFUNCTION);
    if (game->code.scratches.count == MAX_SCRATCHES)
        vm_raise(L, "game.scratch: too many scratch tables; the limit is %d", MAX_SCRATCHES);
    lua_settop(L, 1);
    ScratchTable scratch = {.make = luaL_ref(L, LUA_REGISTRYINDEX), .place = keep_text(game, vm_push_place(L))};
    scratch.hidden = new_table_ref(L);
    scratch.table = new_table_ref(L);
    ARRAY_PUSH(game->code.scratches, scratch);
    push_ref(L, scratch.table);
    lock(L, lua_gettop(L));
    notes_leave_out(L, -1);
    return 1;
}

void scratch_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"scratch", api_scratch}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

/* With the metatable. */
static void copy_entries(lua_State *L, int to, int from) {
    table_overlay(L, to, from);
    if (!lua_getmetatable(L, from)) lua_pushnil(L);
    lua_setmetatable(L, to);
}

void scratch_take_out(lua_State *L, Game *game) {
    int top = lua_gettop(L), table = top + 1, source = top + 2;
    ARRAY_EACH (scratch, game->code.scratches) {
        push_ref(L, scratch->table);
        push_ref(L, scratch->made ? scratch->hidden : scratch->make);
        if (!scratch->made) lua_call(L, 0, 1);
        if (!lua_istable(L, source))
            vm_raise_at(L, scratch->place, "game.scratch: its function must return a table, not %s",
                        value_description(L, source));
        copy_entries(L, table, source);
        scratch->made = scratch->is_out = true;
        lua_settop(L, top);
    }
}

void scratch_put_away(lua_State *L, Game *game) {
    int top = lua_gettop(L), table = top + 1, hidden = top + 2;
    ARRAY_EACH (scratch, game->code.scratches) {
        if (!scratch->is_out) continue;
        push_ref(L, scratch->table);
        push_ref(L, scratch->hidden);
        table_clear(L, hidden);
        copy_entries(L, hidden, table);
        table_clear(L, table);
        lock(L, table);
        scratch->is_out = false;
        lua_settop(L, top);
    }
}

void scratch_forget(Game *game) {
    ARRAY_EACH (scratch, game->code.scratches) scratch->made = false;
}
