#include <stdio.h>

#include "base/bytes.h"
#include "base/error.h"
#include "base/maths.h"
#include "base/names.h"
#include "base/random.h"
#include "testing.h"

static void assert_within_ulps(double actual, double expected, double ulps) {
    assert_near(actual, expected, ulps * (nextafter(fabs(expected), INFINITY) - fabs(expected)));
}

TEST(a_turn_is_within_a_few_ulps_of_the_c_library) {
    volatile double half_turn = PI; /* Or the compiler would work out the sine itself. */
    if (sin(half_turn) != 0x1.1a62633145c07p-53) skip_because("this C library's sine is too rough to judge by");
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 50000; i++) {
        double x = ldexp(rng_between(&rng, -1, 1), i % 40 - 20);
        assert_within_ulps(exact_turn(x).x, cos(x), 3);
        assert_within_ulps(exact_turn(x).y, sin(x), 3);
    }
}

TEST(maths_is_within_a_few_ulps_of_the_c_library) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 50000; i++) {
        double x = ldexp(rng_between(&rng, -1, 1), i % 40 - 20), y = ldexp(rng_between(&rng, -1, 1), i % 7);
        assert_within_ulps(exact_atan2(y, x), atan2(y, x), 4);
        assert_within_ulps(exact_exp(y * 11), exp(y * 11), 3);
        assert_within_ulps(exact_log(fabs(x)), log(fabs(x)), 4);
    }
}

TEST(maths_handles_its_special_values) {
    assert_true(exact_turn(0).x == 1 && exact_turn(0).y == 0 && exact_exp(0) == 1 && exact_log(1) == 0);
    assert_true(isnan(exact_turn(INFINITY).x) && isnan(exact_log(-1)) && isnan(exact_exp(NAN)));
    assert_true(exact_exp(1000) == INFINITY && exact_exp(-1000) == 0 && exact_log(0) == -INFINITY);
    assert_true(exact_atan2(0, 0) == 0 && exact_atan2(0, -1) == PI && exact_atan2(-1, 0) == -PI / 2);
    assert_near(vec2_length(exact_turn(1e300)), 1, 1e-15);
}

/* Saves and replays depend on every bit of these. */
TEST(maths_random_numbers_and_hashes_never_change) {
    Rng rng = {0};
    assert_int_equal(rng_next(&rng), 0xe220a8397b1dcdaf); /* SplitMix64's published first output. */
    Bytes results = {0};
    for (int i = 0; i < 1000; i++) {
        double x = rng_between(&rng, -30, 30);
        double values[] = {exact_turn(x).x, exact_turn(x * 1e6).y, exact_atan2(x, i - 500), exact_exp(x),
                           exact_log(x * x)};
        bytes_put(&results, values, sizeof values);
    }
    assert_int_equal(hash_bytes("", 0), 0xe220a8397b1dcdaf);
    assert_int_equal(hash_bytes("rubble", 6), 0xd86aa2a1c6818f1);
    assert_int_equal(hash_bytes(results.items, results.count), 0x5bee58bd28097358);
    ARRAY_FREE(results);
}

TEST(the_hash_sees_every_bit_and_the_length) {
    uint8_t data[77] = {0};
    uint64_t original = hash_bytes(data, sizeof data);
    for (size_t bit = 0; bit < 8 * sizeof data; bit++) {
        data[bit / 8] = 1 << bit % 8;
        assert_int_not_equal(hash_bytes(data, sizeof data), original);
        data[bit / 8] = 0;
        assert_int_not_equal(hash_bytes(data, bit / 8), original);
    }
}

TEST(random_whole_numbers_are_even_and_in_range) {
    Rng rng = rng_seeded(2);
    int counts[8] = {0};
    for (int i = 0; i < 50000; i++) counts[rng_up_to(&rng, 4) % 8]++;
    for (int i = 0; i < 8; i++) assert_near(counts[i], i <= 4 ? 10000 : 0, i <= 4 ? 400 : 0);
}

static bool reads_back(Reader reader) {
    bool same = reader_varint(&reader) == UINT64_MAX && reader_below(&reader, 301) == 300 &&
                text_equal(reader_string(&reader), "név") && reader_finite(&reader) == -2.5 && reader_u32(&reader) == 7;
    return same && !reader.failed && !reader.left;
}

TEST(a_reader_gives_back_what_was_written_and_fails_when_it_is_cut) {
    Bytes bytes = {0};
    bytes_put_varint(&bytes, UINT64_MAX);
    bytes_put_varint(&bytes, 300);
    bytes_put_string(&bytes, "név");
    bytes_put_f64(&bytes, -2.5);
    bytes_put_u32(&bytes, 7);
    for (size_t size = 0; size <= bytes.count; size++)
        assert_int_equal(reads_back(reader_of(bytes.items, size)), size == bytes.count);
    ARRAY_FREE(bytes);
}

TEST(a_reader_refuses_what_cannot_be_right) {
    double infinite = INFINITY;
    Reader readers[] = {reader_of("\5abcd", 5),  reader_of("\2ab", 3),
                        reader_of("\3a\0", 4),   reader_of("\11", 1),
                        reader_of(&infinite, 8), reader_of("\200\200\200\200\200\200\200\200\200\200\1", 11)};
    assert_int_equal(reader_count(&readers[0]), 0);
    assert_string_equal(reader_string(&readers[1]), "");
    assert_string_equal(reader_string(&readers[2]), "");
    assert_int_equal(reader_below(&readers[3], 9), 0);
    assert_near(reader_finite(&readers[4]), 0, 0);
    assert_int_equal(reader_varint(&readers[5]), 0);
    for (size_t i = 0; i < COUNT_OF(readers); i++) assert_true(readers[i].failed);
}

TEST(names_keep_their_numbers_as_the_table_grows) {
    Names names = {0};
    assert_int_equal(names_find(&names, "0"), NAME_NONE);
    for (int i = 0; i < 2000; i++) {
        char text[16];
        snprintf(text, sizeof text, "%d", i % 1000);
        assert_int_equal(names_add(&names, text), i % 1000);
    }
    assert_string_equal(names_text(&names, names_find(&names, "731")), "731");
    names_free(&names);
}

TEST(suggestions_offer_only_a_near_name) {
    static const char *const RIGHT[] = {"x", "vx", "vy", "angle", "base:rock", "extra:rock"};
    static const char *const CASES[][2] = {
        {"xv", "vx"}, {"ANGEL", "angle"}, {"extra:rok", "extra:rock"}, {"speed", ""}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Suggestion suggestion = {.wrong = CASES[i][0]};
        for (size_t j = 0; j < COUNT_OF(RIGHT); j++) suggestion_offer(&suggestion, RIGHT[j]);
        assert_string_equal(suggestion.best, CASES[i][1]);
        if (i == 0) assert_string_equal(suggestion_text(&suggestion), "; did you mean 'vx'?");
    }
}

TEST(text_is_made_safe_to_show) {
    char *shown = text_printable("é\x1b[2J\n\xff\xc0\x80\xc2\x9b\xe2\x82");
    assert_string_equal(shown, "é\\x1b[2J\\x0a\\xff\\xc0\\x80\\u{9b}\\xe2\\x82");
    free(shown);
    Bytes json = {0};
    bytes_put_json(&json, "\"é\\\n\xff");
    assert_string_equal(bytes_text(&json), "\"\\\"é\\\\\\u000a\\ufffd\"");
    ARRAY_FREE(json);
}

TEST(an_error_splits_into_place_and_cause) {
    Error error;
    assert_false(error_set(&error, "no %s", "luck"));
    error_set(&error, "mod/init.lua:14: %s", error.text);
    ErrorParts parts = error_parts(error.text);
    assert_string_equal(parts.file, "mod/init.lua");
    assert_int_equal(parts.line, 14);
    assert_string_equal(parts.cause, "no luck");
    assert_string_equal(error_parts("scores: too long").file, "");
}

TEST(joined_text_is_cut_to_fit_and_order_ignores_case) {
    char buffer[6];
    assert_string_equal(TEXT_JOIN(buffer, sizeof buffer, "a", "", "bc"), "abc");
    assert_string_equal(TEXT_JOIN(buffer, sizeof buffer, "abc", "def", "ghi"), "abcde");
    assert_true(text_alike("Init.LUA", "init.lua") && !text_alike("init", "init.lua"));
    assert_true(text_order_any_case("a", "B") < 0 && text_order_any_case("ab", "A") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maths_is_within_a_few_ulps_of_the_c_library),
        cmocka_unit_test(a_turn_is_within_a_few_ulps_of_the_c_library),
        cmocka_unit_test(maths_handles_its_special_values),
        cmocka_unit_test(maths_random_numbers_and_hashes_never_change),
        cmocka_unit_test(the_hash_sees_every_bit_and_the_length),
        cmocka_unit_test(random_whole_numbers_are_even_and_in_range),
        cmocka_unit_test(a_reader_gives_back_what_was_written_and_fails_when_it_is_cut),
        cmocka_unit_test(a_reader_refuses_what_cannot_be_right),
        cmocka_unit_test(names_keep_their_numbers_as_the_table_grows),
        cmocka_unit_test(suggestions_offer_only_a_near_name),
        cmocka_unit_test(text_is_made_safe_to_show),
        cmocka_unit_test(an_error_splits_into_place_and_cause),
        cmocka_unit_test(joined_text_is_cut_to_fit_and_order_ignores_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
