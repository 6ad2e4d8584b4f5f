/* A reader for each kind of image file, for image.c. Each fills in the size, and unless `size_only` the pixels, as
 * Colors. Any bytes are safe. Free the pixels whatever the result. */
#pragma once

#include "base/bytes.h"
#include "gfx/image.h"

bool read_png(Reader file, bool size_only, Image *image, Error *error);
bool read_jpeg(Reader file, bool size_only, Image *image, Error *error);
bool read_ppm(Reader file, bool size_only, Image *image, Error *error);

bool image_set_size(Image *image, uint32_t width, uint32_t height, Error *error); /* Within the limit. */
bool image_allocate(Image *image, Error *error);
