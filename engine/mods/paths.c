#include "mods/paths.h"

#include <ctype.h>

/* In the pattern, `?` is any byte, and one `*` any text. */
static bool fits(const char *name, const char *pattern) {
    size_t size = strlen(name), wanted = strlen(pattern);
    for (size_t i = 0; i < wanted; i++) {
        if (pattern[i] == '*') return size + 1 >= wanted && fits(name + size - (wanted - i - 1), pattern + i + 1);
        if (i == size || (pattern[i] != name[i] && pattern[i] != '?')) return false;
    }
    return size == wanted;
}

bool name_is_ignored(const char *name) {
    static const char *const LITTER[] = {".*",          "*~",
                                         "#*#",         "~$*",
                                         "*.swn",       "*.swo",
                                         "*.swp",       "*.swx",
                                         "*.bak",       "*.orig",
                                         "*.rej",       "*.tmp",
                                         "4913",        "*___jb_???___",
                                         "*.crswap",    "__MACOSX",
                                         "Thumbs.db",   "thumbs.db",
                                         "Desktop.ini", "desktop.ini",
                                         "Icon\r",      "*:Zone.Identifier"};
    if (strstr(name, "~RF") && text_ends_with(name, ".TMP")) return true; /* From Windows' ReplaceFile. */
    for (const char *at = name; (at = strstr(at, ".tmp.")); at++)
        if (isdigit((uint8_t)at[strlen(".tmp.")])) return true;
    for (size_t i = 0; i < COUNT_OF(LITTER); i++)
        if (fits(name, LITTER[i])) return true;
    return false;
}

bool path_is_ignored(const char *path) {
    char *parts = text_copy(path);
    bool ignored = false;
    for (char *slash; !ignored && (slash = strrchr(parts, '/')); *slash = 0) ignored = name_is_ignored(slash + 1);
    ignored = ignored || name_is_ignored(parts);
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

char *path_located(const char *location) {
    char *path = text_copy(location), *absolute = NULL;
    for (size_t size = strlen(path); size > 1 && path[size - 1] == '/';) path[--size] = 0;
    const char *name = path_last_name(path);
    if (!*name || text_equal(name, ".") || text_equal(name, "..")) {
        absolute = path_absolute(path);
    } else {
        char *parent = text_format("%.*s.", (int)(name - path), path), *resolved = path_absolute(parent);
        if (resolved) absolute = text_format("%s%s%s", resolved, text_ends_with(resolved, "/") ? "" : "/", name);
        free(resolved);
        free(parent);
    }
    if (!absolute) return path;
    free(path);
    return absolute;
}
