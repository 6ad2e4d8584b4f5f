/* Entering Lua: phases, failures and time by mod. */
#include "game/internal.h"

#include "os/host.h"

void set_phase(Game *game, Phase phase) {
    game->phase = phase;
    vm_host(vm_lua(game->vm))->random = phase & (PHASE_PLAY | PHASE_AUTOPILOT) ? &game->random : &game->side_random;
}

void refuse_phase(lua_State *L, Phase allowed, const char *what) {
    Phase phase = game_of(L)->phase;
    if (allowed == PHASE_DRAW) vm_raise(L, "%s works only while drawing: call it in game.on(\"draw\", ...)", what);
    if (allowed == PHASE_AUTOPILOT) vm_raise(L, "%s works only in game.on(\"autopilot\", ...)", what);
    if (phase == PHASE_REQUIRE)
        vm_raise(L, "%s cannot be used by a file that is first required in play: require it at the top of a file",
                 what);
    if (allowed & PHASE_LOAD)
        vm_raise(L, "%s declares, so it works only while loading, not in play: move it out of the handler", what);
    if (phase == PHASE_LOAD)
        vm_raise(L, "%s works only in play, not while loading: move it into a handler such as game.on(\"start\", ...)",
                 what);
    vm_raise(L, "%s would change the game, and the world is read-only in '%s': do it in 'tick'", what,
             phase == PHASE_DRAW ? "draw" : "autopilot");
}

static int mod_of_file(const Game *game, const char *file) {
    char id[MOD_MAX_ID + 1];
    size_t size = strcspn(file, "/:");
    if (size > MOD_MAX_ID) return -1;
    snprintf(id, sizeof id, "%.*s", (int)size, file);
    return mod_set_index(game->set, id);
}

bool run_guarded(Game *game, void (*body)(lua_State *, void *), void *context, double budget, VmFailure *failure) {
    game->timed_mod = -1;
    bool ok = vm_run(game->vm, body, context, budget, failure);
    set_phase(game, PHASE_PLAY);
    game->in_console = false;
    if (!ok && !failure->mod[0]) {
        int mod = mod_of_file(game, failure->error.text);
        if (mod > 0) snprintf(failure->mod, sizeof failure->mod, "%s", mod_id(game, mod));
    }
    return ok;
}

int running_mod(lua_State *L, const Game *game) {
    int mod = mod_of_file(game, vm_push_place(L));
    lua_pop(L, 1);
    return MAX_OF(mod, 0);
}

static int run_clock_for(Game *game, int mod) {
    double now = clock_seconds();
    int outer = game->timed_mod;
    if (outer >= 0) game->mods[outer].seconds += now - game->timed_since;
    game->timed_mod = mod;
    game->timed_since = now;
    return outer;
}

void call_for_mod(lua_State *L, Game *game, int mod, int arguments, int results) {
    if (!game->host->profile) {
        lua_call(L, arguments, results);
        return;
    }
    int outer = run_clock_for(game, mod);
    lua_call(L, arguments, results);
    run_clock_for(game, outer);
}

void bind_functions(lua_State *L, const luaL_Reg *functions, int mod) {
    lua_pushinteger(L, mod);
    luaL_setfuncs(L, functions, 1);
}

int new_table_ref(lua_State *L) {
    lua_newtable(L);
    return luaL_ref(L, LUA_REGISTRYINDEX);
}

void *push_object(lua_State *L, ObjectKind kind, uint64_t id, size_t size, int user_values) {
    VmObject *object = memset(lua_newuserdatauv(L, size, user_values), 0, size);
    object->kind = kind;
    object->id = id;
    return object;
}

/* Mods can never get at a locked metatable, so its functions can trust their first argument. */
void push_locked_metatable(lua_State *L, const char *name, const luaL_Reg *metamethods) {
    if (!luaL_newmetatable(L, name)) return;
    luaL_setfuncs(L, metamethods, 0);
    lua_pushstring(L, name);
    lua_setfield(L, -2, "__metatable");
}

const char *keep_text(Game *game, const char *text) {
    enum { MOST_MEGABYTES = 64 };
    NameId id = names_find(&game->strings, text);
    if (id != NAME_NONE) return names_text(&game->strings, id);
    game->string_bytes += strlen(text);
    if (game->string_bytes > MOST_MEGABYTES << 20)
        vm_raise(vm_lua(game->vm), "too much text in declarations; the limit is %d MB", MOST_MEGABYTES);
    return names_text(&game->strings, names_add(&game->strings, text));
}

void game_warn(Game *game, const char *message) {
    enum { MOST_WARNINGS = 100 };
    if (game->warnings.texts.count >= MOST_WARNINGS || names_find(&game->warnings, message) != NAME_NONE) return;
    names_add(&game->warnings, message);
    if (!game->host->warn) return;
    const char *cause = error_parts(message).cause;
    char *labelled = text_format("%.*swarning: %s", (int)(cause - message), message, cause);
    game->host->warn(game->host->context, labelled);
    free(labelled);
}
