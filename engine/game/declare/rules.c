/* game.rule, wrap, replace and call. */
#include "game/declare/declare.h"
#include "vm/code/notes.h"

/* Joins a wrapper to its inner function. In Lua, the join is a tail call that takes no C stack and shows in no
 * traceback. */
static const char JOIN[] = "local timing, timed = ...\n"
                           "return function(wrapper, mod, inner, inner_mod)\n"
                           "  local function timed_inner(...) return timed(inner_mod, inner, ...) end\n"
                           "  return function(...)\n"
                           "    if timing.on then return timed(mod, wrapper, timed_inner, ...) end\n"
                           "    return wrapper(inner, ...)\n"
                           "  end\n"
                           "end\n";

static void push_parts(lua_State *L, const Game *game, int rule) {
    push_ref(L, game->now.loader->rule_parts);
    lua_rawgeti(L, -1, rule + 1);
    lua_remove(L, -2);
}

int declare_rule(lua_State *L, Game *game, int name, int function, const char *what) {
    const char *text = check_name(L, name, lua_pushfstring(L, "%s: the name", what));
    check_type(L, function, lua_pushfstring(L, "%s: the last argument", what), LUA_TFUNCTION);
    int rule = add_definition(L, game, KIND_RULE, text, calling_mod(L), what);
    push_ref(L, game->now.loader->rule_parts);
    lua_newtable(L);
    lua_pushvalue(L, function);
    lua_rawseti(L, -2, 1);
    lua_rawseti(L, -2, rule + 1);
    return rule;
}

/* game.rule(name, function) */
static int api_rule(lua_State *L) {
    lua_settop(L, 2);
    declare_rule(L, game_in_phase(L, PHASE_LOAD, "game.rule"), 1, 2, "game.rule");
    return 0;
}

static int change_rule(lua_State *L, const char *what, bool wrap) {
    Game *game = game_in_phase(L, PHASE_LOAD, what);
    int rule = check_definition(L, 1, KIND_RULE, calling_mod(L), what);
    lua_settop(L, 2);
    check_type(L, 2, lua_pushfstring(L, "%s: the second argument", what), LUA_TFUNCTION);
    Definition *definition = definition_at(game, KIND_RULE, rule);
    add_origin(L, game, definition, wrap ? "wrapped" : "replaced", game->now.loading_mod);
    if (!wrap) definition->mod = game->now.loading_mod;
    push_parts(L, game, rule);
    lua_pushvalue(L, 2);
    lua_rawseti(L, -2, wrap ? (lua_Integer)lua_rawlen(L, -2) + 1 : 1);
    return 0;
}

static int api_wrap(lua_State *L) { return change_rule(L, "game.wrap", true); }
static int api_replace(lua_State *L) { return change_rule(L, "game.replace", false); }

void enter_nesting(lua_State *L, const char *name) {
    if (++vm_host(L)->nesting > MAX_NESTING)
        vm_raise(L, "events and rules are nested more than %d deep at '%s': does it lead back to itself?", MAX_NESTING,
                 name);
}

/* game.call(rule, ...) */
static int api_call(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_READ, "game.call");
    const Definition *rule =
        definition_at(game, KIND_RULE, check_definition(L, 1, KIND_RULE, calling_mod(L), "game.call"));
    if (rule->removed) {
        lua_pushnil(L);
        return 1;
    }
    push_ref(L, rule->value);
    lua_replace(L, 1);
    enter_nesting(L, rule->name);
    call_for_mod(L, game, rule->mod, lua_gettop(L) - 1, LUA_MULTRET);
    vm_host(L)->nesting--;
    return lua_gettop(L);
}

void rules_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {
        {"rule", api_rule}, {"wrap", api_wrap}, {"replace", api_replace}, {"call", api_call}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

/* timed(mod, function, ...) */
static int timed(lua_State *L) {
    call_for_mod(L, game_of(L), (int)lua_tointeger(L, 1), lua_gettop(L) - 2, LUA_MULTRET);
    return lua_gettop(L) - 1;
}

static void compose(lua_State *L, Game *game, int rule, int join) {
    Definition *definition = definition_at(game, KIND_RULE, rule);
    push_parts(L, game, rule);
    int parts = lua_gettop(L), next = 1, inner_mod = definition->mod;
    lua_rawgeti(L, parts, next++);
    ARRAY_EACH (origin, definition->origins) {
        if (!text_equal(origin->verb, "wrapped")) continue;
        lua_pushvalue(L, join);
        lua_rawgeti(L, parts, next++);
        lua_pushinteger(L, origin->mod);
        lua_rotate(L, parts + 1, -1);
        lua_pushinteger(L, inner_mod);
        lua_call(L, 4, 1);
        inner_mod = origin->mod;
    }
    definition->value = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_pop(L, 1);
}

void rules_compile(lua_State *L, Game *game) {
    game->handles.timing_switch = new_table_ref(L);
    lua_newtable(L);
    vm_load(L, "engine/join.lua", JOIN, sizeof JOIN - 1, lua_gettop(L));
    push_ref(L, game->handles.timing_switch);
    notes_leave_out(L, lua_gettop(L));
    lua_pushcfunction(L, timed);
    lua_call(L, 2, 1);
    for (size_t rule = 0; rule < kind_at(game, KIND_RULE)->definitions.count; rule++)
        compose(L, game, (int)rule, lua_gettop(L));
    lua_pop(L, 2);
}

void rules_follow_timing(lua_State *L, const Game *game) {
    push_ref(L, game->handles.timing_switch);
    lua_pushboolean(L, game->host->spent != NULL);
    lua_setfield(L, -2, "on");
    lua_pop(L, 1);
}
