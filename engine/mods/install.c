/* The mod is unpacked into a hidden folder among the mods, and then takes its place by renaming. */
#include "mods/catalog.h"
#include "mods/paths.h"
#include "mods/share.h"
#include "os/host.h"

typedef struct {
    const Mod *mod;
    char *mods, *staging;
    TextList replaced;
    Installation result;
} Install;

static char *unused_path(const char *folder, const char *name, int number) {
    for (;; number++) {
        char *path = number ? text_format("%s/%s-%d", folder, name, number) : text_format("%s/%s", folder, name);
        if (!path_is_taken(path)) return path;
        free(path);
    }
}

static bool unpack(const Install *install, Error *error) {
    const Mod *mod = install->mod;
    bool ok = true;
    for (size_t i = 0; ok && i < mod->file_count; i++) {
        const ModFile *file = &mod->files[i];
        char *path = text_format("%s/%s/%s", install->staging, mod->manifest.id, file->path);
        ok = file_create(path, file->data, file->size, error);
        free(path);
    }
    return ok;
}

/* Each keeps its own name, inside a numbered folder, so that it can be installed again as it was. */
static bool set_aside(Install *install, Error *error) {
    char *attic = text_format("%s/.replaced", install->mods);
    bool ok = true;
    for (size_t i = 0; ok && i < install->replaced.count; i++) {
        const char *old = install->replaced.items[i];
        char *folder = unused_path(attic, install->mod->manifest.id, 1);
        char *kept = text_format("%s/%s", folder, path_last_name(old));
        ok = folder_create(folder, error) && path_move(old, kept, error);
        if (ok) ARRAY_PUSH(install->result.kept, kept);
        else free(kept);
        free(folder);
    }
    free(attic);
    return ok;
}

static bool move_in(Install *install, Error *error) {
    const char *id = install->mod->manifest.id;
    char *location = install->result.location = unused_path(install->mods, id, 0);
    /* If another mod has the name, the inner folder comes along to carry the id. */
    char *from = text_format("%s/%s", install->staging, text_equal(path_last_name(location), id) ? id : "");
    bool ok = path_move(from, location, error);
    free(from);
    return ok;
}

static void find_replaced(Install *install, const ModPlaces *places) {
    Catalog *catalog = catalog_read(places, NULL);
    ARRAY_EACH (entry, catalog->entries)
        if (path_below(entry->location, install->mods) && text_equal(entry->manifest.id, install->mod->manifest.id))
            ARRAY_PUSH(install->replaced, text_copy(entry->location));
    catalog_destroy(catalog);
}

bool mod_install(const ModPlaces *places, const Mod *mod, Installation *result, Error *error) {
    const char *id = mod->manifest.id;
    if (!places->home) return error_set(error, "there is no folder for user files; give one with --home");
    if (mod_id_is_built_in(id))
        return error_set(error, "'%s' is part of Rubble and cannot be replaced; give the mod another id", id);
    if (!mod_check_shareable(mod, error)) return false;

    Install install = {.mod = mod, .mods = text_format("%s/mods", places->home)};
    char *stem = text_format(".installing-%.0f", clock_seconds() * 1e9);
    install.staging = unused_path(install.mods, stem, 0);
    free(stem);
    find_replaced(&install, places);
    bool ok = folder_create(install.mods, error) && unpack(&install, error) && set_aside(&install, error) &&
              move_in(&install, error);
    if (ok) {
        *result = install.result;
    } else {
        for (size_t i = 0; i < install.result.kept.count; i++)
            path_move(install.result.kept.items[i], install.replaced.items[i], &(Error){0});
        installation_free(&install.result);
    }
    path_remove_all(install.staging);
    text_list_free(&install.replaced);
    free(install.staging);
    free(install.mods);
    return ok;
}

void installation_free(Installation *installation) {
    free(installation->location);
    text_list_free(&installation->kept);
}
