#include "base/text.h"
#include "os/desktop/platform.h"
#include "os/files.h"
#include "os/places.h"

static char *data_at(const char *folder, const char *relative) {
    char *path = text_format("%s/%s", folder, relative), *mark = text_format("%s/scripts/lib", path);
    char *found = path_kind(mark) == PATH_FOLDER ? path_absolute(path) : NULL;
    free(path);
    free(mark);
    return found;
}

char *find_data_folder(void) {
    /* In an install, an unpacked zip, and a checkout. */
    static const char *const FROM_PROGRAM[] = {"../share/rubble", ".", ".."};
    char *program = program_folder(), *found = NULL;
    for (size_t i = 0; program && !found && i < COUNT_OF(FROM_PROGRAM); i++) found = data_at(program, FROM_PROGRAM[i]);
    free(program);
#ifdef RUBBLE_SOURCE_DIR
    if (!found) found = data_at(RUBBLE_SOURCE_DIR, ".");
#endif
    return found;
}
