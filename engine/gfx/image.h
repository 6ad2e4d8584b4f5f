/* Pictures from the bytes of PNG, JPEG and PPM files. Errors give the cause; the caller adds the file's name. */
#pragma once

#include "base/error.h"
#include "gfx/types.h"

enum { IMAGE_MAX_SIDE = 8192 };

typedef struct {
    const uint8_t *bytes;
    size_t size;
    bool has_transparent;
    Color transparent;             /* Its alpha is ignored. */
    int frame_width, frame_height; /* For image_load. Each divides that side, or is 0 for all of it. */
} ImageSource;

/* Reads only the header. On success the size is within the limit, and `image` has no pixels. */
bool image_measure(const ImageSource *source, Image *image, Error *error);
bool image_decode(const ImageSource *source, Image *image, Error *error); /* Release the pixels with free. */
/* Decodes it, unless an equal one is in use, and gives its first frame. NULL on failure. Main thread only. */
const Image *image_load(const ImageSource *source, uint64_t file_hash, Error *error);
void image_release(const Image *image); /* Accepts NULL. */
/* Frames lie one after another, each an image of its own, so that none can bleed into the next. They count from 0. */
static inline Image image_frame(const Image *first, int frame) {
    return (Image){first->width, first->height, first->pixels + (size_t)frame * first->width * first->height};
}

/* A byte for each pixel: 1 where it is at least half opaque. Release with free. */
uint8_t *image_solid(const Image *image);
/* Finds the outermost solid pixel in `most` directions from the middle, which is the origin. Returns how many it found,
 * with their places and their colours, made opaque. */
int image_trace(const Image *image, Vec2 *points, Color *colors, int most);
