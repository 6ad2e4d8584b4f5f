#include "mods/paths.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>

#include "os/files.h"

bool name_is_ignored(const char *name) {
    static const char *const LITTER[] = {"*~",
                                         "#*#",
                                         "~$*",
                                         "*.sw[nopx]",
                                         "*.bak",
                                         "*.orig",
                                         "*.rej",
                                         "*.tmp",
                                         "*.tmp.[0-9]*",
                                         "4913",
                                         "*___jb_???___",
                                         "*.crswap",
                                         "__MACOSX",
                                         "[Tt]humbs.db",
                                         "[Dd]esktop.ini",
                                         "Icon\r",
                                         "*:Zone.Identifier"};
    if (name[0] == '.') return true;
    for (size_t i = 0; i < COUNT_OF(LITTER); i++)
        if (fnmatch(LITTER[i], name, 0) == 0) return true;
    return false;
}

bool path_is_ignored(const char *path) {
    char *parts = text_copy(path), *rest = NULL;
    const char *part = strtok_r(parts, "/", &rest);
    while (part && !name_is_ignored(part)) part = strtok_r(NULL, "/", &rest);
    bool ignored = part != NULL;
    free(parts);
    return ignored;
}

const char *path_last_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_tidied(const char *path) {
    if (path[0] == '/') return NULL;
    char *tidy = mem_zeroed(strlen(path) + 1, 1);
    size_t size = 0;
    for (size_t part; *path; path += part + (path[part] == '/')) {
        part = strcspn(path, "/");
        if (part == 2 && path[0] == '.' && path[1] == '.') {
            if (size == 0) {
                free(tidy);
                return NULL;
            }
            do size--;
            while (size > 0 && tidy[size] != '/');
        } else if (part > 1 || (part == 1 && path[0] != '.')) {
            if (size) tidy[size++] = '/';
            memcpy(tidy + size, path, part);
            size += part;
        }
    }
    tidy[size] = 0;
    return tidy;
}

const char *path_below(const char *path, const char *folder) {
    size_t size = strlen(folder);
    if (size == 0) return path;
    if (strncmp(path, folder, size) != 0) return NULL;
    return path[size] == '/' ? path + size + 1 : path[size] == 0 ? path + size : NULL;
}

uint64_t file_stamp(const struct stat *status) {
    uint64_t facts[] = {status->st_ino,          status->st_size,        status->st_mtim.tv_sec,
                        status->st_mtim.tv_nsec, status->st_ctim.tv_sec, status->st_ctim.tv_nsec};
    return hash_bytes(facts, sizeof facts);
}

bool paths_are_one(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_ino == second.st_ino &&
           first.st_dev == second.st_dev;
}

char *path_located(const char *location) {
    char *path = text_copy(location), *absolute = NULL;
    for (size_t size = strlen(path); size > 1 && path[size - 1] == '/';) path[--size] = 0;
    const char *name = path_last_name(path);
    if (!*name || text_equal(name, ".") || text_equal(name, "..")) {
        absolute = path_absolute(path);
    } else {
        char *parent = text_format("%.*s.", (int)(name - path), path), *resolved = path_absolute(parent);
        if (resolved) absolute = text_format("%s/%s", resolved[1] ? resolved : "", name);
        free(resolved);
        free(parent);
    }
    if (!absolute) return path;
    free(path);
    return absolute;
}

bool file_write_with_folders(const char *path, const void *data, size_t size, Error *error) {
    if (!folder_create_for(path, error)) return false;
    FILE *file = fopen(path, "wb");
    bool ok = file && fwrite(data, 1, size, file) == size;
    if (file && fclose(file) != 0) ok = false;
    return ok || error_set(error, "%s: cannot write: %s", path, strerror(errno));
}
