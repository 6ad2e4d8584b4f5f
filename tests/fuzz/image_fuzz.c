/* Any bytes as an image. Samples: the PNG and PPM files in mods/, and any JPEG. */
#include "fuzz.h"
#include "gfx/image.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { MOST_PIXELS = 1 << 16 }; /* Larger ones are only slower. */
    ImageSource source = {.bytes = data, .size = size};
    Image stated, image;
    Error error;
    if (!image_measure(&source, &stated, &error) || stated.width * stated.height > MOST_PIXELS) return 0;
    if (!image_decode(&source, &image, &error)) return 0;
    REQUIRE(image.width == stated.width && image.height == stated.height);
    free(image.pixels);
    return 0;
}
