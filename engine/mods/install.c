/* The mod is unpacked into a hidden folder among the mods, and then takes its place by renaming:
 *
 *   .installing-N.lock    held from before the folder is made until after it is gone
 *   .installing-N/new/ID  the mod
 *   .installing-N/whole   made once the mod is whole; from then on, an install that is cut off is finished later */
#include "mods/catalog.h"
#include "mods/paths.h"
#include "mods/share.h"
#include "mods/spelling.h"
#include "os/host.h"

#define STAGING ".installing-"
#define LOCK_ENDING ".lock"

typedef struct {
    const ModPlaces *places;
    char *mods, *staging, *unpacked, *whole, *lock_path;
    Lock *lock; /* NULL if it could not be taken. */
} Install;

static Install install_begin(const ModPlaces *places, const char *name, Error *why) {
    Install install = {.places = places, .mods = text_format("%s/mods", places->home)};
    install.staging = text_format("%s/%s", install.mods, name);
    install.unpacked = text_format("%s/new", install.staging);
    install.whole = text_format("%s/whole", install.staging);
    install.lock_path = text_format("%s" LOCK_ENDING, install.staging);
    install.lock = lock_take(install.lock_path, why);
    return install;
}

static void install_end(Install *install, bool tidy) {
    if (tidy) {
        path_remove(install->whole); /* First, so that a mod half removed is never taken for whole. */
        path_remove_all(install->staging);
    }
    lock_release(install->lock);
    if (tidy) path_remove(install->lock_path);
    char *paths[] = {install->mods, install->staging, install->unpacked, install->whole, install->lock_path};
    for (size_t i = 0; i < COUNT_OF(paths); i++) free(paths[i]);
}

/* An empty folder is what an install leaves if it is cut off just after making one. */
static char *unused_path(const char *folder, const char *name, int number) {
    for (;; number++) {
        char *path = number ? text_format("%s/%s-%d", folder, name, number) : text_format("%s/%s", folder, name);
        PathFacts facts = path_facts(path);
        if (!path_is_taken(path) || (facts.kind == PATH_FOLDER && !facts.is_link && path_remove(path))) return path;
        free(path);
    }
}

static bool unpack(const Install *install, const Mod *mod, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < mod->file_count; i++) {
        const ModFile *file = &mod->files[i];
        char *path = text_format("%s/%s/%s", install->unpacked, mod->manifest.id, file->path);
        ok = file_create(path, file->data, file->size, error);
        free(path);
    }
    return ok && file_create(install->whole, "", 0, error);
}

static TextList find_replaced(const Install *install, const char *id) {
    TextList replaced = {0};
    Catalog *catalog = catalog_read(install->places);
    ARRAY_EACH (entry, catalog->entries)
        if (path_below(entry->location, install->mods) && text_equal(entry->manifest.id, id))
            ARRAY_PUSH(replaced, text_copy(entry->location));
    catalog_destroy(catalog);
    return replaced;
}

/* Each keeps its own name, inside a numbered folder, so that it can be installed again as it was. */
static bool set_aside(const Install *install, const char *id, const char *old, Installation *result, Error *error) {
    char *attic = text_format("%s/.replaced", install->mods), *folder = unused_path(attic, id, 1);
    char *kept = text_format("%s/%s", folder, path_last_name(old));
    bool ok = folder_create(folder, error) && path_move(old, kept, error);
    if (ok) ARRAY_PUSH(result->kept, kept);
    else free(kept);
    free(folder);
    free(attic);
    return ok;
}

static bool move_in(const Install *install, const char *id, Installation *result, Error *error) {
    result->location = unused_path(install->mods, id, 0);
    /* If another mod has the name, the inner folder comes along to carry the id. */
    char *from = text_format("%s/%s", install->unpacked, text_equal(path_last_name(result->location), id) ? id : "");
    bool ok = path_move(from, result->location, error);
    free(from);
    return ok;
}

static bool swap(const Install *install, const char *id, Installation *result, Error *error) {
    TextList replaced = find_replaced(install, id);
    *result = (Installation){0};
    bool ok = true;
    ARRAY_EACH (old, replaced) ok = ok && set_aside(install, id, *old, result, error);
    ok = ok && move_in(install, id, result, error);
    for (size_t i = 0; !ok && i < result->kept.count; i++)
        path_move(result->kept.items[i], replaced.items[i], &(Error){0});
    if (!ok) installation_free(result);
    text_list_free(&replaced);
    return ok;
}

/* Windows would take some of those names, and keep the file under another or out of sight. */
static bool check_names_fit(const Mod *mod, const char *mods, Error *error) {
    TextList unfit = paths_have_windows_rules() ? mod_unportable_names(mod) : (TextList){0};
    bool ok = !unfit.count || error_set(error, "%s, or copy the mod's zip as it is into %s", unfit.items[0], mods);
    text_list_free(&unfit);
    return ok;
}

bool mod_install(const ModPlaces *places, const Mod *mod, Installation *result, Error *error) {
    const char *id = mod->manifest.id;
    if (!places->home) return error_set(error, "there is no folder for user files; give one with --home");
    if (mod_id_is_built_in(id))
        return error_set(error, "'%s' is part of Rubble and cannot be replaced; give the mod another id", id);
    char *mods = text_format("%s/mods", places->home);
    bool ok = mod_check_shareable(mod, error) && check_names_fit(mod, mods, error) && folder_create(mods, error);
    if (ok) {
        char *name = text_format(STAGING "%.0f", clock_seconds() * 1e9);
        Install install = install_begin(places, name, error);
        if (!install.lock) error_set(error, "%s: cannot write: %s", mods, error->text);
        ok = install.lock && folder_create_new(install.staging, error) && unpack(&install, mod, error) &&
             swap(&install, id, result, error);
        install_end(&install, install.lock != NULL);
        free(name);
    }
    free(mods);
    return ok;
}

/* False if the mod is whole and still waits. */
static bool finish(const Install *install) {
    Listing *folder = path_kind(install->whole) == PATH_FILE ? listing_open(install->unpacked, &(Error){0}) : NULL;
    const char *name = listing_next(folder);
    while (name && name_is_ignored(name)) name = listing_next(folder);
    char *id = name ? text_copy(name) : NULL;
    listing_close(folder);
    if (!id) return true;
    Installation result;
    Error error;
    bool ok = swap(install, id, &result, &error);
    error_report("rubble: installing %s was cut off, and %s%s", id,
                 ok ? "is now finished" : "cannot be finished: ", ok ? "" : error.text);
    if (ok) installation_free(&result);
    free(id);
    return ok;
}

/* A lock with no folder that is still young may be that of an install about to begin. */
static TextList find_stagings(const char *mods) {
    TextList names = {0};
    Listing *folder = listing_open(mods, &(Error){0});
    for (const char *name; (name = listing_next(folder));) {
        if (!text_starts_with(name, STAGING)) continue;
        bool is_lock = text_ends_with(name, LOCK_ENDING);
        char *path = text_format("%s/%s", mods, name);
        char *staging = mem_copy(name, strlen(name) - (is_lock ? strlen(LOCK_ENDING) : 0));
        if (text_list_has(&names, staging) || (is_lock && path_facts(path).too_fresh)) free(staging);
        else ARRAY_PUSH(names, staging);
        free(path);
    }
    listing_close(folder);
    return names;
}

void installs_recover(const ModPlaces *places) {
    if (!places->home) return;
    char *mods = text_format("%s/mods", places->home);
    TextList names = find_stagings(mods);
    ARRAY_EACH (name, names) {
        Install install = install_begin(places, *name, &(Error){0});
        install_end(&install, install.lock && finish(&install));
    }
    text_list_free(&names);
    free(mods);
}

void installation_free(Installation *installation) {
    free(installation->location);
    text_list_free(&installation->kept);
}
