/* As page/engine/types.ts has them. */
#include "os/places.h"

#include "base/text.h"
#include "os/files.h"

char *find_data_folder(void) { return text_copy("/data"); }
char *find_home_folder(void) { return text_copy("/home"); }

char *find_font(const char *file_name) {
    char *path = text_format("/data/assets/fonts/%s", file_name), *found = path_absolute(path);
    free(path);
    return found;
}
