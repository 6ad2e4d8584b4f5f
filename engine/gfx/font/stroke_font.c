#include "gfx/font/stroke_font.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"

static const unsigned char SOURCE[] = {
#include "stroke_font_bytes.inc"
    0};

#define UNITS_PER_SIZE 12.0
#define MARGIN 1.6
enum { ASCII_END = 128, SHORTEST_POINT = sizeof " 0,0" - 1, SHORTEST_LINE = sizeof "a 0\n" - 1 };

static Stroke strokes[sizeof SOURCE / SHORTEST_POINT];
static StrokeGlyph glyphs[ASCII_END + sizeof SOURCE / SHORTEST_LINE]; /* ASCII by its code, then the rest. */
static size_t stroke_count, glyph_count = ASCII_END;

static double read_number(const char **next) {
    char *end;
    double number = strtod(*next, &end);
    assert(end > *next);
    *next = end;
    return number;
}

static uint32_t read_code(const char **next, const char *line_end) {
    if (!text_starts_with(*next, "U+")) return utf8_next(next, line_end);
    char *end;
    uint32_t code = (uint32_t)strtoul(*next + 2, &end, 16);
    *next = end;
    return code;
}

static void read_strokes(const char *next, const char *end) {
    Vec2 last = {0, 0};
    for (int points = 0; (next += strspn(next, " \r")) < end;) {
        if (*next == '/') {
            next++;
            points = 0;
            continue;
        }
        Vec2 point = {.x = (read_number(&next) + MARGIN) / UNITS_PER_SIZE};
        next++;
        point.y = read_number(&next) / UNITS_PER_SIZE;
        if (points == 1) stroke_count--; /* The first point was a dot until this one came. */
        strokes[stroke_count++] = (Stroke){points++ ? last : point, point};
        last = point;
    }
}

static void read_glyph(const char *next, const char *end) {
    uint32_t code = read_code(&next, end);
    StrokeGlyph *glyph = &glyphs[code < ASCII_END ? code : glyph_count++];
    glyph->code = code;
    glyph->advance = (read_number(&next) + 2 * MARGIN) / UNITS_PER_SIZE;
    glyph->strokes = strokes + stroke_count;
    read_strokes(next, end);
    glyph->count = (int)(strokes + stroke_count - glyph->strokes);
}

static void read_font(void) {
    for (const char *line = (const char *)SOURCE; *(line += strspn(line, "\r\n"));) {
        const char *end = line + strcspn(line, "\n");
        if (*line != '#') read_glyph(line, end);
        line = end;
    }
}

const StrokeGlyph *stroke_glyph(uint32_t code) {
    if (!stroke_count) read_font();
    if (code < ASCII_END) return glyphs[code].strokes ? &glyphs[code] : NULL;
    for (size_t i = ASCII_END; i < glyph_count; i++)
        if (glyphs[i].code == code) return &glyphs[i];
    return NULL;
}
