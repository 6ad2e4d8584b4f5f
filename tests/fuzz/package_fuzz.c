/* Any bytes as a zip. Samples: what `rubble pack` and other zip tools write. */
#include <unistd.h>

#include "fuzz.h"
#include "mods/paths.h"
#include "mods/version.h"

static char path[] = "/tmp/rubble-fuzz-XXXXXX";

static void remove_file(void) { unlink(path); }

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static int file = -1;
    if (file < 0) {
        file = mkstemp(path);
        atexit(remove_file);
    }
    REQUIRE(ftruncate(file, (off_t)size) == 0 && pwrite(file, data, size, 0) == (ssize_t)size);
    Error error;
    Mod *mod = mod_open(path, NULL, &error);
    if (!mod) return 0;
    REQUIRE(mod_id_is_valid(mod->manifest.id));
    for (size_t i = 0; i < mod->file_count; i++) {
        const ModFile *inner = &mod->files[i];
        char *tidy = path_tidied(inner->path); /* Installing trusts these paths. */
        REQUIRE(tidy && *tidy && text_equal(tidy, inner->path));
        REQUIRE(mod_file(mod, tidy, &error) == inner && inner->data[inner->size] == 0);
        free(tidy);
    }
    mod_release(mod);
    return 0;
}
