/* For Linux. */
#include "os/places.h"

#include <ctype.h>
#include <fontconfig/fontconfig.h>

#include "base/text.h"
#include "os/desktop/platform.h"
#include "os/files.h"

char *program_folder(void) {
    char *program = path_absolute("/proc/self/exe");
    if (program) *strrchr(program, '/') = 0;
    return program;
}

char *folder_address(const char *absolute) {
    Bytes address = {0};
    bytes_printf(&address, "file://");
    for (const char *next = absolute; *next; next++)
        bytes_printf(&address, isalnum((uint8_t)*next) || strchr("/-_.", *next) ? "%c" : "%%%02X", (uint8_t)*next);
    return (char *)bytes_text(&address);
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
