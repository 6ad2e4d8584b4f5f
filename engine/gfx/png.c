#include <SDL_image.h>

#include "gfx/renderer.h"
#include "os/files.h"

static size_t SDLCALL append(SDL_RWops *stream, const void *data, size_t size, size_t count) {
    bytes_put(stream->hidden.unknown.data1, data, size * count);
    return count;
}

bool surface_save_png(Surface surface, const char *path, Error *error) {
    Bytes png = {0};
    SDL_RWops stream = {.write = append, .hidden.unknown.data1 = &png};
    SDL_Surface *wrapped = SDL_CreateRGBSurfaceWithFormatFrom(surface.pixels, surface.width, surface.height, 32,
                                                              surface.pitch, SDL_PIXELFORMAT_ARGB8888);
    bool saved = wrapped && IMG_SavePNG_RW(wrapped, &stream, 0) == 0
                     ? file_replace(path, png.items, png.count, error)
                     : error_set(error, "%s: cannot make a PNG: %s", path, SDL_GetError());
    SDL_FreeSurface(wrapped);
    ARRAY_FREE(png);
    return saved;
}
