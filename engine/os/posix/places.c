/* For Linux. */
#include "os/places.h"

#include <fontconfig/fontconfig.h>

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
    if (data && *data == '/') return text_format("%s/rubble", data); /* The standard has a relative one ignored. */
    return home && *home ? text_format("%s/.local/share/rubble", home) : NULL;
}

char *find_font(const char *file_name) {
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (!config) return NULL;
    const FcFontSet *fonts = FcConfigGetFonts(config, FcSetSystem);
    char *found = NULL;
    for (int i = 0; fonts && i < fonts->nfont && !found; i++) {
        FcChar8 *path = NULL;
        FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &path);
        const char *slash = path ? strrchr((const char *)path, '/') : NULL;
        if (slash && text_equal(slash + 1, file_name)) found = text_copy((const char *)path);
    }
    FcConfigDestroy(config);
    return found;
}
