/* Packages that are folders. */
#include <dirent.h>
#include <errno.h>

#include "mods/package/package.h"
#include "mods/paths.h"
#include "os/files.h"

enum { DEEPEST_WRAPPING = 16 };

static char *joined(const char *folder, const char *name) {
    return text_format("%s%s%s", folder, *folder && *name ? "/" : "", name);
}

static const char *next_name(DIR *folder) {
    const struct dirent *entry;
    do entry = readdir(folder);
    while (entry && name_is_ignored(entry->d_name));
    return entry ? entry->d_name : NULL;
}

static bool unreadable(const char *path, Error *error) {
    return error_set(error, "%s: cannot read: %s", path, strerror(errno));
}

/* Replaces each folder in `level` with what it holds. Links are not followed, so the search cannot leave `top`. */
static void descend(const char *top, TextList *level, size_t *looks_left) {
    TextList below = {0};
    ARRAY_EACH (inner, *level) {
        char *path = joined(top, *inner);
        struct stat status;
        DIR *folder = lstat(path, &status) == 0 && S_ISDIR(status.st_mode) ? opendir(path) : NULL;
        for (const char *name; folder && *looks_left && (name = next_name(folder)); --*looks_left)
            ARRAY_PUSH(below, joined(*inner, name));
        if (folder) closedir(folder);
        free(path);
    }
    text_list_free(level);
    *level = below;
}

bool folder_open(Package *package, Error *error) {
    DIR *readable = opendir(package->location);
    if (!readable) return unreadable(package->location, error);
    closedir(readable);
    char *top = path_absolute(package->location);
    if (!top) return unreadable(package->location, error);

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
    struct stat above[PATH_MAX_DEPTH]; /* The folders being walked, since a link may lead back to one. */
} FolderWalk;

static bool walk_entry(FolderWalk *walk, const char *inner);

static bool walk_folder(FolderWalk *walk, const char *path, const char *inner, const struct stat *status) {
    for (int i = 0; i < walk->depth; i++)
        if (walk->above[i].st_ino == status->st_ino && walk->above[i].st_dev == status->st_dev) return true;
    const char *location = walk->package->location;
    if (walk->depth == PATH_MAX_DEPTH)
        return error_set(walk->error, "%s: has folders deeper than the limit of %d", location, PATH_MAX_DEPTH);
    if (walk->folder_count++ > MOD_MAX_FILES)
        return error_set(walk->error, "%s: has more than the limit of 10,000 folders", location);
    DIR *folder = opendir(path);
    if (!folder) return errno == ENOENT || unreadable(path, walk->error);
    walk->above[walk->depth++] = *status;
    bool ok = true;
    for (const char *name; ok && (name = next_name(folder));) {
        char *entry = joined(inner, name);
        ok = walk_entry(walk, entry);
        free(entry);
    }
    walk->depth--;
    closedir(folder);
    return ok;
}

static bool follow_link(Package *package, const char *path, const char *inner, struct stat *status) {
    char *target = path_absolute(path);
    bool inside = target && path_below(target, package->root);
    if (target && !inside) ARRAY_PUSH(package->outside, text_copy(inner));
    free(target);
    return inside && stat(path, status) == 0;
}

/* Pipes, devices and dangling links are passed over, as is a file that vanishes while we look. */
static bool walk_entry(FolderWalk *walk, const char *inner) {
    Package *package = walk->package;
    char *path = joined(package->root, inner);
    struct stat status;
    bool ok = true;
    if (lstat(path, &status) != 0) {
        ok = errno == ENOENT || unreadable(path, walk->error);
    } else if (!S_ISLNK(status.st_mode) || follow_link(package, path, inner, &status)) {
        if (S_ISDIR(status.st_mode)) ok = walk_folder(walk, path, inner, &status);
        else if (S_ISREG(status.st_mode))
            ok = package_add(package, inner, (PackageFile){.size = status.st_size, .stamp = package_stamp(path)},
                             walk->error);
    }
    free(path);
    return ok;
}

bool folder_list(Package *package, const char *only, Error *error) {
    FolderWalk walk = {.package = package, .error = error};
    return walk_entry(&walk, only ? only : "");
}
