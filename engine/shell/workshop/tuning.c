/* The shell's functions for changing the game: tunables, the console, and writing a new mod. */
#include "shell/workshop_binding.h"

#include "mods/version.h"
#include "os/files.h"

static void set_choices(lua_State *L, const char *const *choices) {
    lua_newtable(L);
    for (; *choices; choices++) lua_pushstring(L, *choices), append(L);
    lua_setfield(L, -2, "choices");
}

/* With today's slider, even while the game stands in a past that had another. */
static void push_tunable(lua_State *L, const Tunable *tunable, const Overrides *overrides) {
    static const char *const TYPES[] = {"number", "integer", "boolean", "choice"};
    const Override *override = overrides_find(overrides, tunable->name);
    double value = tunable->from_files;
    if (override) tunable_parse(tunable, override->value, &value, &(Error){0});
    char buffer[32];
    lua_newtable(L);
    set_string(L, "name", tunable->name);
    set_string(L, "help", tunable->help);
    set_string(L, "type", TYPES[tunable->type]);
    if (isfinite(tunable->min)) set_number(L, "min", tunable->min);
    if (isfinite(tunable->max)) set_number(L, "max", tunable->max);
    if (tunable->choices) set_choices(L, tunable->choices);
    set_number(L, "value", value);
    set_number(L, "from_files", tunable->from_files);
    set_string(L, "text", tunable_text(tunable, value, buffer));
    set_string(L, "default", tunable_text(tunable, tunable->declared, buffer));
}

static int tunables(lua_State *L) {
    Play *play = app_of(L)->play;
    const Game *game = play_game(play);
    lua_newtable(L);
    for (int i = 0; game && i < (int)game->tunables.count; i++) {
        const Definition *definition = definition_at(game, KIND_TUNABLE, i);
        if (definition->removed) continue;
        push_tunable(L, &game->tunables.items[i], play_overrides(play));
        set_origins(L, game, definition);
        append(L);
    }
    return 1;
}

static int tune(lua_State *L) {
    const char *name = check_string(L, 1, "shell.tune");
    const char *value = lua_isnoneornil(L, 2) ? NULL : check_string(L, 2, "shell.tune");
    Error error;
    return push_result(L, play_tune(app_to_change(L, "shell.tune")->play, name, value, &error), error.text);
}

static int console(lua_State *L) {
    const char *mod = check_string(L, 1, "shell.console"), *line = check_string(L, 2, "shell.console");
    Bytes result = {0};
    lua_pushboolean(L, play_console(app_to_change(L, "shell.console")->play, mod, line, &result));
    bytes_text(&result);
    return 1 + push_and_free(L, (char *)result.items);
}

static int running_mods(lua_State *L) {
    const Game *game = play_game(app_of(L)->play);
    lua_newtable(L);
    for (int mod = 0; game && mod < (int)game->set->mods.count; mod++) lua_pushstring(L, mod_id(game, mod)), append(L);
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
    const char *what = "shell.create_mod", *home = app_of(L)->options->places.home;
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
    {"tunables", tunables}, {"tune", tune},
    {"console", console},   {"running_mods", running_mods},
    {"mod_id", mod_id_for}, {"create_mod", create_mod},
    {NULL, NULL},
};
