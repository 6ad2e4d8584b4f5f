/* Through libpng's long interface, as its short one changes the stored colours to suit their gamma. */
#include <png.h>

#include "gfx/formats/formats.h"

static void take_bytes(png_structp png, png_bytep out, size_t size) {
    Reader *file = png_get_io_ptr(png);
    reader_copy(file, out, size);
    if (file->failed) png_error(png, "it ends too soon");
}

static void fail(png_structp png, png_const_charp cause) {
    error_set(png_get_error_ptr(png), "the PNG is damaged or cut short (%s)", cause);
    png_longjmp(png, 1);
}

static void keep_quiet(png_structp png, png_const_charp warning) {
    (void)png;
    (void)warning;
}

static bool read_pixels(png_structp png, png_infop info, Image *image, Error *error) {
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_set_bgr(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (!image_allocate(image, error)) return false;
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < image->height; y++) png_read_row(png, (png_bytep)&image->pixels[y * image->width], NULL);
    return true;
}

static bool read_guarded(png_structp png, png_infop info, bool size_only, Image *image, Error *error) {
    if (setjmp(png_jmpbuf(png))) return false;
    /* Notes and colour profiles are passed over unread, however large or faulty. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_chunk_malloc_max(png, 0);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* Ours has the clearer message. */
    png_read_info(png, info);
    return image_set_size(image, png_get_image_width(png, info), png_get_image_height(png, info), error) &&
           (size_only || read_pixels(png, info, image, error));
}

bool read_png(Reader file, bool size_only, Image *image, Error *error) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, fail, keep_quiet);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &file, take_bytes);
    bool ok = info ? read_guarded(png, info, size_only, image, error) : error_set(error, "libpng cannot start");
    /* A size past the limit is the first thing to say, whatever else is wrong. */
    if (!ok && png_get_image_width(png, info) && png_get_image_height(png, info))
        image_set_size(&(Image){0}, png_get_image_width(png, info), png_get_image_height(png, info), error);
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}
