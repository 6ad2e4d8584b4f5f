#include "mods/package/package.h"

#include "mods/manifest.h"
#include "mods/paths.h"

static char *id_of_file(const char *path) {
    char *name = text_copy(path_last_name(path)), *dot = strrchr(name, '.');
    if (dot && dot != name && strspn(dot + 1, "0123456789") < strlen(dot + 1)) *dot = 0;
    char *id = mod_id_from_name(name);
    free(name);
    return id;
}

bool package_open(Package *package, const char *location, Error *error) {
    char *located = path_located(location);
    *package = (Package){.location = path_as_stored(located)}; /* Its name may be the mod's id. */
    free(located);
    PathKind kind = path_kind(package->location);
    package->name =
        kind == PATH_FILE ? id_of_file(package->location) : mod_id_from_name(path_last_name(package->location));
    if (kind == PATH_FOLDER) return folder_open(package, error);
    if (kind == PATH_FILE) return archive_open(package, error);
    return error_set(error, "%s: %s", location,
                     kind == PATH_MISSING ? "there is no such folder or zip" : "is not a folder or a zip");
}

void package_close(Package *package) {
    archive_close(package->archive);
    ARRAY_EACH (file, package->files) free(file->path);
    ARRAY_FREE(package->files);
    text_list_free(&package->outside);
    free(package->location);
    free(package->name);
    free(package->root);
}

void root_offer(RootSearch *search, const char *path, int distance) {
    const char *name = path_last_name(path);
    bool is_init = text_equal(name, "init.lua"), is_manifest = text_equal(name, "mod.lua");
    if (!text_alike(name, "init.lua") && !text_alike(name, "mod.lua")) return;
    if (search->folder && distance > search->distance) return;
    char *folder = mem_copy(path, name == path ? 0 : name - path - 1);
    if (!search->folder || distance < search->distance) {
        free(search->folder);
        free(search->rival);
        free(search->miscased);
        *search = (RootSearch){.folder = text_copy(folder), .distance = distance};
    }
    if (text_equal(folder, search->folder)) {
        search->has_init |= is_init;
        search->has_manifest |= is_manifest;
        if (!is_init && !is_manifest && !search->miscased) search->miscased = text_copy(name);
    } else if (!search->rival) {
        search->rival = text_copy(folder);
    }
    free(folder);
}

static bool take_root(Package *package, const RootSearch *search, Error *error) {
    const char *location = package->location;
    if (!search->folder) return error_set(error, "%s: is not a mod, as it has no init.lua", location);
    if (search->rival)
        return error_set(error, "%s: holds more than one mod ('%s' and '%s'); give each by itself", location,
                         search->folder, search->rival);
    package->root = text_copy(search->folder);
    package->has_manifest = search->has_manifest;
    if (*search->folder) {
        free(package->name);
        package->name = mod_id_from_name(path_last_name(search->folder));
    }
    if (search->miscased)
        return error_set(error, "%s: '%s' must be named '%s', as case matters", location, search->miscased,
                         text_alike(search->miscased, "mod.lua") ? "mod.lua" : "init.lua");
    return search->has_init || error_set(error, "%s: has a mod.lua but no init.lua beside it", location);
}

bool package_choose_root(Package *package, RootSearch *search, Error *error) {
    bool ok = take_root(package, search, error);
    free(search->folder);
    free(search->rival);
    free(search->miscased);
    return ok;
}

bool package_add(Package *package, const char *path, PackageFile file, Error *error) {
    if (package->files.count == MOD_MAX_FILES)
        return error_set(error, "%s: has more than the limit of 10,000 files", package->location);
    if (file.size > MOD_MAX_BYTES - package->total_size)
        return error_set(error, "%s: is larger than the limit of %d MB unpacked", package->location,
                         MOD_MAX_BYTES >> 20);
    package->total_size += file.size;
    file.path = text_copy(path);
    ARRAY_PUSH(package->files, file);
    return true;
}

static int by_path(const void *a, const void *b) {
    return strcmp(((const PackageFile *)a)->path, ((const PackageFile *)b)->path);
}

static int by_path_in_any_case(const void *a, const void *b) {
    int order = text_order_any_case(((const PackageFile *)a)->path, ((const PackageFile *)b)->path);
    return order ? order : by_path(a, b);
}

bool package_list(Package *package, const char *only, Error *error) {
    if (!(package->archive ? archive_list : folder_list)(package, only, error)) return false;
    PackageFile *files = package->files.items;
    if (!files) return true;
    qsort(files, package->files.count, sizeof *files, by_path_in_any_case);
    for (size_t i = 1; i < package->files.count; i++) {
        const char *a = files[i - 1].path, *b = files[i].path;
        if (text_equal(a, b)) return error_set(error, "%s: holds '%s' twice", package->location, a);
        if (text_alike(a, b))
            return error_set(error, "%s: '%s' and '%s' differ only by case, so some systems could keep only one",
                             package->location, a, b);
    }
    qsort(files, package->files.count, sizeof *files, by_path);
    return true;
}

const PackageFile *package_find(const Package *package, const char *path) {
    if (!package->files.count) return NULL;
    PackageFile key = {.path = (char *)path};
    return bsearch(&key, package->files.items, package->files.count, sizeof key, by_path);
}

bool package_read(Package *package, const PackageFile *file, Bytes *out, Error *error) {
    bool ok;
    if (package->archive) {
        ok = archive_read(package, file, out, error);
    } else {
        /* A file that has grown since it was listed may have what the others leave of the limit. */
        size_t others = package->total_size - file->size;
        char *path = text_format("%s/%s", package->root, file->path);
        ok = file_read(path, MOD_MAX_BYTES - others, out, error);
        if (ok) package->total_size = others + out->count;
        free(path);
    }
    if (ok) bytes_text(out);
    return ok;
}

bool package_manifest(Package *package, Manifest *manifest, Error *error) {
    *manifest = manifest_implied(package->name);
    if (!package->has_manifest) return true;
    const PackageFile *file = package_find(package, "mod.lua");
    if (!file) return error_set(error, "%s: its mod.lua is not a file inside the mod", package->location);
    if (file->size > MANIFEST_MAX_BYTES)
        return error_set(error, "%s/mod.lua: is larger than the limit of %d MB", package->name,
                         MANIFEST_MAX_BYTES >> 20);
    Bytes text = {0};
    bool ok = package_read(package, file, &text, error) && manifest_parse(manifest, text.items, text.count, error);
    ARRAY_FREE(text);
    return ok;
}
