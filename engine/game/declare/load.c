/* Loading a set of mods into a new Game. */
#include "game/music/music.h"
#include "game/snapshot/snapshot.h"
#include "mods/past/stand_in.h"
#include "vm/birth.h"
#include "vm/code/notes.h"

enum { MAX_PASSES = 4 };

static void create_environment(lua_State *L, Game *game, int index) {
    GameMod *mod = &game->code.mods[index];
    mod->modules = new_table_ref(L);
    mod_data_create(L, &mod->state);
    mod_data_create(L, &mod->profile);
    vm_push_environment(L);
    modules_bind(L, index);
    push_game_table(L, index);
    lua_pushvalue(L, -1);
    mod->game = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_setfield(L, -2, "game");
    mod->environment = luaL_ref(L, LUA_REGISTRYINDEX);
}

static void run_mods(lua_State *L, void *context) {
    Game *game = context;
    game->now.loader->rule_parts = new_table_ref(L);
    game->now.loader->groups = new_table_ref(L);
    game->handles.timers = new_table_ref(L);
    game->handles.absent_profiles = new_table_ref(L);
    entities_create(L, game);
    for (int mod = 0; mod < mod_count(game); mod++) create_environment(L, game, mod);
    set_phase(game, PHASE_LOAD);
    for (int mod = 0; mod < mod_count(game); mod++) {
        game->now.loading_mod = mod;
        game->now.side_random = rng_seeded(0);
        Error error;
        const ModFile *init = mod_file(game->code.set->mods.items[mod], "init.lua", &error);
        if (!init) vm_raise(L, "%s", error.text);
        push_module(L, game, mod, init);
        lua_settop(L, 0);
    }
    if (game->host->load_more) game->host->load_more(L, game->host->context);
    game->now.loading_mod = -1;
}

static void note_reference(lua_State *L, int reference, const char *name, const char *place) {
    push_ref(L, reference);
    ErrorParts parts = error_parts(lua_pushfstring(L, "%s:", place));
    notes_add(L, lua_gettop(L) - 1, name, parts.file);
    lua_pop(L, 2);
}

static void note_modules(lua_State *L, const Game *game, int mod) {
    push_ref(L, game->code.mods[mod].modules);
    int modules = lua_gettop(L);
    for (lua_Integer i = 1, count = vm_push_sorted_keys(L, modules); i <= count; i++) {
        lua_rawgeti(L, modules + 1, i);
        raw_field(L, modules, lua_tostring(L, -1));
        if (!lua_rawequal(L, -1, modules)) notes_add_module(L, lua_gettop(L), lua_tostring(L, -2));
        lua_pop(L, 2);
    }
    lua_pop(L, 2);
}

/* Handlers come first, so that a table is known by the variable that holds it where there is one. */
static void note_all_code(lua_State *L, const Game *game) {
    for (int mod = 0; mod < mod_count(game); mod++) {
        push_ref(L, game->code.mods[mod].modules);
        notes_leave_out(L, lua_gettop(L));
        push_ref(L, game->code.mods[mod].environment);
        notes_add_globals(L, lua_gettop(L), mod_id(game, mod));
        lua_pop(L, 2);
    }
    note_reference(L, game->now.loader->rule_parts, "rules", "engine/rules:0");
    ARRAY_EACH (event, game->code.events)
        ARRAY_EACH (handler, event->handlers) note_reference(L, handler->function, event->name, handler->place);
    ARRAY_EACH (pair, game->code.contacts) note_reference(L, pair->handler.function, "contact", pair->handler.place);
    for (int mod = 0; mod < mod_count(game); mod++) note_modules(L, game, mod);
    ARRAY_EACH (kind, game->code.kinds) {
        if (!(*kind)->schema.fields) continue;
        ARRAY_EACH (definition, (*kind)->definitions)
            note_reference(L, definition->value, definition->name, definition->origins.items[0].place);
    }
}

static uint64_t fingerprint(const Game *game) {
    uint64_t hash = 0;
    ARRAY_EACH (item, game->code.set->mods) {
        const Mod *mod = *item;
        hash = mix_bits(hash ^ hash_bytes(mod->manifest.id, strlen(mod->manifest.id)));
        for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++)
            if (text_ends_with(file->path, ".lua"))
                hash = mix_bits(hash ^ file->hash) ^ hash_bytes(file->path, strlen(file->path));
    }
    ARRAY_EACH (file, game->code.assets) hash = mix_bits(hash ^ mod_file_identity(*file));
    return hash;
}

static void compile(lua_State *L, void *context) {
    Game *game = context;
    set_phase(game, PHASE_LOAD);
    definitions_check_references(L, game);
    effects_compile(L, game);
    pictures_compile(L, game);
    fonts_compile(L, game);
    sounds_compile(L, game);
    tracks_compile(L, game);
    entity_types_compile(L, game);
    actions_compile(L, game);
    tunables_compile(L, game);
    rules_compile(L, game);
    events_compile(game);
    contacts_compile(L, game);
    note_all_code(L, game);
    memo_compile(L, game);
    set_next_birth(L, birth_numbered(BORN_IN_PLAY, 0));
    game->code.fingerprint = fingerprint(game);
}

static bool run_pass(Game *game, Overrides *overrides, Cues *cues, VmFailure *failure) {
    if (run_guarded(game, run_mods, game, VM_LOAD_BUDGET, cues, failure)) {
        *failure = (VmFailure){0};
        return overrides_apply(game, overrides, &failure->error);
    }
    /* The mod being loaded is the one to leave out, wherever the failure came up. */
    if (game->now.loading_mod > 0)
        snprintf(failure->mod, sizeof failure->mod, "%s", mod_id(game, game->now.loading_mod));
    return false;
}

static Game *load(ModSet *set, Overrides *overrides, const GameHost *host, const Names *warned, Cues *cues,
                  VmFailure *failure) {
    Game *game = NULL;
    Overrides held = {0};
    ARRAY(const ModFile *) named_earlier = {0}; /* Loading needs these too, so a replay must carry them. */
    bool ok = true;
    for (int pass = 0; ok && pass < MAX_PASSES && (!game || tunables_were_read_too_early(game)); pass++) {
        Game *earlier = game;
        if (earlier)
            ARRAY_EACH (file, earlier->code.assets) ARRAY_PUSH(named_earlier, *file);
        game = game_create(set, host);
        game->now.loader->earlier_pass = earlier;
        ARRAY_EACH (warning, warned->texts) names_add(&game->warnings, *warning);
        cues_perform(cues, &(Audience){0}); /* Only the last pass is heard. */
        overrides_free(&held);
        held = overrides_copy(overrides);
        ok = run_pass(game, &held, cues, failure);
        game_destroy(earlier);
    }
    ok = ok && run_guarded(game, compile, game, VM_LOAD_BUDGET, NULL, failure);
    ARRAY_EACH (file, named_earlier) ARRAY_PUSH(game->code.assets, *file);
    ARRAY_FREE(named_earlier);
    if (!ok) {
        overrides_free(&held);
        game_destroy(game);
        return NULL;
    }
    loader_free(game);
    overrides_free(overrides);
    *overrides = held;
    return game;
}

Game *game_load(ModSet *set, Overrides *overrides, const GameHost *host, Cues *cues, VmFailure *failure) {
    mod_set_warn(set, host->warn, host->context);
    return load(set, overrides, host, &(Names){0}, cues, failure);
}

Game *game_load_again(const Game *game, Overrides *overrides, Cues *cues, VmFailure *failure) {
    return load(game->code.set, overrides, game->host, &game->warnings, cues, failure);
}
