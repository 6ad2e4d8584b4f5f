/* Which game and mods are on. The settings remember the tile, and a list of mods for each tile. */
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

static const UserLine *remembered_mods(const Session *session, const char *tile) {
    char *key = text_format("mods.%s", tile);
    const UserLine *line = session->launch.alone ? NULL : user_file_find(&session->user->settings, key);
    free(key);
    return line;
}

/* Whether the mods, which are sound, stay so and stay that tile when another joins them. */
static bool suits(Session *session, const ModSet *present, const char *id) {
    ARRAY_PUSH(session->mods, text_copy(id));
    ModSet *set = mod_set_resolve(&session->launch.places, &session->mods, present, &(Error){0});
    free(session->mods.items[--session->mods.count]);
    bool does = set && set->problems.count == present->problems.count &&
                text_equal(mod_set_tile(set)->id, mod_set_tile(present)->id);
    mod_set_release(set);
    return does;
}

/* Adds the mods that the settings turn on for this tile. One with no list of its own takes what suits it from its
 * game's. */
static void add_remembered(Session *session, const char *id) {
    if (session->launch.alone || !session->user->settings.lines.count) return;
    bool is_plain = !session->mods.count;
    ModSet *present = is_plain ? NULL : mod_set_resolve(&session->launch.places, &session->mods, NULL, &(Error){0});
    const UserLine *own = present || id ? remembered_mods(session, present ? mod_set_tile(present)->id : id) : NULL;
    const UserLine *line = own || !present ? own : remembered_mods(session, mod_set_game(present)->id);
    for (size_t i = 0; line && i < line->values.count; i++) {
        const char *mod = line->values.items[i];
        Error error;
        if (text_list_has(&session->mods, mod) || (present && mod_set_index(present, mod) >= 0)) continue;
        if (!exists(session, mod, &error)) user_file_complain(&session->user->settings, line, error.text);
        else if (own || suits(session, present, mod)) ARRAY_PUSH(session->mods, text_copy(mod));
    }
    mod_set_release(present);
}

static void start_list(Session *session, const char *tile, const char *name) {
    text_list_free(&session->mods);
    if (!text_equal(name, MOD_DEFAULT_GAME)) ARRAY_PUSH(session->mods, text_copy(name));
    add_remembered(session, tile);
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
    } else {
        add_remembered(session, NULL);
    }
    return true;
}

static bool is_tile(const Catalog *catalog, const char *id) {
    const CatalogEntry *entry = catalog_find(catalog, id);
    return entry && !entry->problem && (entry->manifest.is_tile || entry->manifest.is_game);
}

/* A game that was left unfinished comes before what is new. */
void session_offer_first_tile(Session *session) {
    if (session->mods.count || session->launch.alone || user_file_find(&session->user->settings, "game")) return;
    ShelfItems saves = session_saves_of(session, MOD_DEFAULT_GAME);
    SaveSummary newest = {0};
    Catalog *catalog = catalog_read(&session->launch.places);
    const char *tile = saves.count || !is_tile(catalog, MOD_FIRST_TILE) ? NULL : MOD_FIRST_TILE;
    if (saves.count) save_file_summary(saves.items->path, &newest);
    ARRAY_EACH (id, newest.mods)
        if (is_tile(catalog, *id)) tile = *id;
    if (tile) start_list(session, tile, tile);
    catalog_destroy(catalog);
    text_list_free(&newest.mods);
    shelf_items_free(&saves);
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

/* Rewrites a tile's list without `left_out` or other tiles, which the first release kept there, and with `added`. */
static void remember_mods(Session *session, const char *tile, const TextList *ids, const char *left_out,
                          const char *added) {
    ARRAY(const char *) kept = {0};
    Catalog *catalog = catalog_read(&session->launch.places);
    ARRAY_EACH (id, *ids)
        if (!text_equal(*id, left_out) && !mod_name_is_path(*id) && !is_tile(catalog, *id)) ARRAY_PUSH(kept, *id);
    catalog_destroy(catalog);
    if (added) ARRAY_PUSH(kept, added);
    char *key = text_format("mods.%s", tile);
    user_file_change(&session->user->settings, CHANGE_SET, key, kept.items, kept.count);
    user_settings_changed(session->user);
    ARRAY_FREE(kept);
    free(key);
}

static void remember_tile(Session *session, const char *id) {
    user_file_change(&session->user->settings, CHANGE_SET, "game", &id, 1);
    user_settings_changed(session->user);
}

static void remember_mod(Session *session, const char *id, bool on) {
    if (session->launch.alone) return;
    user_file_refresh(&session->user->settings);
    const char *tile = session_tile_id(session);
    const UserLine *own = remembered_mods(session, tile), *shared = remembered_mods(session, session_game_id(session));
    if (!own && !shared && !on) return;
    bool came_from_list = shared && text_list_has(&shared->values, tile);
    TextList ids = text_list_copy(own ? &own->values : NULL);
    for (size_t i = 0; !own && shared && i < shared->values.count; i++)
        if (text_list_has(&session->mods, shared->values.items[i])) ARRAY_PUSH(ids, text_copy(shared->values.items[i]));
    remember_mods(session, tile, &ids, id, on ? id : NULL);
    if (came_from_list) remember_tile(session, tile);
    text_list_free(&ids);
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
    const UserLine *listed = remembered_mods(session, id);
    TextList ids = text_list_copy(listed ? &listed->values : NULL);
    if (listed) remember_mods(session, id, &ids, "", NULL);
    text_list_free(&ids);
    TextList before = session->mods;
    session->mods = (TextList){0};
    start_list(session, id, visitor ? visitor : id);
    bool begun = session_begin_attract(session);
    if (!begun) session_adopt_mods(session, &before);
    text_list_free(&before);
    if (begun) session->abandoned = 0; /* Or this tile's next game would replace that one's. */
    if (begun && !visitor && !session->launch.alone) remember_tile(session, id);
    return begun;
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
    if (!mod->manifest.is_game && !mod->manifest.is_tile) done = session_enable_mod(session, id, on);
    else if (on || text_equal(id, session_game_id(session)) || text_equal(id, session_tile_id(session)))
        done = session_choose_game(session, on ? id : MOD_DEFAULT_GAME);
    if (!done) *error = play_status(session->own)->failure.error;
    mod_release(mod);
    return done;
}
