/* The shell's functions for looking into the game. None of them changes it. */
#include "shell/binding.h"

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
    const char *type = game ? inspect_type(game, id) : NULL;
    if (!type) return 0;
    Details details = {0};
    lua_newtable(L);
    set_string(L, "type", type);
    inspect_fields(game, id, &details);
    push_details(L, &details);
    lua_setfield(L, -2, "fields");
    inspect_data(game, id, &details);
    push_details(L, &details);
    lua_setfield(L, -2, "data");
    return 1;
}

static int census(lua_State *L) {
    const Game *game = shown_game(L);
    lua_newtable(L);
    if (!game) return 1;
    ARRAY_EACH (type, game_kind(game, "entity")->definitions)
        set_integer(L, type->name, inspect_count(game, type->name));
    return 1;
}

static int push_id(lua_State *L, BodyId id) {
    if (id) lua_pushinteger(L, (lua_Integer)id);
    return id != 0;
}

static int next_entity(lua_State *L) {
    const char *type = check_string(L, 1, "shell.next_entity");
    BodyId from = (BodyId)luaL_optinteger(L, 2, 0);
    return shown_game(L) ? push_id(L, inspect_next(shown_game(L), type, from, lua_toboolean(L, 3))) : 0;
}

static int pick(lua_State *L) {
    const double REACH = 14; /* In the shell's units, so that small and fast things can be caught. */
    Vec2 point = {luaL_checknumber(L, 1), luaL_checknumber(L, 2)};
    Rect where;
    if (!shown_game(L) || !window_field_rect(window_of(L), &where)) return 0;
    return push_id(L, inspect_pick(shown_game(L), where, point, REACH));
}

static int draw_outlines(lua_State *L) {
    BodyId chosen = (BodyId)luaL_optinteger(L, 1, 0);
    if (!shell_is_drawing(L)) vm_raise(L, "shell.draw_outlines can be called only while drawing");
    Rect where;
    if (shown_game(L) && window_field_rect(window_of(L), &where))
        inspect_draw_outlines(shown_game(L), window_of(L)->tool_list, where, chosen);
    return 0;
}

static int definitions(lua_State *L) {
    const char *name = check_string(L, 1, "shell.definitions");
    const Kind *kind = shown_game(L) ? game_kind(shown_game(L), name) : NULL;
    describe_definitions(L, shown_game(L), kind ? kind : &(Kind){0});
    return 1;
}

static int names(lua_State *L) {
    if (shown_game(L)) describe_names(L, shown_game(L));
    else lua_newtable(L);
    return 1;
}

static int members(lua_State *L) {
    const char *id = check_string(L, 1, "shell.members");
    const char *path = lua_isnoneornil(L, 2) ? NULL : check_string(L, 2, "shell.members");
    Game *game = shown_game(L);
    int mod = game ? mod_set_index(game_mods(game), id) : -1;
    Details details = {0};
    if (!path) inspect_entity_members(&details);
    else if (mod >= 0) inspect_members(game, mod, path, &details);
    push_details(L, &details);
    return 1;
}

/* A mod that has not loaded is known only by the name that it was asked for. */
static Mod *open_asked_for(const Session *session, const char *id) {
    Error error;
    ARRAY_EACH (name, session->mods) {
        Mod *mod = mod_open_named(&session->launch.places, *name, &error);
        if (mod && text_equal(mod->manifest.id, id)) return mod;
        mod_release(mod);
    }
    return mod_open_named(&session->launch.places, id, &error);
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
    Mod *mod = slash ? open_asked_for(session_of(L), lua_pushlstring(L, file, slash - file)) : NULL;
    const ModFile *found = mod ? mod_file(mod, slash + 1, &(Error){0}) : NULL;
    if (found) lua_pushlstring(L, (const char *)found->data, found->size);
    mod_release(mod);
    return found != NULL;
}

const luaL_Reg WORKSHOP_INSPECT[] = {
    {"entity", entity},   {"census", census},           {"next_entity", next_entity},
    {"pick", pick},       {"definitions", definitions}, {"names", names},
    {"members", members}, {"source", source},           {"draw_outlines", draw_outlines},
    {NULL, NULL},
};
