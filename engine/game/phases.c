/* Entering Lua: phases, failures and time by mod. */
#include "game/bind/bind.h"

#include "os/host.h"

void set_phase(Game *game, Phase phase) {
    game->now.phase = phase;
    vm_host(vm_lua(game->vm))->random =
        phase & (PHASE_PLAY | PHASE_AUTOPILOT) ? &game->state.random : &game->now.side_random;
}

void refuse_phase(lua_State *L, Phase allowed, const char *what) {
    Phase phase = game_of(L)->now.phase;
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

int mod_of_file(const Game *game, const char *file) {
    char id[MOD_MAX_ID + 1];
    size_t size = strcspn(file, "/:");
    if (size > MOD_MAX_ID) return -1;
    snprintf(id, sizeof id, "%.*s", (int)size, file);
    return mod_set_index(game->code.set, id);
}

typedef struct {
    VmBody *body;
    void *context;
} Guarded;

static void enter(lua_State *L, void *context) {
    const Guarded *call = context;
    scratch_put_away(L, game_of(L));
    call->body(L, call->context);
}

bool run_guarded(Game *game, VmBody *body, void *context, double budget, Cues *cues, VmFailure *failure) {
    Cues *outer = game->now.cues; /* A test plays ticks from inside Lua. */
    game->now.cues = cues;
    game->now.timed_mod = -1;
    bool ok = vm_run(game->vm, enter, &(Guarded){body, context}, budget, failure);
    set_phase(game, PHASE_PLAY);
    game->now.cues = outer;
    game->now.in_console = false;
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

int acting_mod(lua_State *L, const Game *game) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "S", &frame);
        int mod = *frame.source == '@' ? mod_of_file(game, frame.source + 1) : NOBODY;
        if (mod > LIBRARY_INDEX) return mod;
    }
    return LIBRARY_INDEX;
}

static int run_clock_for(Game *game, int mod) {
    double now = clock_seconds();
    int outer = game->now.timed_mod;
    if (outer >= 0) game->host->spent->mods[outer] += now - game->now.timed_since;
    game->now.timed_mod = mod;
    game->now.timed_since = now;
    return outer;
}

void call_for_mod(lua_State *L, Game *game, int mod, int arguments, int results) {
    if (!game->host->spent) {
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

const char *keep_text(Game *game, const char *text) {
    enum { MOST_MEGABYTES = 64 };
    NameId id = names_find(&game->code.strings, text);
    if (id != NAME_NONE) return names_text(&game->code.strings, id);
    game->code.string_bytes += strlen(text);
    if (game->code.string_bytes > MOST_MEGABYTES << 20)
        vm_raise(vm_lua(game->vm), "too much text in declarations; the limit is %d MB", MOST_MEGABYTES);
    return names_text(&game->code.strings, names_add(&game->code.strings, text));
}

const TextList *game_warnings(const Game *game) { return &game->warnings.texts; }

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
