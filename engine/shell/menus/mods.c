/* The shell's functions for listing, choosing and installing mods. */
#include "shell/binding.h"

#include "game/declare/clashes.h"
#include "mods/share.h"
#include "os/files.h"
#include "user/profile_file.h"

static void set_ids(lua_State *L, const char *field, const Requirements *requirements) {
    lua_newtable(L);
    ARRAY_EACH (requirement, *requirements) append_string(L, requirement->id);
    lua_setfield(L, -2, field);
}

/* Puts an entry into the table on top of the stack, under its id, in place of any other. */
static void put_entry(lua_State *L, const Manifest *manifest, const char *source, const char *location,
                      const char *problem) {
    describe_manifest(L, manifest);
    set_string(L, "source", source);
    set_string(L, "location", location);
    set_string(L, "problem", problem);
    set_ids(L, "depends", &manifest->depends);
    lua_newtable(L);
    ARRAY_EACH (conflict, manifest->conflicts)
        if (text_equal(conflict->text, conflict->id)) set_boolean(L, conflict->id, true);
    lua_setfield(L, -2, "conflicts");
    lua_setfield(L, -2, manifest->id);
}

static void put_visitor(lua_State *L, char *name) {
    Error error;
    Mod *mod = mod_open(name, NULL, &error);
    if (mod) put_entry(L, &mod->manifest, "elsewhere", mod->location, NULL);
    else put_entry(L, &(Manifest){.id = name, .name = name}, "elsewhere", name, error.text);
    mod_release(mod);
}

/* Sets a field of the named mod's entry, if there is one: to the text, or without one to true. */
static void mark(lua_State *L, const char *name, const char *field, const char *text) {
    char *id = mod_id_of_name(name);
    if (lua_getfield(L, -1, id) == LUA_TTABLE) {
        if (text) set_string(L, field, text);
        else set_boolean(L, field, true);
    }
    lua_pop(L, 1);
    free(id);
}

static int mods(lua_State *L) {
    Session *session = session_of(L);
    Catalog *catalog = catalog_read(&session->launch.places);
    catalog_destroy(*catalog_of(L));
    *catalog_of(L) = catalog;
    catalog_check(catalog, &session->launch.places);
    lua_newtable(L);
    ARRAY_EACH (entry, catalog->entries)
        if (!entry->shadowed && !text_equal(entry->manifest.id, MOD_LIBRARY))
            put_entry(L, &entry->manifest, entry->installed ? "installed" : "bundled", entry->location, entry->problem);
    ARRAY_EACH (name, session->visitors) put_visitor(L, *name);
    ARRAY_EACH (name, session->mods) mark(L, *name, "chosen", NULL);
    ARRAY_EACH (problem, play_status(session->own)->problems) mark(L, problem->mod, "problem", problem->text);
    TextList profiles = profile_file_mods(&session->user->profiles);
    ARRAY_EACH (id, profiles) mark(L, *id, "has_profile", NULL);
    text_list_free(&profiles);
    const Game *game = play_game(session->own);
    for (size_t i = 0; game && i < game_mods(game)->mods.count; i++)
        mark(L, game_mods(game)->mods.items[i]->manifest.id, "loaded", NULL);
    return 1;
}

static int problems(lua_State *L) {
    lua_newtable(L);
    ARRAY_EACH (problem, play_status(session_of(L)->play)->problems) append_string(L, problem->text);
    return 1;
}

static void set_side(lua_State *L, const char *side, const Game *game, const Origin *origin) {
    describe_origin(L, game, origin);
    lua_setfield(L, -2, side);
}

static int clashes(lua_State *L) {
    const Game *game = shown_game(L);
    Clashes found = game ? clashes_between_mods(game) : (Clashes){0};
    lua_newtable(L);
    ARRAY_EACH (clash, found) {
        lua_newtable(L);
        set_string(L, "kind", clash->kind);
        set_string(L, "name", clash->name);
        set_side(L, "loser", game, clash->loser);
        set_side(L, "winner", game, clash->winner);
        append(L);
    }
    ARRAY_FREE(found);
    return 1;
}

static int enable_mod(lua_State *L) {
    const char *what = "shell.enable_mod", *id = check_string(L, 1, what);
    bool on = check_boolean(L, 2, what);
    Session *session = session_to_change(L, what);
    return push_result(L, session_enable_mod(session, id, on), play_status(session->own)->failure.error.text);
}

static int choose_game(lua_State *L) {
    const char *id = check_string(L, 1, "shell.choose_game");
    Session *session = session_to_change(L, "shell.choose_game");
    return push_result(L, session_choose_game(session, id), play_status(session->own)->failure.error.text);
}

static int reset_profile(lua_State *L) {
    Error error;
    return push_result(L, profile_file_reset(&user_of(L)->profiles, check_string(L, 1, "shell.reset_profile"), &error),
                       error.text);
}

static int install(lua_State *L) {
    Error error;
    Installation done = {0};
    Mod *mod = mod_open(check_string(L, 1, "shell.install"), NULL, &error);
    if (!mod || !mod_install(&session_of(L)->launch.places, mod, &done, &error)) {
        mod_release(mod);
        error_report("%s", error.text);
        return push_result(L, false, error.text);
    }
    lua_pushstring(L, mod->manifest.id);
    lua_pushstring(L, done.kept.count ? done.kept.items[0] : NULL);
    installation_free(&done);
    mod_release(mod);
    return 2;
}

static bool open_folder(const char *folder, Error *error) {
    char *absolute = folder_create(folder, error) ? path_absolute(folder) : NULL;
    if (!absolute) return false;
    bool opened =
        folder_reveal(absolute) || error_set(error, "No file manager opened. The mods folder is %s", absolute);
    free(absolute);
    return opened;
}

static int open_mods_folder(lua_State *L) {
    const char *home = session_of(L)->launch.places.home;
    if (!home) return push_result(L, false, NO_MODS_FOLDER);
    Error error = {"The mods folder cannot be found"};
    const char *folder = lua_pushfstring(L, "%s/mods", home);
    return push_result(L, open_folder(folder, &error), error.text);
}

const luaL_Reg SHELL_MODS[] = {
    {"mods", mods},
    {"problems", problems},
    {"clashes", clashes},
    {"enable_mod", enable_mod},
    {"choose_game", choose_game},
    {"reset_profile", reset_profile},
    {"install", install},
    {"open_mods_folder", open_mods_folder},
    {NULL, NULL},
};
