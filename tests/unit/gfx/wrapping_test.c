/* Text that wraps. */
#include "testing.h"

#include "base/bytes.h"
#include "gfx/font/layout.h"
#include "sheet.h"

/* With a newline wherever a line ends. It lasts until the next call. */
static const char *broken(const char *text, TextStyle style) {
    static Bytes out;
    out.count = 0;
    Lines lines = lines_of(text, strlen(text), &style);
    for (LineCursor line; lines_step(&lines, &line);) {
        bytes_put(&out, line.next, (size_t)(line.end - line.next));
        if (lines.next) bytes_put_u8(&out, '\n');
    }
    return bytes_text(&out);
}

static const char *in_cells(const char *text, double cells) {
    return broken(text, (TextStyle){.size = 10, .font = FONT_MONO, .wrap_at = cells * 10 * TEXT_MONO_ADVANCE});
}

TEST(lines_break_at_spaces_which_are_dropped) {
    assert_string_equal(in_cells("one two three", 7), "one two\nthree");
    assert_string_equal(in_cells("one two three", 6.9), "one\ntwo\nthree");
    assert_string_equal(in_cells("one    \t two", 5), "one\ntwo");
    assert_string_equal(in_cells("one      ", 5), "one");
    assert_string_equal(in_cells("one ", 5), "one ");
    assert_string_equal(in_cells("a 10\u00a0km", 6), "a\n10\u00a0km");
    assert_string_equal(in_cells("tele\u200bport", 6), "tele\nport");
}

TEST(newlines_and_indents_are_kept) {
    assert_string_equal(in_cells("a\n\n  b c d\n", 5), "a\n\n  b c\nd\n");
    assert_string_equal(in_cells("abcde \nf", 5), "abcde\nf");
    assert_string_equal(in_cells("", 5), "");
}

TEST(a_long_word_starts_a_line_and_is_cut) {
    assert_string_equal(in_cells("a bcdefghij k", 4), "a\nbcde\nfghi\nj k");
    assert_string_equal(in_cells("ae\xcc\x81 b", 0.1), "a\ne\xcc\x81\nb");
}

TEST(east_asian_text_breaks_between_characters_but_not_from_its_punctuation) {
    assert_string_equal(in_cells("go 日本語", 7), "go 日本\n語");
    assert_string_equal(in_cells("日本語。日本", 6), "日本\n語。日\n本");
    assert_string_equal(in_cells("日本「語」", 6), "日本\n「語」");
    assert_string_equal(in_cells("日本abc", 6), "日本\nabc");
}

static size_t ink_in(const char *text) {
    size_t count = 0;
    for (; *text; text++) count += !strchr(" \t\n", *text);
    return count;
}

static uint64_t shown(Sheet *sheet, const char *text, TextStyle style) {
    sheet_clear(sheet);
    Pen pen = pen_of(COLOR_WHITE);
    draw_text(sheet->list, &pen, text, strlen(text), (Vec2){100, 4}, style);
    sheet_render(sheet);
    return picture_hash(sheet);
}

TEST(any_text_fits_loses_nothing_and_looks_as_if_broken_by_hand) {
    const char *const PIECES[] = {"a", "W", "ill", "word", " ", " ", "  ", "\n", "\t", "日", "。", "é", "\xff"};
    Sheet sheet = sheet_create(200, 200, 1);
    Rng rng = rng_seeded(14);
    Bytes text = {0};
    for (int round = 0; round < 300; round++) {
        text.count = 0;
        for (int i = 0; i < 30; i++) bytes_printf(&text, "%s", PIECES[rng_up_to(&rng, COUNT_OF(PIECES) - 1)]);
        TextStyle plain = {.size = rng_between(&rng, 4, 9), .font = round % 2, .align = round % 3}, style = plain;
        style.wrap_at = rng_between(&rng, 15, 100);
        const char *whole = bytes_text(&text), *by_hand = broken(whole, style);
        Vec2 size = text_measure(whole, text.count, style), expected = text_measure(by_hand, strlen(by_hand), plain);
        assert_true(size.x <= style.wrap_at);
        assert_memory_equal(&size, &expected, sizeof size);
        assert_int_equal(ink_in(by_hand), ink_in(whole));
        assert_int_equal(shown(&sheet, whole, style), shown(&sheet, by_hand, plain));
        style.wrap_at = text_measure(whole, text.count, plain).x;
        assert_string_equal(broken(whole, style), whole);
    }
    ARRAY_FREE(text);
    sheet_destroy(&sheet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_spaces_which_are_dropped),
        cmocka_unit_test(newlines_and_indents_are_kept),
        cmocka_unit_test(a_long_word_starts_a_line_and_is_cut),
        cmocka_unit_test(east_asian_text_breaks_between_characters_but_not_from_its_punctuation),
        cmocka_unit_test(any_text_fits_loses_nothing_and_looks_as_if_broken_by_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
