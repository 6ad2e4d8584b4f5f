#include "os/temporaries.h"

#include <limits.h>

#include "base/text.h"
#include "os/files.h"

char *temporary_for(const char *target) { return text_format("%s.%ld.tmp", target, process_number()); }

static bool is_abandoned_temporary(const char *name, const char *target_name) {
    if (!text_starts_with(name, target_name) || name[strlen(target_name)] != '.') return false;
    char *end = NULL;
    long writer = strtol(name + strlen(target_name) + 1, &end, 10);
    return writer > 0 && writer < INT_MAX && text_equal(end, ".tmp") && process_is_gone(writer);
}

void file_sweep(const char *path) {
    const char *slash = strrchr(path, '/');
    char *folder = slash ? mem_copy(path, slash + 1 - path) : text_copy("./");
    Listing *listing = listing_open(folder, &(Error){0});
    for (const char *name; (name = listing_next(listing));) {
        if (!is_abandoned_temporary(name, slash ? slash + 1 : path)) continue;
        char *litter = text_format("%s%s", folder, name);
        path_remove(litter);
        free(litter);
    }
    listing_close(listing);
    free(folder);
}
