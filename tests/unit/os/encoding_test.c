#include "base/random.h"
#include "base/text.h"
#include "os/encoding.h"
#include "testing.h"

static void assert_decodes(const char *data, size_t size, const char *expected, bool whole) {
    Bytes text = {0};
    assert_int_equal(text_decode((const uint8_t *)data, size, &text), whole);
    assert_string_equal(bytes_text(&text), expected);
    ARRAY_FREE(text);
}

TEST(utf16_in_either_order_becomes_utf8_and_damage_is_marked) {
    assert_decodes("x\xe9", 2, "x\xe9", true);
    assert_decodes("\xff\xfex\0\x3d\xd8\x80\xde", 8, "\xef\xbb\xbfx\xf0\x9f\x9a\x80", true);
    assert_decodes("\0x\0\xe9", 4, "x\xc3\xa9", true);
    assert_decodes("x\0\x3d\xd8y\0\x3d\xd8", 8, "x\xef\xbf\xbdy\xef\xbf\xbd", false);
    assert_decodes("\xfe\xff\xd8\x3d\xde\x80\x65\xe5", 8, "\xef\xbb\xbf🚀日", true);
    assert_decodes("x\0\x80\xde\r\0\n\0", 8, "x\xef\xbf\xbd\r\n", false);
    assert_decodes("x\0\xfd\xff", 4, "x\xef\xbf\xbd", true);
    assert_decodes("x\0y", 3, "x", false);
}

TEST(any_utf16_becomes_sound_utf8) {
    Rng random = rng_seeded(1);
    Bytes text = {0};
    for (int round = 0; round < 2000; round++) {
        uint16_t units[12] = {'x'};
        for (size_t i = 1; i < COUNT_OF(units); i++) units[i] = (uint16_t)(0xd000 + rng_up_to(&random, 0x1800));
        text_decode((const uint8_t *)units, 2 + rng_up_to(&random, sizeof units - 2), &text);
        for (const char *next = bytes_text(&text), *end = next + text.count; next < end;) {
            const char *start = next;
            assert_true(utf8_next(&next, end) != UTF8_REPLACEMENT || next - start == 3);
        }
    }
    ARRAY_FREE(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf16_in_either_order_becomes_utf8_and_damage_is_marked),
        cmocka_unit_test(any_utf16_becomes_sound_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
