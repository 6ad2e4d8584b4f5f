/* The mod is unpacked into a hidden folder among the mods, and then takes its place by renaming. */
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

#include "mods/catalog.h"
#include "mods/paths.h"
#include "mods/share.h"
#include "os/files.h"

typedef struct {
    const Mod *mod;
    char *mods, *staging;
    TextList replaced;
    Installation result;
} Install;

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static bool is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

static char *unused_path(const char *folder, const char *name, int number) {
    for (;; number++) {
        char *path = number ? text_format("%s/%s-%d", folder, name, number) : text_format("%s/%s", folder, name);
        if (!is_taken(path)) return path;
        free(path);
    }
}

static bool move(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || error_set(error, "%s: cannot move to %s: %s", from, to, strerror(errno));
}

/* A relative link would lead elsewhere from its new place, so a link is made afresh there. */
static bool move_keeping_link(const char *from, const char *to, Error *error) {
    struct stat status;
    char *target = lstat(from, &status) == 0 && S_ISLNK(status.st_mode) ? path_absolute(from) : NULL;
    bool linked = target && symlink(target, to) == 0 && unlink(from) == 0;
    free(target);
    return linked || move(from, to, error);
}

static bool unpack(const Install *install, Error *error) {
    const Mod *mod = install->mod;
    bool ok = true;
    for (size_t i = 0; ok && i < mod->file_count; i++) {
        const ModFile *file = &mod->files[i];
        char *path = text_format("%s/%s/%s", install->staging, mod->manifest.id, file->path);
        ok = file_write_with_folders(path, file->data, file->size, error);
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
        ok = folder_create(folder, error) && move_keeping_link(old, kept, error);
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
    bool ok = move(from, location, error);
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
    char *stem = text_format(".installing-%ld", (long)getpid());
    install.staging = unused_path(install.mods, stem, 0);
    free(stem);
    find_replaced(&install, places);
    bool ok = folder_create(install.mods, error) && unpack(&install, error) && set_aside(&install, error) &&
              move_in(&install, error);
    if (ok) {
        *result = install.result;
    } else {
        for (size_t i = 0; i < install.result.kept.count; i++)
            rename(install.result.kept.items[i], install.replaced.items[i]);
        installation_free(&install.result);
    }
    nftw(install.staging, remove_one, 16, FTW_DEPTH | FTW_PHYS);
    text_list_free(&install.replaced);
    free(install.staging);
    free(install.mods);
    return ok;
}

void installation_free(Installation *installation) {
    free(installation->location);
    text_list_free(&installation->kept);
}
