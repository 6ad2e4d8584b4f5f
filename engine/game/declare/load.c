/* Loading a set of mods into a new Game. */
#include "game/bind/entities.h"
#include "game/bind/sounds.h"
#include "game/draw/visuals.h"
#include "vm/drift.h"

enum { MAX_PASSES = 4, MOST_HELD_PRINT = 1 << 20 };

static void release_printed(const Game *game, Bytes *printed) {
    for (Reader lines = reader_of(printed->items, printed->count); lines.left;) {
        Reader line = reader_block(&lines);
        game->host->print(game->host->context, (const char *)line.next, line.left - 1);
    }
    printed->count = 0;
}

static void print_line(void *owner, const char *line, size_t size) {
    Game *game = owner;
    if (game->host->quiet || !game->host->print) return;
    if (!game->loader) {
        game->host->print(game->host->context, line, size);
        return;
    }
    Bytes *printed = &game->loader->printed;
    bytes_put_varint(printed, size + 1);
    bytes_put(printed, line, size);
    bytes_put_u8(printed, 0);
    if (printed->count > MOST_HELD_PRINT) release_printed(game, printed);
}

static void create_environment(lua_State *L, Game *game, int index) {
    GameMod *mod = &game->mods[index];
    mod->modules = new_table_ref(L);
    mod_state_create(L, mod);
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
    game->loader->rule_parts = new_table_ref(L);
    game->loader->groups = new_table_ref(L);
    game->timer_handles = new_table_ref(L);
    entities_create(L, game);
    for (int mod = 0; mod < (int)game->set->mods.count; mod++) create_environment(L, game, mod);
    set_phase(game, PHASE_LOAD);
    for (int mod = 0; mod < (int)game->set->mods.count; mod++, lua_settop(L, 0)) {
        game->loading_mod = mod;
        game->side_random = rng_seeded(0);
        Error error;
        const ModFile *init = mod_file(game->set->mods.items[mod], "init.lua", &error);
        if (!init) vm_raise(L, "%s", error.text);
        push_module(L, game, mod, init);
    }
    if (game->host->load_more) game->host->load_more(L, game->host->context);
    game->loading_mod = -1;
}

static void note_reference(lua_State *L, int reference, const char *name, const char *place) {
    push_ref(L, reference);
    ErrorParts parts = error_parts(lua_pushfstring(L, "%s:", place));
    drift_note(L, lua_gettop(L) - 1, name, parts.file);
    lua_pop(L, 2);
}

static void note_modules(lua_State *L, const Game *game, int mod) {
    push_ref(L, game->mods[mod].environment);
    drift_note_globals(L, lua_gettop(L), mod_id(game, mod));
    push_ref(L, game->mods[mod].modules);
    int modules = lua_gettop(L);
    for (lua_Integer i = 1, count = vm_push_sorted_keys(L, modules); i <= count; i++, lua_pop(L, 2)) {
        lua_rawgeti(L, modules + 1, i);
        raw_field(L, modules, lua_tostring(L, -1));
        if (!lua_rawequal(L, -1, modules))
            drift_note(L, lua_gettop(L), "the table that it returns", lua_tostring(L, -2));
    }
    lua_pop(L, 3);
}

/* Handlers come first, so that a table is known by the variable that holds it where there is one. */
static void note_all_code(lua_State *L, const Game *game) {
    for (size_t mod = 0; mod < game->set->mods.count; mod++) {
        push_ref(L, game->mods[mod].modules);
        drift_ignore(L, lua_gettop(L));
        lua_pop(L, 1);
    }
    note_reference(L, game->loader->rule_parts, "rules", "engine/rules:0");
    ARRAY_EACH (event, game->events)
        ARRAY_EACH (handler, event->handlers) note_reference(L, handler->function, event->name, handler->place);
    ARRAY_EACH (pair, game->contacts) note_reference(L, pair->handler.function, "contact", pair->handler.place);
    for (int mod = 0; mod < (int)game->set->mods.count; mod++) note_modules(L, game, mod);
    ARRAY_EACH (kind, game->kinds) {
        if (!(*kind)->schema.fields) continue;
        ARRAY_EACH (definition, (*kind)->definitions)
            note_reference(L, definition->value, definition->name, definition->origins.items[0].place);
    }
}

static uint64_t fingerprint(const Game *game) {
    uint64_t hash = 0;
    ARRAY_EACH (item, game->set->mods) {
        const Mod *mod = *item;
        hash = mix_bits(hash ^ hash_bytes(mod->manifest.id, strlen(mod->manifest.id)));
        for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++)
            if (text_ends_with(file->path, ".lua"))
                hash = mix_bits(hash ^ file->hash) ^ hash_bytes(file->path, strlen(file->path));
    }
    ARRAY_EACH (file, game->assets) hash = mix_bits(hash ^ (*file)->hash);
    return hash;
}

static void compile(lua_State *L, void *context) {
    Game *game = context;
    set_phase(game, PHASE_LOAD);
    definitions_check_references(L, game);
    visuals_compile(L, game);
    sounds_compile(L, game);
    entity_types_compile(L, game);
    actions_compile(L, game);
    tunables_compile(L, game);
    rules_compile(L, game);
    events_compile(game);
    contacts_compile(L, game);
    memo_compile(L, game);
    note_all_code(L, game);
    game->fingerprint = fingerprint(game);
}

static Game *game_create(ModSet *set, GameHost *host) {
    Game *game = NEW(Game);
    game->vm = vm_create();
    game->host = host;
    game->set = mod_set_retain(set);
    game->mods = mem_zeroed(set->mods.count, sizeof *game->mods);
    game->loader = NEW(Loader);
    game->field = (FieldDef){.edges = EDGES_WRAP, .background = RGBA_BLACK};
    game->about =
        (About){.title = set->mods.items[1]->manifest.name, .tagline = "", .color = COLOR_WHITE, .players = 1};
    game->world = world_create(field_for_view(&game->field, DEFAULT_VIEW));
    game->bodies = world_bodies(game->world);
    game->players = 1;
    vm_host(vm_lua(game->vm))->owner = game;
    vm_host(vm_lua(game->vm))->print = print_line;
    kinds_create(game);
    events_create(game);
    return game;
}

static void free_loader(Game *game) {
    if (!game->loader) return;
    ARRAY_FREE(game->loader->reads);
    ARRAY_FREE(game->loader->printed);
    free(game->loader);
    game->loader = NULL;
}

static bool run_pass(Game *game, Overrides *overrides, VmFailure *failure) {
    if (run_guarded(game, run_mods, game, VM_LOAD_BUDGET, failure)) {
        *failure = (VmFailure){0};
        return overrides_apply(game, overrides, &failure->error);
    }
    /* The mod being loaded is the one to leave out, wherever the failure came up. */
    if (game->loading_mod > 0) snprintf(failure->mod, sizeof failure->mod, "%s", mod_id(game, game->loading_mod));
    return false;
}

Game *game_load(ModSet *set, Overrides *overrides, GameHost *host, VmFailure *failure) {
    Game *game = NULL;
    Overrides held = {0};
    bool ok = true;
    for (int pass = 0; ok && pass < MAX_PASSES && (!game || tunables_were_read_too_early(game)); pass++) {
        Game *earlier = game;
        game = game_create(set, host);
        game->loader->earlier_pass = earlier;
        overrides_free(&held);
        held = overrides_copy(overrides);
        ok = run_pass(game, &held, failure);
        game_destroy(earlier);
    }
    if (host->print) release_printed(game, &game->loader->printed);
    if (!ok || !run_guarded(game, compile, game, VM_LOAD_BUDGET, failure)) {
        overrides_free(&held);
        game_destroy(game);
        return NULL;
    }
    free_loader(game);
    overrides_free(overrides);
    *overrides = held;
    return game;
}

void game_destroy(Game *game) {
    if (!game) return;
    visuals_free(game);
    sounds_free(game);
    vm_destroy(game->vm);
    world_destroy(game->world);
    free_loader(game);
    entities_free(game);
    actions_free(game);
    kinds_free(game);
    ARRAY_EACH (event, game->events) ARRAY_FREE(event->handlers);
    ARRAY_FREE(game->events);
    ARRAY_FREE(game->contacts);
    ARRAY_FREE(game->tunables);
    ARRAY_FREE(game->assets);
    ARRAY_FREE(game->code_memo);
    ARRAY_FREE(game->tunable_memo);
    ARRAY_FREE(game->timers.heap);
    text_list_free(&game->about.help);
    overrides_free(&game->console_sets);
    names_free(&game->event_names);
    names_free(&game->strings);
    names_free(&game->warnings);
    mod_set_release(game->set);
    free(game->mods);
    free(game);
}
