/* Packages that are folders. */
#include "mods/package/package.h"
#include "mods/paths.h"

enum { DEEPEST_WRAPPING = 16 };

static char *joined(const char *folder, const char *name) {
    return text_format("%s%s%s", folder, *folder && *name ? "/" : "", name);
}

static const char *next_name(Listing *folder) {
    const char *name = listing_next(folder);
    while (name && name_is_ignored(name)) name = listing_next(folder);
    return name;
}

/* Replaces each folder in `level` with what it holds. Links are not followed, so the search cannot leave `top`. */
static void descend(const char *top, TextList *level, size_t *looks_left) {
    TextList below = {0};
    ARRAY_EACH (inner, *level) {
        char *path = joined(top, *inner);
        PathFacts facts = path_facts(path);
        Listing *folder = facts.kind == PATH_FOLDER && !facts.is_link ? listing_open(path, &(Error){0}) : NULL;
        for (const char *name; *looks_left && (name = next_name(folder)); --*looks_left)
            ARRAY_PUSH(below, joined(*inner, name));
        listing_close(folder);
        free(path);
    }
    text_list_free(level);
    *level = below;
}

bool folder_open(Package *package, Error *error) {
    Listing *readable = listing_open(package->location, error);
    if (!readable) return false;
    listing_close(readable);
    char *top = path_absolute(package->location);
    if (!top) return error_set(error, "%s: cannot be found", package->location);

    RootSearch search = {0};
    TextList level = {0};
    size_t looks_left = 2 * MOD_MAX_FILES;
    ARRAY_PUSH(level, text_copy(""));
    for (int depth = 0; depth <= DEEPEST_WRAPPING && !search.folder; depth++) {
        descend(top, &level, &looks_left);
        ARRAY_EACH (path, level) root_offer(&search, *path, depth);
    }
    text_list_free(&level);

    bool ok = package_choose_root(package, &search, error);
    if (package->root) {
        char *inner = package->root;
        package->root = joined(top, inner);
        free(inner);
    }
    free(top);
    if (!ok && !looks_left) error_set(error, "%s: has more than the limit of 10,000 files", package->location);
    return ok;
}

typedef struct {
    Package *package;
    Error *error;
    size_t folder_count;
    int depth;
    uint64_t above[PATH_MAX_DEPTH]; /* The folders being walked, since a link may lead back to one. */
} FolderWalk;

static bool walk_entry(FolderWalk *walk, const char *inner);

static bool walk_folder(FolderWalk *walk, const char *path, const char *inner, uint64_t identity) {
    for (int i = 0; i < walk->depth; i++)
        if (walk->above[i] == identity) return true;
    const char *location = walk->package->location;
    if (walk->depth == PATH_MAX_DEPTH)
        return error_set(walk->error, "%s: has folders deeper than the limit of %d", location, PATH_MAX_DEPTH);
    if (walk->folder_count++ > MOD_MAX_FILES)
        return error_set(walk->error, "%s: has more than the limit of 10,000 folders", location);
    Listing *folder = listing_open(path, walk->error);
    if (!folder) return path_kind(path) == PATH_MISSING;
    walk->above[walk->depth++] = identity;
    bool ok = true;
    for (const char *name; ok && (name = next_name(folder));) {
        char *entry = joined(inner, name);
        ok = walk_entry(walk, entry);
        free(entry);
    }
    walk->depth--;
    listing_close(folder);
    return ok;
}

static bool leads_inside(Package *package, const char *path, const char *inner) {
    char *target = path_absolute(path);
    bool inside = target && path_below(target, package->root);
    if (target && !inside) ARRAY_PUSH(package->outside, text_copy(inner));
    free(target);
    return inside;
}

/* Pipes, devices and dangling links are passed over, as is a file that vanishes while we look. */
static bool walk_entry(FolderWalk *walk, const char *inner) {
    Package *package = walk->package;
    char *path = joined(package->root, inner);
    PathFacts facts = path_facts(path);
    bool ok = !facts.trouble || error_set(walk->error, "%s: cannot read: %s", path, facts.trouble);
    if (facts.is_link && !leads_inside(package, path, inner)) facts.kind = PATH_OTHER;
    if (facts.kind == PATH_FOLDER) ok = walk_folder(walk, path, inner, path_identity(path));
    if (facts.kind == PATH_FILE)
        ok = package_add(package, inner, (PackageFile){.size = facts.size, .stamp = package_stamp(facts)}, walk->error);
    free(path);
    return ok;
}

bool folder_list(Package *package, const char *only, Error *error) {
    FolderWalk walk = {.package = package, .error = error};
    return walk_entry(&walk, only ? only : "");
}
