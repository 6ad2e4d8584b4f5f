#include "play/tools/reference.h"

#include "game/declare/declare.h"
#include "game/inspect.h"
#include "mods/require.h"

#define REFERENCE_BUDGET 30.0

typedef struct {
    ModuleSpace scripts;
    const TextList *ids;
} Reference;

/* The table that a mod gave for a definition, by its kind and name. */
static int definition(lua_State *L) {
    int kind = check_kind(L, 1, "definition");
    push_ref(L, definition_at(game_of(L), kind, check_definition(L, 2, kind, LIBRARY_INDEX, "definition"))->value);
    return 1;
}

static int definitions(lua_State *L) {
    describe_definitions(L, game_of(L), kind_at(game_of(L), check_kind(L, 1, "definitions")));
    return 1;
}

/* A rule's event, or its two tags. Nothing if it is only called. */
static int handles(lua_State *L) {
    const Game *game = game_of(L);
    int rule = check_definition(L, 1, KIND_RULE, LIBRARY_INDEX, "handles");
    ARRAY_EACH (event, game->code.events)
        ARRAY_EACH (handler, event->handlers)
            if (handler->rule == rule) lua_pushstring(L, event->name);
    ARRAY_EACH (contact, game->code.contacts) {
        if (contact->handler.rule != rule) continue;
        lua_pushstring(L, names_text(world_names(game->state.world), contact->a));
        lua_pushstring(L, names_text(world_names(game->state.world), contact->b));
    }
    return lua_gettop(L) - 1;
}

static int source_line(lua_State *L) {
    vm_push_source_line(L, luaL_checkstring(L, 1), (int)luaL_checkinteger(L, 2));
    return 1;
}

static int readable(lua_State *L) { return push_and_free(L, text_copy(vm_push_readable(L, 1))); }

static int equal(lua_State *L) {
    lua_pushboolean(L, values_equal(L, 1, 2));
    return 1;
}

/* In the game's own state, where the definitions are, but with globals that no mod has touched. */
static void write_reference(lua_State *L, void *context) {
    static const luaL_Reg FUNCTIONS[] = {{"definition", definition},    {"definitions", definitions},
                                         {"handles", handles},          {"source_line", source_line},
                                         {"readable", readable},        {"equal", equal},
                                         {"printable", push_printable}, {0}};
    Reference *reference = context;
    const Game *game = game_of(L);
    vm_push_environment(L);
    modules_run_alone(L, &reference->scripts);
    int write_mod = lua_gettop(L), written = 0;
    ARRAY_EACH (mod, game->code.set->mods) {
        const Manifest *manifest = &(*mod)->manifest;
        if (!text_list_has(reference->ids, manifest->id)) continue;
        lua_pushvalue(L, write_mod);
        lua_newtable(L);
        luaL_setfuncs(L, FUNCTIONS, 0);
        describe_tunables(L, game, &(Overrides){0});
        lua_setfield(L, -2, "tunables");
        describe_manifest(L, manifest);
        lua_call(L, 2, 1);
        printf("%s%s", written++ ? "\n" : "", luaL_checkstring(L, -1));
        lua_pop(L, 1);
    }
}

/* The library's helpers declare only when they are required. */
static void require_helpers(lua_State *L, void *context) {
    (void)context;
    const Mod *library = game_of(L)->code.set->mods.items[LIBRARY_INDEX];
    for (const ModFile *file = library->files; file < library->files + library->file_count; file++) {
        if (text_ends_with(file->path, ".lua") && !strchr(file->path, '/'))
            push_module(L, game_of(L), LIBRARY_INDEX, file);
        lua_settop(L, 0);
    }
}

bool reference_print(const ModPlaces *places, ModSet *set, const TextList *ids, Error *error) {
    char *folder = text_format("%s/scripts/reference", places->data);
    VmFailure failure;
    Mod *scripts = mod_open(folder, NULL, &failure.error);
    GameHost host = {.load_more = text_list_has(ids, MOD_LIBRARY) ? require_helpers : NULL};
    Game *game = scripts ? game_load(set, &(Overrides){0}, &host, NULL, &failure) : NULL;
    bool ok =
        game && vm_run(game->vm, write_reference, &(Reference){{.mod = scripts}, ids}, REFERENCE_BUDGET, &failure);
    if (!ok) *error = failure.error;
    game_destroy(game);
    mod_release(scripts);
    free(folder);
    return ok;
}
