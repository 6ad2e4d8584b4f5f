/* Running one line of Lua in a mod's environment. */
#include "game/bind/entities.h"
#include "vm/code/drift.h"
#include "vm/code/notes.h"

typedef struct {
    int mod;
    const char *line;
    Bytes *result;
} ConsoleCall;

/* load(file, text, environment) */
static int load_text(lua_State *L) {
    vm_load(L, lua_tostring(L, 1), lua_tostring(L, 2), lua_rawlen(L, 2), 3);
    return 1;
}

static bool try_to_load(lua_State *L, const Game *game, const ConsoleCall *call, const char *prefix) {
    lua_pushcfunction(L, load_text);
    lua_pushfstring(L, "%s/console", mod_id(game, call->mod));
    lua_pushfstring(L, "%s%s", prefix, call->line);
    push_ref(L, game->code.mods[call->mod].environment);
    return lua_pcall(L, 3, 1, 0) == LUA_OK;
}

/* An entity shows its type and the fields that are asked for most. */
static const char *push_answer(lua_State *L, Game *game, int value) {
    static const EntityField SHOWN[] = {(int)BODY_X,  (int)BODY_Y,     (int)BODY_VX,
                                        (int)BODY_VY, (int)BODY_ANGLE, FIELD_TAGS};
    if (!is_entity(L, value)) return vm_push_readable(L, value);
    const char *name = luaL_tolstring(L, value, NULL);
    if (is_dead_entity(L, value)) return lua_pushfstring(L, "%s (dead)", name);
    Slot slot = check_entity(L, value, "the console");
    lua_newtable(L);
    for (size_t i = 0; i < COUNT_OF(SHOWN); i++) {
        push_field(L, game, SHOWN[i], slot);
        lua_setfield(L, -2, entity_field_name(SHOWN[i]));
    }
    if (!push_data_if_any(L, game, slot)) lua_newtable(L);
    lua_setfield(L, -2, "data");
    return lua_pushfstring(L, "%s %s", name, vm_push_readable(L, -1));
}

static void console_body(lua_State *L, void *context) {
    const ConsoleCall *call = context;
    Game *game = game_of(L);
    if (!try_to_load(L, game, call, "return ")) {
        lua_settop(L, 0);
        if (!try_to_load(L, game, call, "")) lua_error(L);
    }
    game->now.in_console = true;
    lua_call(L, 0, LUA_MULTRET);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    for (int i = 1, count = lua_gettop(L); i <= MIN_OF(count, 64); i++) {
        bytes_printf(call->result, "%s%s", i > 1 ? "\t" : "", push_answer(L, game, i));
        lua_settop(L, count);
    }
    game->altered_by_console = game->altered_by_console || drift_any(L);
    push_ref(L, game->code.mods[call->mod].environment);
    notes_accept_globals(L, -1);
    entities_sweep(L, game);
}

bool game_console(Game *game, int mod, const char *line, Bytes *result, Cues *cues, VmFailure *failure) {
    overrides_free(&game->console_sets);
    return run_guarded(game, console_body, &(ConsoleCall){mod, line, result}, VM_LOAD_BUDGET, cues, failure);
}

static void look_for_alterations(lua_State *L, void *altered) { *(bool *)altered = drift_any(L); }

bool game_is_altered(Game *game) {
    bool altered = true;
    if (!game->altered_by_console) vm_run(game->vm, look_for_alterations, &altered, VM_LOAD_BUDGET, NULL);
    return altered;
}
