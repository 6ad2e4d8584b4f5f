/* The shell's functions for changing the game: tunables, the console, and writing a new mod. */
#include "shell/binding.h"

#include "mods/version.h"
#include "os/files.h"

/* With today's sliders, even while the game stands in a past that had others. */
static int tunables(lua_State *L) {
    if (shown_game(L)) describe_tunables(L, shown_game(L), play_overrides(session_of(L)->play));
    else lua_newtable(L);
    return 1;
}

static int modifiers(lua_State *L) {
    if (shown_game(L)) describe_modifiers(L, shown_game(L));
    else lua_newtable(L);
    return 1;
}

static int tune(lua_State *L) {
    const char *name = check_string(L, 1, "shell.tune");
    const char *value = lua_isnoneornil(L, 2) ? NULL : check_string(L, 2, "shell.tune");
    Error error;
    return push_result(L, play_tune(session_to_change(L, "shell.tune")->play, name, value, &error), error.text);
}

static int console(lua_State *L) {
    const char *mod = check_string(L, 1, "shell.console"), *line = check_string(L, 2, "shell.console");
    Bytes result = {0};
    lua_pushboolean(L, play_console(session_to_change(L, "shell.console")->play, mod, line, &result));
    bytes_text(&result);
    return 1 + push_and_free(L, (char *)result.items);
}

static int running_mods(lua_State *L) {
    lua_newtable(L);
    if (shown_game(L))
        ARRAY_EACH (mod, game_mods(shown_game(L))->mods) append_string(L, (*mod)->manifest.id);
    return 1;
}

static int mod_id_for(lua_State *L) { return push_and_free(L, mod_id_from_name(check_string(L, 1, "shell.mod_id"))); }

/* The folder is made here or not used at all, so nothing that was there is written over. */
static bool write_mod(const char *folder, const char *manifest, const char *init, Error *error) {
    if (!folder_create_new(folder, error)) return false;
    char *manifest_path = text_format("%s/mod.lua", folder), *init_path = text_format("%s/init.lua", folder);
    bool ok = file_replace(manifest_path, manifest, strlen(manifest), error) &&
              file_replace(init_path, init, strlen(init), error);
    if (!ok) path_remove_all(folder);
    free(manifest_path);
    free(init_path);
    return ok;
}

static int create_mod(lua_State *L) {
    const char *what = "shell.create_mod", *home = session_of(L)->launch.places.home;
    const char *id = check_string(L, 1, what), *manifest = check_string(L, 2, what), *init = check_string(L, 3, what);
    if (!home) return push_result(L, false, NO_MODS_FOLDER);
    if (!mod_id_is_valid(id)) return push_result(L, false, "That cannot be a mod's id");
    const char *mods = lua_pushfstring(L, "%s/mods", home), *folder = lua_pushfstring(L, "%s/%s", mods, id);
    Error error;
    bool ok = folder_create(mods, &error) && write_mod(folder, manifest, init, &error);
    lua_pushboolean(L, ok);
    lua_pushstring(L, ok ? folder : error.text);
    return 2;
}

const luaL_Reg WORKSHOP_TUNING[] = {
    {"tunables", tunables},         {"tune", tune},         {"modifiers", modifiers},   {"console", console},
    {"running_mods", running_mods}, {"mod_id", mod_id_for}, {"create_mod", create_mod}, {NULL, NULL},
};
