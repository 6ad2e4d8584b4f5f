#include <png.h>

#include "base/memory.h"
#include "gfx/renderer.h"
#include "os/files.h"

bool surface_save_png(Surface surface, const char *path, Error *error) {
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = surface.width, .height = surface.height, .format = PNG_FORMAT_BGRA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *png = mem_resize(NULL, size, 1);
    bool saved = png_image_write_to_memory(&image, png, &size, false, surface.pixels, surface.pitch, NULL)
                     ? file_replace(path, png, size, error)
                     : error_set(error, "%s: cannot make a PNG: %s", path, image.message);
    free(png);
    return saved;
}
