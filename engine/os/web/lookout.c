/* Every file is the page's own, and it counts their changes. */
#include "os/lookout.h"

#include <emscripten.h>

#include "base/memory.h"

// clang-format off
EM_JS(unsigned, page_file_changes, (void), { return Module["host"].fileChanges(); })
// clang-format on

struct Lookout {
    unsigned changes;
};

Lookout *lookout_create(bool (*is_ignored)(const char *name)) {
    (void)is_ignored;
    Lookout *lookout = NEW(Lookout);
    lookout->changes = page_file_changes();
    return lookout;
}

void lookout_destroy(Lookout *lookout) { free(lookout); }

void lookout_add(Lookout *lookout, const char *folder, bool is_top) {
    (void)lookout;
    (void)folder;
    (void)is_top;
}

News lookout_take_news(Lookout *lookout) {
    unsigned before = lookout->changes;
    lookout->changes = page_file_changes();
    return lookout->changes == before ? NEWS_NONE : NEWS_POSSIBLE;
}
