/* Which game and mods are on. The settings remember the game, and a list of mods for each game. */
#include "user/session.h"

#include "mods/catalog.h"
#include "os/files.h"

char *mod_id_of_name(const char *name) {
    Error error;
    Mod *mod = mod_name_is_path(name) ? mod_open(name, NULL, &error) : NULL;
    char *id = text_copy(mod ? mod->manifest.id : name);
    mod_release(mod);
    return id;
}

void session_adopt_mods(Session *session, const TextList *names) {
    TextList copy = {0};
    ARRAY_EACH (name, *names) {
        ARRAY_PUSH(copy, text_copy(*name));
        if (mod_name_is_path(*name) && !text_list_has(&session->visitors, *name))
            ARRAY_PUSH(session->visitors, text_copy(*name));
    }
    text_list_free(&session->mods);
    session->mods = copy;
}

static bool exists(const Session *session, const char *name, Error *error) {
    ModFinder finder = {.places = &session->launch.places};
    const char *problem = NULL;
    char *location = mod_name_is_path(name) ? path_absolute(name) : mod_locate(&finder, name, &problem);
    bool found = location || mod_unknown(&finder, name, error);
    free(location);
    catalog_destroy(finder.catalog);
    return found;
}

/* Adds the mods that the settings turn on for this game, except those that `present` already has. */
static void add_remembered(Session *session, const char *game, const ModSet *present) {
    char *key = text_format("mods.%s", game);
    const UserLine *line = user_file_find(&session->user->settings, key);
    free(key);
    if (!line || session->launch.alone) return;
    ARRAY_EACH (id, line->values) {
        Error error;
        if (text_list_has(&session->mods, *id) || (present && mod_set_index(present, *id) >= 0)) continue;
        if (exists(session, *id, &error)) ARRAY_PUSH(session->mods, text_copy(*id));
        else user_file_complain(&session->user->settings, line, error.text);
    }
}

static void start_list(Session *session, const char *game, const char *name) {
    text_list_free(&session->mods);
    if (!text_equal(name, MOD_DEFAULT_GAME)) ARRAY_PUSH(session->mods, text_copy(name));
    add_remembered(session, game, NULL);
}

static const char *remembered_game(Session *session) {
    Error error;
    const UserLine *line = user_file_find(&session->user->settings, "game");
    if (!line || !line->values.count || session->launch.alone) return MOD_DEFAULT_GAME;
    if (exists(session, line->values.items[0], &error)) return line->values.items[0];
    user_file_complain(&session->user->settings, line, error.text);
    return MOD_DEFAULT_GAME;
}

bool session_name_mods(Session *session, const TextList *named) {
    Error error;
    ARRAY_EACH (name, *named) {
        if (exists(session, *name, &error)) continue;
        error_report("%s", error.text);
        return false;
    }
    session_adopt_mods(session, named);
    return true;
}

bool session_choose_first_mods(Session *session, const TextList *named) {
    if (!session_name_mods(session, named)) return false;
    if (!named->count) {
        const char *game = remembered_game(session);
        start_list(session, game, game);
    } else if (session->user->settings.lines.count) {
        ModSet *set = mod_set_resolve(&session->launch.places, named, NULL, &(Error){0});
        if (set) add_remembered(session, mod_set_game(set)->id, set);
        mod_set_release(set);
    }
    return true;
}

static bool means(const char *name, const char *id) {
    char *own = mod_id_of_name(name);
    bool same = text_equal(own, id);
    free(own);
    return same;
}

static const char *visitor_with_id(const Session *session, const char *id) {
    ARRAY_EACH (name, session->visitors)
        if (means(*name, id)) return *name;
    return NULL;
}

static void remember_mod(Session *session, const char *id, bool on) {
    if (session->launch.alone) return;
    user_file_refresh(&session->user->settings);
    char *key = text_format("mods.%s", session_game_id(session));
    const UserLine *line = user_file_find(&session->user->settings, key);
    ARRAY(const char *) ids = {0};
    for (size_t i = 0; line && i < line->values.count; i++)
        if (!text_equal(line->values.items[i], id)) ARRAY_PUSH(ids, line->values.items[i]);
    if (on) ARRAY_PUSH(ids, id);
    if (line || on) user_file_change(&session->user->settings, CHANGE_SET, key, ids.items, ids.count);
    user_settings_changed(session->user);
    ARRAY_FREE(ids);
    free(key);
}

bool session_enable_mod(Session *session, const char *id, bool on) {
    const char *visitor = visitor_with_id(session, id);
    TextList names = {0};
    ARRAY_EACH (name, session->mods)
        if (!means(*name, id)) ARRAY_PUSH(names, text_copy(*name));
    if (on) ARRAY_PUSH(names, text_copy(visitor ? visitor : id));
    if (!on) session_keep_profiles(session);
    bool applied = play_set_mods(session->own, &names);
    if (applied || !on) {
        session_adopt_mods(session, &names);
        if (!visitor || !on) remember_mod(session, id, on);
    }
    text_list_free(&names);
    return applied;
}

bool session_choose_game(Session *session, const char *id) {
    const char *visitor = visitor_with_id(session, id);
    TextList before = session->mods;
    session->mods = (TextList){0};
    start_list(session, id, visitor ? visitor : id);
    bool begun = session_begin_attract(session);
    if (!begun) session_adopt_mods(session, &before);
    text_list_free(&before);
    if (!begun || visitor || session->launch.alone) return begun;
    user_file_change(&session->user->settings, CHANGE_SET, "game", &id, 1);
    user_settings_changed(session->user);
    return true;
}

static void let_id_mean(Session *session, const char *id, const char *location) {
    TextList visitors = {0};
    ARRAY_EACH (name, session->visitors)
        if (!means(*name, id)) ARRAY_PUSH(visitors, text_copy(*name));
    ModFinder finder = {.places = &session->launch.places};
    char *listed = mod_locate(&finder, id, &(const char *){0});
    if (!listed || !paths_are_one(listed, location)) ARRAY_PUSH(visitors, text_copy(location));
    free(listed);
    catalog_destroy(finder.catalog);
    text_list_free(&session->visitors);
    session->visitors = visitors;
}

bool session_enable_place(Session *session, const char *path, bool on, Error *error) {
    Mod *mod = mod_open(path, NULL, error);
    if (!mod) return false;
    const char *id = mod->manifest.id;
    if (on) let_id_mean(session, id, mod->location);
    bool done = true;
    if (!mod->manifest.is_game) done = session_enable_mod(session, id, on);
    else if (on || text_equal(id, session_game_id(session)))
        done = session_choose_game(session, on ? id : MOD_DEFAULT_GAME);
    if (!done) *error = play_status(session->own)->failure.error;
    mod_release(mod);
    return done;
}
