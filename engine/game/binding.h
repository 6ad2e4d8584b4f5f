/* What the files of bindings share. Everything here may raise, so it runs inside vm_run. */
#pragma once

#include "game/game.h"

static inline Game *game_of(lua_State *L) { return vm_host(L)->owner; }
_Noreturn void refuse_phase(lua_State *L, Phase allowed, const char *what);
static inline Game *game_in_phase(lua_State *L, Phase allowed, const char *what) {
    Game *game = game_of(L);
    if (!(game->phase & allowed)) refuse_phase(L, allowed, what);
    return game;
}

/* Adds functions to the table on top of the stack. In them, calling_mod gives `mod`. */
void bind_functions(lua_State *L, const luaL_Reg *functions, int mod);
static inline int calling_mod(lua_State *L) { return (int)lua_tointeger(L, lua_upvalueindex(1)); }
static inline const char *mod_id(const Game *game, int mod) { return game->set->mods.items[mod]->manifest.id; }
static inline void push_ref(lua_State *L, int reference) { lua_rawgeti(L, LUA_REGISTRYINDEX, reference); }

const char *keep_text(Game *game, const char *text); /* A copy that lasts as long as the Game. */

/* The index of the definition that the string at `index` names, as `mod` would mean it. It may have been removed. */
int check_definition(lua_State *L, int index, int kind, int mod, const char *what);
static inline Definition *definition_at(const Game *game, int kind, int index) {
    return &game->kinds.items[kind]->definitions.items[index];
}
/* The file that a definition's VALUE_FILE field names, noted so that replays carry it. */
const ModFile *read_asset(lua_State *L, const char *stored);
/* Where a field of a definition got its value, for vm_raise_at. */
const char *definition_place(const Definition *definition, const char *field);

bool is_entity(lua_State *L, int index);
bool is_dead_entity(lua_State *L, int index);
Slot check_entity(lua_State *L, int index, const char *what); /* Alive, or destroyed in this tick. */
Slot check_live_entity(lua_State *L, int index, const char *what);
void push_entity(lua_State *L, Game *game, Slot slot);
const EntityType *entity_type_of(const Game *game, Slot slot);

/* Calls each handler with the `count` values on top of the stack, then pops them. */
void emit_event(lua_State *L, Game *game, int event, int count);

void push_module(lua_State *L, Game *game, int mod, const ModFile *file); /* What `require` gives. */
void run_clear(lua_State *L, Game *game); /* Takes away every entity and timer, with no events. */
double check_tunable_value(lua_State *L, int index, const Tunable *tunable);
int check_player(lua_State *L, int index); /* From 0. Left out, it is the first. */
