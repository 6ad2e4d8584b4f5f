#include "testing.h"

#include <SDL_image.h>

#include "base/bytes.h"
#include "base/random.h"
#include "gfx/image.h"

#define SOURCE(literal) ((ImageSource){.bytes = (const uint8_t *)(literal), .size = sizeof(literal) - 1})

static Image decoded(ImageSource source) {
    Image image;
    Error error;
    if (!image_decode(&source, &image, &error)) fail_msg("%s", error.text);
    return image;
}

static void assert_pixels(ImageSource source, uint32_t left, uint32_t right) {
    Image image = decoded(source);
    assert_int_equal(image.width, 2);
    assert_int_equal(image.height, 1);
    assert_int_equal(image.pixels[0], left);
    assert_int_equal(image.pixels[1], right);
    free(image.pixels);
}

static void assert_refused(ImageSource source, const char *cause) {
    Image image;
    Error error;
    assert_false(image_decode(&source, &image, &error));
    assert_contains(error.text, cause);
}

/* Frees the surface. The bytes last until the next call. */
static ImageSource png_of(SDL_Surface *surface) {
    static uint8_t bytes[8192];
    SDL_RWops *stream = SDL_RWFromMem(bytes, sizeof bytes);
    assert_int_equal(IMG_SavePNG_RW(surface, stream, 0), 0);
    ImageSource source = {.bytes = bytes, .size = (size_t)SDL_RWtell(stream)};
    SDL_RWclose(stream);
    SDL_FreeSurface(surface);
    return source;
}

static ImageSource png_of_pair(Color left, Color right) {
    Color pixels[] = {left, right};
    return png_of(SDL_CreateRGBSurfaceWithFormatFrom(pixels, 2, 1, 32, sizeof pixels, SDL_PIXELFORMAT_ARGB8888));
}

TEST(a_ppm_loads_however_it_was_written) {
    const ImageSource sources[] = {
        SOURCE("P3 2 1 255 10 13 32 35 255 0"),
        SOURCE("P3\n# made today\n2 1# size\n#\n255\n10 13 32 # first\n35 255 0\n"),
        SOURCE("\xef\xbb\xbfP3\r\n# note\r\n2 1\r\n255\r\n10 13 32\r\n35 255 0\r\n"),
        SOURCE("P6 2 1 255\n\n\r #\xff\0"),
        SOURCE("P6 2 1 255\r\n\r #\xff\0"),
        SOURCE("P6\r\n# note\r\n2 1\r\n255\r\n\n\r #\xff\0"),
        SOURCE("P6 2 1 255\n\n\r #\xff\0 and more"),
    };
    for (size_t i = 0; i < COUNT_OF(sources); i++) assert_pixels(sources[i], 0xff0a0d20, 0xff23ff00);
    assert_pixels(SOURCE("P3 2 1 15 15 0 0 0 5 0"), 0xffff0000, 0xff005500);
    assert_pixels(SOURCE("P3 2 1 1000 1000, 0, 0, 0, 200, 0"), 0xffff0000, 0xff003300);
    assert_pixels(SOURCE("P6 2 1 65535\n\xff\xff\0\0\0\0\0\0\x33\x33\0\0"), 0xffff0000, 0xff003300);
}

TEST(a_png_is_premultiplied) { assert_pixels(png_of_pair(0xff123456, 0x80ff8000), 0xff123456, 0x80804000); }

TEST(a_palette_keeps_its_transparency) {
    uint8_t indices[4] = {0, 1};
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(indices, 2, 1, 8, 4, SDL_PIXELFORMAT_INDEX8);
    SDL_SetPaletteColors(surface->format->palette, (SDL_Color[]){{9, 9, 9, 0}, {1, 2, 3, 255}}, 0, 2);
    assert_pixels(png_of(surface), 0, 0xff010203);
}

TEST(the_transparent_colour_is_see_through) {
    ImageSource source = SOURCE("P3 2 1 255 0 0 0 0 0 1");
    assert_pixels(source, COLOR_BLACK, 0xff000001);
    source.has_transparent = true;
    source.transparent = COLOR_BLACK;
    assert_pixels(source, 0, 0xff000001);
}

TEST(errors_give_the_cause) {
    assert_refused(SOURCE(""), "empty");
    assert_refused(SOURCE("GIF89a"), "is not a PNG, a JPEG or a PPM");
    assert_refused(SOURCE("\xff\xd8\xff\xe0"), "the JPEG is damaged");
    assert_refused(SOURCE("P6 1 1 65535 abcde"), "cut short");
    assert_refused(SOURCE("P6 2 -1 255 "), "should begin with a width");
    assert_refused(SOURCE("P6 0 1 255 "), "no pixels");
    assert_refused(SOURCE("P6 8192 8192 255 abc"), "cut short");
    assert_refused(SOURCE("P3 2 1 255 100 100 100 100 100"), "damaged or cut short");
    assert_refused(SOURCE("P3 1 1 255 1 x 1"), "damaged or cut short");
    assert_refused(SOURCE("P6 20000 20000 255 "), "20000 by 20000 pixels, and the limit is 8192");
    assert_refused(SOURCE("P6 1 18446744073709551617 255 abc"), "the limit is 8192");
    assert_refused(SOURCE("\x89PNG\r\n\x1a\n"), "the PNG is damaged or cut short");
    ImageSource cut = png_of_pair(1, 2);
    cut.size -= 24;
    assert_refused(cut, "the PNG is damaged or cut short");
}

TEST(damaged_files_load_at_their_stated_size_or_are_refused) {
    const ImageSource sources[] = {png_of_pair(1, 2), SOURCE("P3\n#a\n2 1 255 1 2 3 4 5 6"),
                                   SOURCE("P6 2 1 9\nabcdef")};
    Rng rng = rng_seeded(1);
    int loaded = 0;
    for (int round = 0; round < 3000; round++) {
        ImageSource source = sources[round < 100 ? 0 : 1 + round % 2];
        if (rng_up_to(&rng, 1)) source.size = 1 + rng_up_to(&rng, source.size - 1);
        uint8_t *bytes = memcpy(mem_resize(NULL, source.size, 1), source.bytes, source.size);
        bytes[rng_up_to(&rng, source.size - 1)] = (uint8_t) "019 #\n\r\xff"[rng_up_to(&rng, 8)];
        source.bytes = bytes;
        Image size, image;
        Error error;
        if (image_decode(&source, &image, &error)) {
            assert_true(image_measure(&source, &size, &error));
            assert_true(size.width == image.width && size.height == image.height);
            free(image.pixels);
            loaded++;
        }
        free(bytes);
    }
    assert_in_range(loaded, 100, 2900);
}

TEST(half_opaque_is_solid) {
    Image image = decoded(png_of_pair(0x7fffffff, 0x80000000));
    uint8_t *solid = image_solid(&image);
    assert_memory_equal(solid, "\0\1", 2);
    free(solid);
    free(image.pixels);
}

TEST(tracing_finds_the_rim_and_its_colour) {
    static uint32_t pixels[40][40];
    Image image = {40, 40, pixels[0]};
    Vec2 points[12];
    Color colors[12];
    assert_int_equal(image_trace(&image, points, colors, 12), 0);
    for (int y = 0; y < 40; y++)
        for (int x = 0; x < 40; x++) pixels[y][x] = hypot(x - 19.5, y - 19.5) < 15 ? 0x80800000 : 0;
    assert_int_equal(image_trace(&image, points, colors, 12), 12);
    for (int i = 0; i < 12; i++) {
        assert_near(vec2_length(points[i]), 15, 1);
        assert_int_equal(colors[i], 0xffff0000);
    }
}

TEST(an_image_is_decoded_once_and_dropped_with_its_last_user) {
    static const uint8_t FILE_BYTES[] = "P3 1 1 255 0 0 0";
    ImageSource plain = {.bytes = FILE_BYTES, .size = sizeof FILE_BYTES - 1}, keyed = plain;
    keyed.has_transparent = true;
    Error why;
    const Image *first = image_load(&plain, 1, &why), *again = image_load(&plain, 1, &why);
    const Image *edited = image_load(&plain, 2, &why), *clear = image_load(&keyed, 1, &why);
    assert_ptr_equal(again, first);
    assert_ptr_not_equal(edited, first);
    assert_int_equal(clear->pixels[0], 0);
    image_release(first);
    image_release(edited);
    image_release(clear);
    assert_int_equal(again->pixels[0], COLOR_BLACK);
    again->pixels[0] = 1; /* A mark that only decoding again wipes. */
    image_release(again);
    first = image_load(&plain, 1, &why);
    assert_int_equal(first->pixels[0], COLOR_BLACK);
    image_release(first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_is_decoded_once_and_dropped_with_its_last_user),
        cmocka_unit_test(a_ppm_loads_however_it_was_written),
        cmocka_unit_test(a_png_is_premultiplied),
        cmocka_unit_test(a_palette_keeps_its_transparency),
        cmocka_unit_test(the_transparent_colour_is_see_through),
        cmocka_unit_test(errors_give_the_cause),
        cmocka_unit_test(damaged_files_load_at_their_stated_size_or_are_refused),
        cmocka_unit_test(half_opaque_is_solid),
        cmocka_unit_test(tracing_finds_the_rim_and_its_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
