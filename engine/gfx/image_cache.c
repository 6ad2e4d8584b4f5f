/* Images in use are shared by content, so a reload decodes only what changed. */
#include <string.h>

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
           cached->source.transparent == source->transparent && cached->source.frame_width == source->frame_width &&
           cached->source.frame_height == source->frame_height;
}

static void cut_into_frames(Image *image, int width, int height) {
    size_t strip_size = (size_t)image->width * height;
    uint32_t *end = image->pixels + (size_t)image->width * image->height;
    for (uint32_t *next = image->pixels; width < image->width && next < end; next += strip_size) {
        uint32_t *strip = mem_copy(next, strip_size * sizeof *strip);
        for (int left = 0; left < image->width; left += width)
            for (int y = 0; y < height; y++)
                memcpy(next + (size_t)left * height + (size_t)y * width, strip + (size_t)y * image->width + left,
                       width * sizeof *next);
        free(strip);
    }
    image->width = width;
    image->height = height;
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
    cut_into_frames(&fresh.image, source->frame_width ? source->frame_width : fresh.image.width,
                    source->frame_height ? source->frame_height : fresh.image.height);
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
