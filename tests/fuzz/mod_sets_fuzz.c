/* Any bytes as the mods inside a replay. Sample: tests/fixtures/mod_sets_v1.bin. */
#include "fuzz.h"
#include "mods/mod_set.h"

static void require_same(const Mod *a, const Mod *b) {
    REQUIRE(text_equal(a->manifest.id, b->manifest.id) && a->file_count == b->file_count);
    for (size_t i = 0; i < a->file_count; i++) {
        const ModFile *file = &a->files[i], *other = &b->files[i];
        REQUIRE(text_equal(file->path, other->path) && file->size == other->size);
        REQUIRE(memcmp(file->data, other->data, file->size) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Reader in = reader_of(data, size);
    ModSets sets = {0}, again = {0};
    Error error;
    if (!mod_sets_restore(&in, &sets, &error)) return 0;
    Bytes saved = {0};
    mod_sets_save(&sets, NULL, NULL, &saved);
    in = reader_of(saved.items, saved.count);
    REQUIRE(mod_sets_restore(&in, &again, &error) && again.count == sets.count);
    for (size_t i = 0; i < sets.count; i++) {
        int last = (int)sets.items[i]->mods.count - 1;
        REQUIRE(again.items[i]->mods.count == sets.items[i]->mods.count);
        for (int j = 0; j <= last; j++) require_same(sets.items[i]->mods.items[j], again.items[i]->mods.items[j]);
        REQUIRE(mod_set_depends(sets.items[i], last, 1) == mod_set_depends(again.items[i], last, 1));
        mod_set_release(sets.items[i]);
        mod_set_release(again.items[i]);
    }
    ARRAY_FREE(sets);
    ARRAY_FREE(again);
    ARRAY_FREE(saved);
    return 0;
}
