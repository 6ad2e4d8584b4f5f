#include "gfx/image.h"

#include "base/maths.h"
#include "gfx/formats/formats.h"

bool image_set_size(Image *image, uint32_t width, uint32_t height, Error *error) {
    if (!width || !height) return error_set(error, "it has no pixels");
    if (width > IMAGE_MAX_SIDE || height > IMAGE_MAX_SIDE)
        return error_set(error, "it is %u by %u pixels, and the limit is %d a side", width, height, IMAGE_MAX_SIDE);
    *image = (Image){(int)width, (int)height, NULL};
    return true;
}

/* A tiny damaged file may claim the largest size, so a failure here must not end the program. */
bool image_allocate(Image *image, Error *error) {
    image->pixels = calloc((size_t)image->width * image->height, sizeof *image->pixels);
    return image->pixels || error_set(error, "there is no memory for its %d by %d pixels", image->width, image->height);
}

static bool begins(const ImageSource *source, const char *start) {
    return source->size >= strlen(start) && !memcmp(source->bytes, start, strlen(start));
}

/* By its content, since files are often named wrongly. */
static bool read_image(const ImageSource *source, bool size_only, Image *image, Error *error) {
    Reader file = reader_of(source->bytes, source->size);
    *image = (Image){0};
    if (begins(source, "\x89PNG")) return read_png(file, size_only, image, error);
    if (begins(source, "\xff\xd8")) return read_jpeg(file, size_only, image, error);
    if (begins(source, "P3") || begins(source, "P6") || begins(source, "\xef\xbb\xbfP3") ||
        begins(source, "\xef\xbb\xbfP6"))
        return read_ppm(file, size_only, image, error);
    if (!source->size) return error_set(error, "the file is empty");
    return error_set(error, "it is not a PNG, a JPEG or a PPM, whatever its name; save it as one of those");
}

bool image_measure(const ImageSource *source, Image *image, Error *error) {
    return read_image(source, true, image, error);
}

bool image_decode(const ImageSource *source, Image *image, Error *error) {
    if (!read_image(source, false, image, error)) {
        free(image->pixels);
        image->pixels = NULL;
        return false;
    }
    for (uint32_t *pixel = image->pixels; pixel < image->pixels + (size_t)image->width * image->height; pixel++) {
        if (source->has_transparent && !((*pixel ^ source->transparent) & 0xffffff)) *pixel = 0;
        else if (*pixel >> 24 != 255) *pixel = color_premultiplied(*pixel);
    }
    return true;
}

static bool is_solid(uint32_t pixel) { return pixel >> 24 >= 128; }

uint8_t *image_solid(const Image *image) {
    size_t count = (size_t)image->width * image->height;
    uint8_t *solid = mem_resize(NULL, count, 1);
    for (size_t i = 0; i < count; i++) solid[i] = is_solid(image->pixels[i]);
    return solid;
}

static Color made_opaque(uint32_t pixel) {
    Color color = COLOR_BLACK;
    for (int shift = 0; shift < 24; shift += 8) color |= (pixel >> shift & 255) * 255 / (pixel >> 24) << shift;
    return color;
}

int image_trace(const Image *image, Vec2 *points, Color *colors, int most) {
    enum { STEPS = 128 };
    Vec2 middle = {image->width / 2.0, image->height / 2.0};
    int count = 0;
    for (int direction = 0; direction < most; direction++) {
        Vec2 turn = exact_turn(TAU * direction / most), reach = {turn.x * middle.x, turn.y * middle.y};
        for (int step = STEPS; step > 0; step--) {
            Vec2 point = vec2_scale(reach, sqrt(2) * step / STEPS);
            int x = (int)floor(middle.x + point.x), y = (int)floor(middle.y + point.y);
            if (x < 0 || y < 0 || x >= image->width || y >= image->height) continue;
            uint32_t pixel = image->pixels[y * image->width + x];
            if (!is_solid(pixel)) continue;
            points[count] = point;
            colors[count++] = made_opaque(pixel);
            break;
        }
    }
    return count;
}
