/* Loading a set of mods into a new Api. */
#include "game/bind/entities.h"
#include "game/bind/sounds.h"
#include "game/draw/visuals.h"
#include "vm/drift.h"

enum { MAX_PASSES = 4, MOST_HELD_PRINT = 1 << 20 };

static void release_printed(const Api *api, Bytes *printed) {
    for (Reader lines = reader_of(printed->items, printed->count); lines.left;) {
        Reader line = reader_block(&lines);
        api->host->print(api->host->context, (const char *)line.next, line.left - 1);
    }
    printed->count = 0;
}

static void print_line(void *owner, const char *line, size_t size) {
    Api *api = owner;
    if (api->host->quiet || !api->host->print) return;
    if (!api->loader) {
        api->host->print(api->host->context, line, size);
        return;
    }
    Bytes *printed = &api->loader->printed;
    bytes_put_varint(printed, size + 1);
    bytes_put(printed, line, size);
    bytes_put_u8(printed, 0);
    if (printed->count > MOST_HELD_PRINT) release_printed(api, printed);
}

static void create_environment(lua_State *L, Api *api, int index) {
    ApiMod *mod = &api->mods[index];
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
    Api *api = context;
    api->loader->rule_parts = new_table_ref(L);
    api->loader->groups = new_table_ref(L);
    api->timer_handles = new_table_ref(L);
    entities_create(L, api);
    for (int mod = 0; mod < (int)api->set->mods.count; mod++) create_environment(L, api, mod);
    api_set_phase(api, PHASE_LOAD);
    for (int mod = 0; mod < (int)api->set->mods.count; mod++, lua_settop(L, 0)) {
        api->loading_mod = mod;
        api->side_random = rng_seeded(0);
        Error error;
        const ModFile *init = mod_file(api->set->mods.items[mod], "init.lua", &error);
        if (!init) vm_raise(L, "%s", error.text);
        push_module(L, api, mod, init);
    }
    if (api->host->load_more) api->host->load_more(L, api->host->context);
    api->loading_mod = -1;
}

static void note_reference(lua_State *L, int reference, const char *name, const char *place) {
    push_ref(L, reference);
    ErrorParts parts = error_parts(lua_pushfstring(L, "%s:", place));
    drift_note(L, lua_gettop(L) - 1, name, parts.file);
    lua_pop(L, 2);
}

static void note_modules(lua_State *L, const Api *api, int mod) {
    push_ref(L, api->mods[mod].environment);
    drift_note_globals(L, lua_gettop(L), mod_id(api, mod));
    push_ref(L, api->mods[mod].modules);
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
static void note_all_code(lua_State *L, const Api *api) {
    for (size_t mod = 0; mod < api->set->mods.count; mod++) {
        push_ref(L, api->mods[mod].modules);
        drift_ignore(L, lua_gettop(L));
        lua_pop(L, 1);
    }
    note_reference(L, api->loader->rule_parts, "rules", "engine/rules:0");
    ARRAY_EACH (event, api->events)
        ARRAY_EACH (handler, event->handlers) note_reference(L, handler->function, event->name, handler->place);
    ARRAY_EACH (rule, api->contacts) note_reference(L, rule->handler.function, "contact", rule->handler.place);
    for (int mod = 0; mod < (int)api->set->mods.count; mod++) note_modules(L, api, mod);
    ARRAY_EACH (kind, api->kinds) {
        if (!(*kind)->schema.fields) continue;
        ARRAY_EACH (definition, (*kind)->definitions)
            note_reference(L, definition->value, definition->name, definition->origins.items[0].place);
    }
}

static uint64_t fingerprint(const Api *api) {
    uint64_t hash = 0;
    ARRAY_EACH (item, api->set->mods) {
        const Mod *mod = *item;
        hash = mix_bits(hash ^ hash_bytes(mod->manifest.id, strlen(mod->manifest.id)));
        for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++)
            if (text_ends_with(file->path, ".lua"))
                hash = mix_bits(hash ^ file->hash) ^ hash_bytes(file->path, strlen(file->path));
    }
    ARRAY_EACH (file, api->assets) hash = mix_bits(hash ^ (*file)->hash);
    return hash;
}

static void compile(lua_State *L, void *context) {
    Api *api = context;
    api_set_phase(api, PHASE_LOAD);
    definitions_check_references(L, api);
    visuals_compile(L, api);
    sounds_compile(L, api);
    entity_types_compile(L, api);
    actions_compile(L, api);
    tunables_compile(L, api);
    rules_compile(L, api);
    events_compile(api);
    contacts_compile(L, api);
    memo_compile(L, api);
    note_all_code(L, api);
    api->fingerprint = fingerprint(api);
}

static Api *api_create(ModSet *set, ApiHost *host) {
    Api *api = NEW(Api);
    api->vm = vm_create();
    api->host = host;
    api->set = mod_set_retain(set);
    api->mods = mem_zeroed(set->mods.count, sizeof *api->mods);
    api->loader = NEW(Loader);
    api->field = (FieldRule){.edges = EDGES_WRAP, .background = RGBA_BLACK};
    api->about = (About){.title = set->mods.items[1]->manifest.name, .tagline = "", .color = COLOR_WHITE, .players = 1};
    api->world = world_create(field_for_view(&api->field, DEFAULT_VIEW));
    api->bodies = world_bodies(api->world);
    api->players = 1;
    vm_host(vm_lua(api->vm))->owner = api;
    vm_host(vm_lua(api->vm))->print = print_line;
    kinds_create(api);
    events_create(api);
    return api;
}

static void free_loader(Api *api) {
    if (!api->loader) return;
    ARRAY_FREE(api->loader->reads);
    ARRAY_FREE(api->loader->printed);
    free(api->loader);
    api->loader = NULL;
}

static bool run_pass(Api *api, Overrides *overrides, VmFailure *failure) {
    if (api_guarded(api, run_mods, api, VM_LOAD_BUDGET, failure)) {
        *failure = (VmFailure){0};
        return overrides_apply(api, overrides, &failure->error);
    }
    /* The mod being loaded is the one to leave out, wherever the failure came up. */
    if (api->loading_mod > 0) snprintf(failure->mod, sizeof failure->mod, "%s", mod_id(api, api->loading_mod));
    return false;
}

Api *api_load(ModSet *set, Overrides *overrides, ApiHost *host, VmFailure *failure) {
    Api *api = NULL;
    Overrides held = {0};
    bool ok = true;
    for (int pass = 0; ok && pass < MAX_PASSES && (!api || tunables_were_read_too_early(api)); pass++) {
        Api *earlier = api;
        api = api_create(set, host);
        api->loader->earlier_pass = earlier;
        overrides_free(&held);
        held = overrides_copy(overrides);
        ok = run_pass(api, &held, failure);
        api_destroy(earlier);
    }
    if (host->print) release_printed(api, &api->loader->printed);
    if (!ok || !api_guarded(api, compile, api, VM_LOAD_BUDGET, failure)) {
        overrides_free(&held);
        api_destroy(api);
        return NULL;
    }
    free_loader(api);
    overrides_free(overrides);
    *overrides = held;
    return api;
}

void api_destroy(Api *api) {
    if (!api) return;
    visuals_free(api);
    sounds_free(api);
    vm_destroy(api->vm);
    world_destroy(api->world);
    free_loader(api);
    entities_free(api);
    actions_free(api);
    kinds_free(api);
    ARRAY_EACH (event, api->events) ARRAY_FREE(event->handlers);
    ARRAY_FREE(api->events);
    ARRAY_FREE(api->contacts);
    ARRAY_FREE(api->tunables);
    ARRAY_FREE(api->assets);
    ARRAY_FREE(api->code_memo);
    ARRAY_FREE(api->tunable_memo);
    ARRAY_FREE(api->timers.heap);
    text_list_free(&api->about.help);
    overrides_free(&api->console_sets);
    names_free(&api->event_names);
    names_free(&api->strings);
    names_free(&api->warnings);
    mod_set_release(api->set);
    free(api->mods);
    free(api);
}
