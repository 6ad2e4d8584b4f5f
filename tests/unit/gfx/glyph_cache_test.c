#include "testing.h"

#include "base/bytes.h"
#include "gfx/font/glyph_cache.h"
#include "os/files.h"

enum { LETTER_H = 3, BOX_EDGES = 4 };

TEST(the_cache_is_bounded_in_size_and_in_each_frame_and_stays_right) {
    Bytes file = {0};
    Error error;
    assert_true(file_read(in_tests("monkey/thing.ttf"), 1 << 16, &file, &error));
    GlyphCache cache = {0};
    for (int frame = 0; frame < 10; frame++) {
        glyph_cache_begin_frame(&cache);
        for (int asked = 0; asked <= GLYPH_CACHE_MAX_NEW;) {
            Typeface *typeface = typeface_open(file.items, file.count, &error);
            for (uint8_t rows = 10; rows < 210; rows++) {
                const CachedGlyph *glyph = glyph_cache_get(&cache, typeface, LETTER_H, rows);
                assert_int_equal(glyph != NULL, asked++ < GLYPH_CACHE_MAX_NEW);
                if (!glyph) continue;
                assert_int_equal(glyph->count, BOX_EDGES);
                assert_near(cache.curves.items[glyph->first].x[0], 0.25, 0.01);
                assert_ptr_equal(glyph_cache_get(&cache, typeface, LETTER_H, rows), glyph);
            }
            typeface_close(typeface);
        }
        assert_in_range(cache.curves.count, 1, BOX_EDGES * GLYPH_CACHE_MAX_GLYPHS);
    }
    glyph_cache_free(&cache);
    ARRAY_FREE(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cache_is_bounded_in_size_and_in_each_frame_and_stays_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
