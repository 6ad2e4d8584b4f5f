/* The shell's functions for looking into the game. None of them changes it. */
#include "shell/workshop_binding.h"

#include "game/inspect.h"
#include "sim/queries.h"

static Api *shown_api(lua_State *L) { return play_api(app_of(L)->play); }

/* Frees them. */
static void push_findings(lua_State *L, Findings *findings) {
    lua_newtable(L);
    ARRAY_EACH (finding, *findings) {
        lua_newtable(L);
        set_string(L, "name", finding->name);
        set_string(L, "text", finding->text);
        append(L);
    }
    findings_free(findings);
}

static int entity(lua_State *L) {
    BodyId id = (BodyId)luaL_checkinteger(L, 1);
    Api *api = shown_api(L);
    Slot slot = api ? world_find(api->world, id) : SLOT_NONE;
    if (slot == SLOT_NONE) return 0;
    Findings findings = {0};
    lua_newtable(L);
    set_string(L, "type", names_text(world_names(api->world), api->bodies->type[slot]));
    inspect_fields(api, slot, &findings);
    push_findings(L, &findings);
    lua_setfield(L, -2, "fields");
    inspect_data(api, slot, &findings);
    push_findings(L, &findings);
    lua_setfield(L, -2, "data");
    return 1;
}

static int census(lua_State *L) {
    const Api *api = shown_api(L);
    lua_newtable(L);
    if (!api) return 1;
    ARRAY_EACH (type, api->types) {
        NameId name = names_find(world_names(api->world), type->name);
        set_integer(L, type->name, name == NAME_NONE ? 0 : world_count_tagged(api->world, name));
    }
    return 1;
}

static int next_entity(lua_State *L) {
    const char *type = check_string(L, 1, "shell.next_entity");
    BodyId from = (BodyId)luaL_optinteger(L, 2, 0);
    bool backward = lua_toboolean(L, 3);
    const Api *api = shown_api(L);
    if (!api) return 0;
    const Bodies *bodies = api->bodies;
    NameId name = names_find(world_names(api->world), type);
    Slot start = from ? world_find(api->world, from) : SLOT_NONE, count = bodies->count;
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
    const Api *api = shown_api(L);
    Rect where;
    if (!api || !app_field_rect(app_of(L), &where)) return 0;
    point = vec2_sub(point, (Vec2){where.x, where.y});
    if (!(point.x >= 0 && point.y >= 0 && point.x < where.width && point.y < where.height)) return 0;
    double scale = world_field(api->world).size.x / where.width;
    Slot slot = world_pick(api->world, vec2_scale(point, scale), REACH * scale);
    if (slot == SLOT_NONE) return 0;
    lua_pushinteger(L, (lua_Integer)api->bodies->id[slot]);
    return 1;
}

static int definitions(lua_State *L) {
    const char *name = check_string(L, 1, "shell.definitions");
    const Api *api = shown_api(L);
    const Kind *kind = api ? api_kind(api, name) : NULL;
    lua_newtable(L);
    if (!kind) return 1;
    ARRAY_EACH (definition, kind->definitions) {
        lua_newtable(L);
        set_string(L, "name", definition->name);
        set_boolean(L, "removed", definition->removed);
        set_origins(L, api, definition);
        append(L);
    }
    return 1;
}

static int names(lua_State *L) {
    const Api *api = shown_api(L);
    lua_newtable(L);
    if (!api) return 1;
    push_text_list(L, &world_names(api->world)->texts);
    lua_setfield(L, -2, "tag");
    lua_newtable(L);
    ARRAY_EACH (kind, api->kinds) lua_pushstring(L, (*kind)->name), append(L);
    lua_setfield(L, -2, "kind");
    push_text_list(L, &api->event_names.texts);
    lua_setfield(L, -2, "event");
    return 1;
}

static int members(lua_State *L) {
    const char *id = check_string(L, 1, "shell.members");
    const char *path = lua_isnoneornil(L, 2) ? NULL : check_string(L, 2, "shell.members");
    Api *api = shown_api(L);
    int mod = api ? mod_set_index(api->set, id) : -1;
    Findings findings = {0};
    if (!path) inspect_entity_members(&findings);
    else if (mod >= 0) inspect_members(api, mod, path, &findings);
    push_findings(L, &findings);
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
    const Api *api = shown_api(L);
    size_t size = 0;
    if (!lua_toboolean(L, 2)) {
        const char *text = api ? api_source(api, file, &size) : NULL;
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
