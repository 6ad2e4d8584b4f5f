#include "os/files.h"

#include <errno.h>
#include <time.h>

#include "base/text.h"

bool file_failed(Error *error, const char *path, const char *action) {
    return error_set(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

bool path_is_taken(const char *path) {
    PathFacts facts = path_facts(path);
    return facts.kind != PATH_MISSING || facts.is_link;
}

bool time_is_too_fresh(int64_t changed) {
    enum { COARSEST_CLOCK = 2 }; /* Seconds, as on FAT. */
    return changed + COARSEST_CLOCK >= time(NULL);
}

bool paths_are_one(const char *a, const char *b) {
    uint64_t first = path_identity(a);
    return first && first == path_identity(b);
}

void path_remove_all(const char *path) {
    Listing *listing = path_facts(path).is_link ? NULL : listing_open(path, &(Error){0});
    for (const char *name; (name = listing_next(listing));) {
        char *inner = text_format("%s/%s", path, name);
        path_remove_all(inner);
        free(inner);
    }
    listing_close(listing);
    path_remove(path);
}

bool file_read(const char *path, size_t limit, Bytes *out, Error *error) {
    out->count = 0;
    PathFacts facts = path_facts(path);
    if (facts.kind == PATH_FOLDER) return error_set(error, "%s: is a folder, not a file", path);
    if (facts.kind == PATH_OTHER) return error_set(error, "%s: is not a file", path);
    FILE *file = file_open(path, false, error);
    if (!file) return false;
    /* To its end, since it may have been replaced by a longer one. */
    while (MAX_OF(facts.size, out->count) <= limit && !feof(file) && !ferror(file)) {
        ARRAY_RESERVE(*out, MAX_OF(facts.size, out->count) + 1);
        out->count += fread(out->items + out->count, 1, out->capacity - out->count, file);
    }
    bool ok = !ferror(file) || file_failed(error, path, "read");
    fclose(file);
    if (MAX_OF(facts.size, out->count) <= limit) return ok;
    return error_set(error, "%s: is larger than the limit of %zu bytes", path, limit);
}

bool file_create(const char *path, const void *data, size_t size, Error *error) {
    FILE *file = folder_create_for(path, error) ? file_open(path, true, error) : NULL;
    if (!file) return false;
    bool written = fwrite(data, 1, size, file) == size;
    return (fclose(file) == 0 && written) || file_failed(error, path, "write");
}

bool folder_create(const char *path, Error *error) {
    if (path_kind(path) == PATH_FOLDER) return true;
    folder_create_for(path, error);
    return folder_create_new(path, error) || path_kind(path) == PATH_FOLDER;
}

bool folder_create_for(const char *file, Error *error) {
    const char *slash = strrchr(file, '/');
    if (!slash || slash == file) return true;
    char *folder = mem_copy(file, slash - file);
    bool ok = folder_create(folder, error);
    free(folder);
    return ok;
}
