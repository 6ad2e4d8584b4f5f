/* For Linux. */
#include "os/places.h"

#include "base/text.h"
#include "os/files.h"

static char *data_at(const char *folder, const char *relative) {
    char *path = text_format("%s/%s", folder, relative), *mark = text_format("%s/scripts/lib", path);
    char *found = path_kind(mark) == PATH_FOLDER ? path_absolute(path) : NULL;
    free(path);
    free(mark);
    return found;
}

char *find_data_folder(void) {
    char *program = path_absolute("/proc/self/exe"), *found = NULL;
    if (program) {
        *strrchr(program, '/') = 0;
        found = data_at(program, "../share/rubble");
        if (!found) found = data_at(program, "..");
    }
    free(program);
    return found ? found : data_at(RUBBLE_SOURCE_DIR, ".");
}

/* Where SDL_GetPrefPath(NULL, "rubble") is. That call also creates the folder, which headless commands must not. */
char *find_home_folder(void) {
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    if (data && *data) return text_format("%s/rubble", data);
    return home && *home ? text_format("%s/.local/share/rubble", home) : NULL;
}

char *find_font(const char *file_name) {
    static const char *const FOLDERS[] = {"truetype/hack",
                                          "truetype/dejavu",
                                          "truetype/liberation",
                                          "truetype/noto",
                                          "truetype/droid",
                                          "opentype/noto",
                                          "TTF",
                                          "truetype",
                                          "hack",
                                          "source-foundry-hack-fonts",
                                          "dejavu",
                                          "dejavu-sans-mono-fonts",
                                          "liberation",
                                          "liberation-mono",
                                          "noto",
                                          "noto-cjk",
                                          "."};
    const char *const roots[][2] = {{"/usr", "share"}, {"/usr/local", "share"}, {getenv("HOME"), ".local/share"}};
    for (size_t root = 0; root < COUNT_OF(roots) && roots[root][0]; root++) {
        for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
            char *path = text_format("%s/%s/fonts/%s/%s", roots[root][0], roots[root][1], FOLDERS[i], file_name);
            if (path_kind(path) == PATH_FILE) return path;
            free(path);
        }
    }
    return NULL;
}
