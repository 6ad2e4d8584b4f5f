/* Images in use are shared by content, so a reload decodes only what changed. */
#include "gfx/image.h"

typedef struct {
    Image image;
    uint64_t file_hash;
    ImageSource source; /* Without its bytes. */
    int users;
} CachedImage;

static ARRAY(CachedImage *) cache;

static bool is_from(const CachedImage *cached, const ImageSource *source, uint64_t file_hash) {
    return cached->file_hash == file_hash && cached->source.size == source->size &&
           cached->source.has_transparent == source->has_transparent &&
           cached->source.transparent == source->transparent;
}

const Image *image_load(const ImageSource *source, uint64_t file_hash, Error *error) {
    ARRAY_EACH (cached, cache) {
        if (!is_from(*cached, source, file_hash)) continue;
        (*cached)->users++;
        return &(*cached)->image;
    }
    CachedImage fresh = {.file_hash = file_hash, .source = *source, .users = 1};
    fresh.source.bytes = NULL;
    if (!image_decode(source, &fresh.image, error)) return NULL;
    ARRAY_PUSH(cache, mem_copy(&fresh, sizeof fresh));
    return &ARRAY_LAST(cache)->image;
}

void image_release(const Image *image) {
    ARRAY_EACH (cached, cache) {
        if (&(*cached)->image != image) continue;
        if (--(*cached)->users) return;
        free((*cached)->image.pixels);
        free(*cached);
        *cached = cache.items[--cache.count];
        return;
    }
}
