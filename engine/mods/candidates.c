#include "mods/candidates.h"

#include "mods/build.h"
#include "mods/manifest.h"
#include "mods/package/package.h"
#include "mods/paths.h"

int mod_candidates_find(const Candidates *candidates, const char *id) {
    for (size_t i = 0; *id && i < candidates->all.count; i++)
        if (text_equal(candidates->all.items[i].id, id)) return (int)i;
    return -1;
}

static int add(Candidates *candidates, const char *name, const char *id, const char *location, Mod *mod,
               const char *problem) {
    int index = (int)candidates->all.count;
    ARRAY_PUSH(candidates->all, (Candidate){.name = text_copy(name),
                                            .id = text_copy(id),
                                            .location = location ? text_copy(location) : NULL,
                                            .mod = mod,
                                            .problem = problem ? text_copy(problem) : NULL,
                                            .blame = index});
    return index;
}

static Mod *read_mod(const Candidates *candidates, const char *location, Error *error) {
    if (candidates->all.count >= MOD_SET_MAX - 2) { /* Room is kept for lib and the default game. */
        const char *name = path_last_name(location);
        if (!mod_id_is_built_in(name) || mod_candidates_find(candidates, name) >= 0) {
            error_set(error, "%s: is past the limit of %d mods at once", location, MOD_SET_MAX);
            return NULL;
        }
    }
    const Mod *earlier = NULL;
    if (candidates->previous)
        ARRAY_EACH (mod, candidates->previous->mods)
            if (!earlier && paths_are_one((*mod)->location, location)) earlier = *mod;
    return mod_open(location, earlier, error);
}

static Mod *read_by_id(const Candidates *candidates, const char *id, const char *location, Error *error) {
    const CatalogEntry *entry = candidates->manifests_only ? catalog_find(candidates->finder.catalog, id) : NULL;
    Mod *mod = entry ? mod_create(manifest_copy(&entry->manifest)) : read_mod(candidates, location, error);
    if (!mod || text_equal(mod->manifest.id, id)) return mod;
    error_set(error, "%s: has the id '%s', not '%s'", location, mod->manifest.id, id);
    mod_release(mod);
    return NULL;
}

static void add_dependencies(Candidates *candidates, int index) {
    const Mod *mod = candidates->all.items[index].mod;
    if (!mod) return;
    ARRAY_EACH (need, mod->manifest.depends) candidates_add_id(candidates, need->id);
}

int candidates_add_id(Candidates *candidates, const char *id) {
    int index = mod_candidates_find(candidates, id);
    if (index >= 0) return index;
    const char *problem;
    char *location = mod_locate(&candidates->finder, id, &problem);
    if (!location) return -1;
    Error error;
    Mod *mod = problem ? NULL : read_by_id(candidates, id, location, &error);
    if (!mod && !problem) problem = error.text;
    index = add(candidates, id, id, mod ? mod->location : location, mod, problem);
    free(location);
    add_dependencies(candidates, index);
    return index;
}

/* A broken mod still takes its id, so that another copy does not quietly load in its place. */
static int add_unreadable(Candidates *candidates, const char *path, const char *problem) {
    Package package;
    Manifest manifest = {0};
    Error ignored;
    if (package_open(&package, path, &ignored) && package_list(&package, "mod.lua", &ignored))
        package_manifest(&package, &manifest, &ignored);
    bool free_id = manifest.id && mod_candidates_find(candidates, manifest.id) < 0;
    int index = add(candidates, path, free_id ? manifest.id : "", package.location, NULL, problem);
    manifest_free(&manifest);
    package_close(&package);
    return index;
}

static bool is_at(const Mod *mod, const char *place) {
    return place && (paths_are_one(mod->location, place) || paths_are_one(mod->root, place));
}

static bool may_load(const Candidates *candidates, const Mod *mod, Error *error) {
    const char *id = mod->manifest.id;
    char *shell = text_format("%s/scripts/shell", candidates->finder.places->data);
    bool is_shell = is_at(mod, shell);
    free(shell);
    if (is_shell) return error_set(error, "%s: is Rubble's menus and tools, not a mod", mod->location);
    if (text_equal(id, MOD_DEFAULT_GAME) && !mod->manifest.is_game)
        return error_set(error, "%s: has the id of the default game, '%s', but is not a game; change its id",
                         mod->location, id);
    int other = mod_candidates_find(candidates, id);
    return other < 0 || error_set(error, REPEATED_ID, id, candidates->all.items[other].location, mod->location);
}

static int add_path(Candidates *candidates, const char *path) {
    for (size_t i = 0; i < candidates->all.count; i++) {
        const char *location = candidates->all.items[i].location;
        if (location && paths_are_one(location, path)) return (int)i;
    }
    Error error;
    Mod *mod = read_mod(candidates, path, &error);
    if (!mod) return add_unreadable(candidates, path, error.text);
    const char *id = mod->manifest.id;
    int index = mod_candidates_find(candidates, id);
    const Mod *other = index < 0 ? NULL : candidates->all.items[index].mod;
    if (!other || !is_at(mod, other->root)) {
        if (may_load(candidates, mod, &error)) return add(candidates, id, id, mod->location, mod, NULL);
        index = add(candidates, id, "", mod->location, NULL, error.text);
    }
    mod_release(mod);
    return index;
}

static int add_named_id(Candidates *candidates, const char *name) {
    int index = candidates_add_id(candidates, name);
    if (index >= 0) return index;
    Error error;
    mod_unknown(&candidates->finder, name, &error);
    return add(candidates, name, "", NULL, NULL, error.text);
}

void candidates_gather(Candidates *candidates, const TextList *names) {
    candidates_add_id(candidates, MOD_LIBRARY);
    /* Paths come first, so that they shadow ids wherever those are named. */
    ARRAY_EACH (name, *names) {
        int index = mod_name_is_path(*name) ? add_path(candidates, *name) : -1;
        ARRAY_PUSH(candidates->asked, index);
    }
    for (size_t i = 0; i < names->count; i++) {
        int *index = &candidates->asked.items[i];
        if (*index < 0) *index = add_named_id(candidates, names->items[i]);
        else add_dependencies(candidates, *index);
        candidates->all.items[*index].asked = true;
    }
}

void candidates_free(Candidates *candidates) {
    ARRAY_EACH (candidate, candidates->all) {
        free(candidate->name);
        free(candidate->id);
        free(candidate->location);
        free(candidate->problem);
        mod_release(candidate->mod);
    }
    ARRAY_FREE(candidates->all);
    ARRAY_FREE(candidates->asked);
}
