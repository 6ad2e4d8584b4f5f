/* Which game and mods are on. The settings remember the game, and a list of mods for each game. */
#include "window/window.h"

#include "os/files.h"

char *app_mod_id(const char *name) {
    Error error;
    Mod *mod = mod_name_is_path(name) ? mod_open(name, NULL, &error) : NULL;
    char *id = text_copy(mod ? mod->manifest.id : name);
    mod_release(mod);
    return id;
}

void app_adopt_mods(App *app, const TextList *names) {
    TextList copy = {0};
    ARRAY_EACH (name, *names) {
        ARRAY_PUSH(copy, text_copy(*name));
        if (mod_name_is_path(*name) && !text_list_has(&app->visitors, *name))
            ARRAY_PUSH(app->visitors, text_copy(*name));
    }
    text_list_free(&app->mods);
    app->mods = copy;
}

static bool exists(const App *app, const char *name, Error *error) {
    ModFinder finder = {.places = &app->options->places};
    const char *problem = NULL;
    char *location = mod_name_is_path(name) ? path_absolute(name) : mod_locate(&finder, name, &problem);
    bool found = location || mod_unknown(&finder, name, error);
    free(location);
    catalog_destroy(finder.catalog);
    return found;
}

/* Adds the mods that the settings turn on for this game, except those that `present` already has. */
static void add_remembered(App *app, const char *game, const ModSet *present) {
    char *key = text_format("mods.%s", game);
    const UserLine *line = user_file_find(&app->settings, key);
    free(key);
    if (!line) return;
    ARRAY_EACH (id, line->values) {
        Error error;
        if (text_list_has(&app->mods, *id) || (present && mod_set_index(present, *id) >= 0)) continue;
        if (exists(app, *id, &error)) ARRAY_PUSH(app->mods, text_copy(*id));
        else user_file_complain(&app->settings, line, error.text);
    }
}

static void start_list(App *app, const char *game, const char *name) {
    text_list_free(&app->mods);
    if (!text_equal(name, MOD_DEFAULT_GAME)) ARRAY_PUSH(app->mods, text_copy(name));
    add_remembered(app, game, NULL);
}

static const char *remembered_game(App *app) {
    Error error;
    const UserLine *line = user_file_find(&app->settings, "game");
    if (!line || !line->values.count) return MOD_DEFAULT_GAME;
    if (exists(app, line->values.items[0], &error)) return line->values.items[0];
    user_file_complain(&app->settings, line, error.text);
    return MOD_DEFAULT_GAME;
}

bool app_choose_first_mods(App *app, const TextList *named) {
    const Options *options = app->options;
    Error error;
    ARRAY_EACH (name, *named)
        if (!exists(app, *name, &error)) return error_report("%s", error.text), false;
    app_adopt_mods(app, named);
    if (options->load) return true; /* A save names its own. */
    if (!named->count) {
        const char *game = remembered_game(app);
        start_list(app, game, game);
    } else if (app->settings.lines.count) {
        ModSet *set = mod_set_resolve(&options->places, named, NULL, &error);
        if (set) add_remembered(app, set->mods.items[1]->manifest.id, set);
        mod_set_release(set);
    }
    return true;
}

static bool means(const char *name, const char *id) {
    char *own = app_mod_id(name);
    bool same = text_equal(own, id);
    free(own);
    return same;
}

static const char *visitor_with_id(const App *app, const char *id) {
    ARRAY_EACH (name, app->visitors)
        if (means(*name, id)) return *name;
    return NULL;
}

static void remember_mod(App *app, const char *id, bool on) {
    user_file_refresh(&app->settings);
    char *key = text_format("mods.%s", app_game_id(app));
    const UserLine *line = user_file_find(&app->settings, key);
    ARRAY(const char *) ids = {0};
    for (size_t i = 0; line && i < line->values.count; i++)
        if (!text_equal(line->values.items[i], id)) ARRAY_PUSH(ids, line->values.items[i]);
    if (on) ARRAY_PUSH(ids, id);
    if (line || on) user_file_change(&app->settings, CHANGE_SET, key, ids.items, ids.count);
    app_settings_changed(app);
    ARRAY_FREE(ids);
    free(key);
}

bool app_enable_mod(App *app, const char *id, bool on) {
    const char *visitor = visitor_with_id(app, id);
    TextList names = {0};
    ARRAY_EACH (name, app->mods)
        if (!means(*name, id)) ARRAY_PUSH(names, text_copy(*name));
    if (on) ARRAY_PUSH(names, text_copy(visitor ? visitor : id));
    bool applied = play_set_mods(app->own, &names);
    if (applied || !on) {
        app_adopt_mods(app, &names);
        if (!visitor || !on) remember_mod(app, id, on);
    }
    text_list_free(&names);
    app->dirty = true;
    return applied;
}

bool app_choose_game(App *app, const char *id) {
    const char *visitor = visitor_with_id(app, id);
    TextList before = app->mods;
    app->mods = (TextList){0};
    start_list(app, id, visitor ? visitor : id);
    bool begun = app_begin_attract(app);
    if (!begun) app_adopt_mods(app, &before);
    text_list_free(&before);
    if (!begun || visitor) return begun;
    user_file_change(&app->settings, CHANGE_SET, "game", &id, 1);
    app_settings_changed(app);
    return true;
}
