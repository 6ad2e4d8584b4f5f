/* The shell's functions for looking into the game. None of them changes it. */
#include "shell/workshop_binding.h"

#include "game/inspect.h"
#include "sim/queries.h"

static Game *shown_game(lua_State *L) { return play_game(app_of(L)->play); }

/* Frees them. */
static void push_details(lua_State *L, Details *details) {
    lua_newtable(L);
    ARRAY_EACH (detail, *details) {
        lua_newtable(L);
        set_string(L, "name", detail->name);
        set_string(L, "text", detail->text);
        append(L);
    }
    details_free(details);
}

static int entity(lua_State *L) {
    BodyId id = (BodyId)luaL_checkinteger(L, 1);
    Game *game = shown_game(L);
    Slot slot = game ? world_find(game->world, id) : SLOT_NONE;
    if (slot == SLOT_NONE) return 0;
    Details details = {0};
    lua_newtable(L);
    set_string(L, "type", names_text(world_names(game->world), game->bodies->type[slot]));
    inspect_fields(game, slot, &details);
    push_details(L, &details);
    lua_setfield(L, -2, "fields");
    inspect_data(game, slot, &details);
    push_details(L, &details);
    lua_setfield(L, -2, "data");
    return 1;
}

static int census(lua_State *L) {
    const Game *game = shown_game(L);
    lua_newtable(L);
    if (!game) return 1;
    ARRAY_EACH (type, game->types) {
        NameId name = names_find(world_names(game->world), type->name);
        set_integer(L, type->name, name == NAME_NONE ? 0 : world_count_tagged(game->world, name));
    }
    return 1;
}

static int next_entity(lua_State *L) {
    const char *type = check_string(L, 1, "shell.next_entity");
    BodyId from = (BodyId)luaL_optinteger(L, 2, 0);
    bool backward = lua_toboolean(L, 3);
    const Game *game = shown_game(L);
    if (!game) return 0;
    const Bodies *bodies = game->bodies;
    NameId name = names_find(world_names(game->world), type);
    Slot start = from ? world_find(game->world, from) : SLOT_NONE, count = bodies->count;
    if (start == SLOT_NONE && backward) start = 0;
    for (Slot step = 1; step <= count; step++) {
        Slot slot = (start + (backward ? 2 * count - step : step)) % count;
        if (!(bodies->flags[slot] & BODY_ALIVE) || bodies->type[slot] != name) continue;
        lua_pushinteger(L, (lua_Integer)bodies->id[slot]);
        return 1;
    }
    return 0;
}

static int pick(lua_State *L) {
    const double REACH = 14; /* In the shell's units, so that small and fast things can be caught. */
    Vec2 point = {luaL_checknumber(L, 1), luaL_checknumber(L, 2)};
    const Game *game = shown_game(L);
    Rect where;
    if (!game || !app_field_rect(app_of(L), &where)) return 0;
    point = vec2_sub(point, (Vec2){where.x, where.y});
    if (!(point.x >= 0 && point.y >= 0 && point.x < where.width && point.y < where.height)) return 0;
    double scale = world_field(game->world).size.x / where.width;
    Slot slot = world_pick(game->world, vec2_scale(point, scale), REACH * scale);
    if (slot == SLOT_NONE) return 0;
    lua_pushinteger(L, (lua_Integer)game->bodies->id[slot]);
    return 1;
}

static int definitions(lua_State *L) {
    const char *name = check_string(L, 1, "shell.definitions");
    const Game *game = shown_game(L);
    const Kind *kind = game ? game_kind(game, name) : NULL;
    lua_newtable(L);
    if (!kind) return 1;
    ARRAY_EACH (definition, kind->definitions) {
        lua_newtable(L);
        set_string(L, "name", definition->name);
        set_boolean(L, "removed", definition->removed);
        set_origins(L, game, definition);
        append(L);
    }
    return 1;
}

static int names(lua_State *L) {
    const Game *game = shown_game(L);
    lua_newtable(L);
    if (!game) return 1;
    push_text_list(L, &world_names(game->world)->texts);
    lua_setfield(L, -2, "tag");
    lua_newtable(L);
    ARRAY_EACH (kind, game->kinds) lua_pushstring(L, (*kind)->name), append(L);
    lua_setfield(L, -2, "kind");
    push_text_list(L, &game->event_names.texts);
    lua_setfield(L, -2, "event");
    return 1;
}

static int members(lua_State *L) {
    const char *id = check_string(L, 1, "shell.members");
    const char *path = lua_isnoneornil(L, 2) ? NULL : check_string(L, 2, "shell.members");
    Game *game = shown_game(L);
    int mod = game ? mod_set_index(game->set, id) : -1;
    Details details = {0};
    if (!path) inspect_entity_members(&details);
    else if (mod >= 0) inspect_members(game, mod, path, &details);
    push_details(L, &details);
    return 1;
}

/* A mod that has not loaded is known only by the name that it was asked for. */
static Mod *open_asked_for(const App *app, const char *id) {
    Error error;
    ARRAY_EACH (name, app->mods) {
        Mod *mod = mod_open_named(&app->options->places, *name, &error);
        if (mod && text_equal(mod->manifest.id, id)) return mod;
        mod_release(mod);
    }
    return mod_open_named(&app->options->places, id, &error);
}

static int source(lua_State *L) {
    const char *file = check_string(L, 1, "shell.source"), *slash = strchr(file, '/');
    const Game *game = shown_game(L);
    size_t size = 0;
    if (!lua_toboolean(L, 2)) {
        const char *text = game ? game_source(game, file, &size) : NULL;
        if (text) lua_pushlstring(L, text, size);
        return text != NULL;
    }
    Mod *mod = slash ? open_asked_for(app_of(L), lua_pushlstring(L, file, slash - file)) : NULL;
    const ModFile *found = mod ? mod_file(mod, slash + 1, &(Error){0}) : NULL;
    if (found) lua_pushlstring(L, (const char *)found->data, found->size);
    mod_release(mod);
    return found != NULL;
}

const luaL_Reg WORKSHOP_INSPECT[] = {
    {"entity", entity},   {"census", census},           {"next_entity", next_entity},
    {"pick", pick},       {"definitions", definitions}, {"names", names},
    {"members", members}, {"source", source},           {NULL, NULL},
};
