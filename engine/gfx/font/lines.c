/* Where lines end: at newlines, and where the text wraps. */
#include <string.h>

#include "base/text.h"
#include "gfx/font/layout.h"

#define SLACK 1e-9 /* So that text fits the width that was measured for it, despite rounding. */
enum { ZERO_WIDTH_SPACE = 0x200b, ZERO_WIDTH_JOINER = 0x200d, IDEOGRAPHIC_SPACE = 0x3000 };

static bool is_among(uint32_t code, const char *characters) {
    for (const char *end = characters + strlen(characters); characters < end;)
        if (utf8_next(&characters, end) == code) return true;
    return false;
}

static bool is_space(uint32_t code) { return code == ' ' || code == ZERO_WIDTH_SPACE || code == IDEOGRAPHIC_SPACE; }

static bool are_joined(uint32_t before, uint32_t after) { return !cells_taken(after) || before == ZERO_WIDTH_JOINER; }

/* East Asian text has no spaces. It breaks anywhere, but keeps punctuation with what it opens or closes. */
static bool may_break_between(uint32_t before, uint32_t after) {
    if (is_space(before)) return true;
    return (cells_taken(before) == 2 || cells_taken(after) == 2) && !are_joined(before, after) &&
           !is_among(before, "([{‘“〈《「『【〔（［｛") &&
           !is_among(after, "!),.:;?]}’”…、。々〉》」』】〕・ー！），．：；？］｝");
}

typedef struct {
    const char *end, *resume; /* The spaces between them are dropped. */
} Break;

/* A line takes at least one character, however narrow it is. */
static Break find_break(LineCursor cursor, double width) {
    const char *start = cursor.next, *ink_end = start;
    Break word = {0}, letter = {0};
    uint32_t before = 0;
    for (const char *at = start; line_step(&cursor); at = cursor.next) {
        if (!is_space(cursor.code)) {
            if (ink_end > start && may_break_between(before, cursor.code)) word = (Break){ink_end, at};
            if (at > start && !are_joined(before, cursor.code)) letter = (Break){ink_end, at};
            if (cursor.x + cursor.advance > width && (word.end || letter.end)) return word.end ? word : letter;
            ink_end = cursor.next;
        }
        before = cursor.code;
    }
    return (Break){cursor.x > width ? ink_end : cursor.end, cursor.end};
}

static void begin_paragraph(Lines *lines, const char *start) {
    const char *newline = start < lines->end ? memchr(start, '\n', (size_t)(lines->end - start)) : NULL;
    lines->next = start;
    lines->paragraph_end = newline ? newline : lines->end;
}

Lines lines_of(const char *text, size_t length, const TextStyle *style) {
    if (!length) text = "";
    Lines lines = {.end = text + length, .style = style};
    begin_paragraph(&lines, text);
    return lines;
}

bool lines_step(Lines *lines, LineCursor *line) {
    if (!lines->next) return false;
    const TextStyle *style = lines->style;
    *line = (LineCursor){.next = lines->next, .end = lines->paragraph_end, .style = style};
    Break found = {line->end, line->end};
    if (style->wrap_at > 0 && style->size > 0) found = find_break(*line, style->wrap_at / style->size * (1 + SLACK));
    line->end = found.end;
    if (found.resume < lines->paragraph_end) lines->next = found.resume;
    else if (found.resume < lines->end) begin_paragraph(lines, found.resume + 1);
    else lines->next = NULL;
    return true;
}

Vec2 lines_extent(Lines lines) {
    Vec2 extent = {0, 1};
    for (LineCursor line; lines_step(&lines, &line);) {
        extent.x = fmax(extent.x, line_width(line));
        if (lines.next) extent.y += TEXT_LINE_HEIGHT;
    }
    return extent;
}

Vec2 text_measure(const char *text, size_t length, TextStyle style) {
    return vec2_scale(lines_extent(lines_of(text, length, &style)), style.size);
}
