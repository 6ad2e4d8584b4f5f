#include "os/places.h"

#include "os/desktop/platform.h"
#include "os/files.h"
#include "os/windows/system.h"

enum { LONGEST_PATH = 32768 };

char *program_folder(void) {
    wchar_t *wide = mem_zeroed(LONGEST_PATH, sizeof *wide);
    GetModuleFileNameW(NULL, wide, LONGEST_PATH);
    char *given = engine_path("", wide), *program = path_absolute(given);
    if (program) *strrchr(program, '/') = 0;
    free(given);
    return program;
}

char *folder_address(const char *absolute) {
    char *address = text_copy(absolute);
    for (char *slash = address; (slash = strchr(slash, '/'));) *slash = '\\';
    return address;
}

/* Inside the folder that a variable of the environment names. NULL if there is no such variable. */
static char *below_variable(const char *variable, const char *name) {
    const char *value = getenv(variable);
    if (!value || !*value) return NULL;
    char *folder = path_from_user(value), *path = text_format("%s/%s", folder, name);
    free(folder);
    return path;
}

char *find_home_folder(void) { return below_variable("APPDATA", "rubble"); }

char *find_font(const char *file_name) {
    char *folders[] = {program_folder(), below_variable("WINDIR", ".")}, *found = NULL;
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        char *path = folders[i] && !found ? text_format("%s/fonts/%s", folders[i], file_name) : NULL;
        if (path) found = path_absolute(path);
        free(path);
        free(folders[i]);
    }
    return found;
}
