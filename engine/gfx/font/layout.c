#include "gfx/font/layout.h"

#include "base/text.h"
#include "gfx/font/typeface.h"

#define TAB_STOP (4 * TEXT_MONO_ADVANCE)

/* The C library's wcwidth needs a locale, which we never set. */
int cells_taken(uint32_t code) {
    static const struct {
        uint32_t first, last;
        int cells;
    } RANGES[] = {
        {0x0300, 0x036f, 0}, {0x1100, 0x115f, 2}, {0x200b, 0x200d, 0},   {0x20d0, 0x20ff, 0},   {0x2e80, 0xa4cf, 2},
        {0xac00, 0xd7a3, 2}, {0xf900, 0xfaff, 2}, {0xfe00, 0xfe0f, 0},   {0xfe30, 0xfe6f, 2},   {0xfeff, 0xfeff, 0},
        {0xff00, 0xff60, 2}, {0xffe0, 0xffe6, 2}, {0x1f300, 0x1faff, 2}, {0x20000, 0x3fffd, 2},
    };
    for (size_t i = 0; i < COUNT_OF(RANGES) && code >= RANGES[i].first; i++)
        if (code <= RANGES[i].last) return RANGES[i].cells;
    return 1;
}

/* False if it lacks the character. Kerning never goes back past the start of the one before. */
static bool take_from(const Metrics *metrics, LineCursor *cursor, uint32_t before) {
    cursor->glyph = metrics_glyph(metrics, cursor->code);
    if (!cursor->glyph) return false;
    int kerning = before ? kerning_between(&metrics->kerning, before, cursor->glyph) : 0;
    cursor->x += fmax((double)kerning / metrics->capital, -cursor->advance);
    cursor->advance = (double)metrics_advance(metrics, cursor->glyph) / metrics->capital;
    return true;
}

bool line_step(LineCursor *cursor) {
    cursor->x += cursor->advance;
    if (cursor->next == cursor->end) return false;
    uint32_t code = utf8_next(&cursor->next, cursor->end);
    bool tab = code == '\t';
    cursor->code = tab ? ' ' : text_is_control(code) ? UTF8_REPLACEMENT : code;
    uint32_t before = cursor->glyph;
    cursor->glyph = 0;
    const Typeface *typeface = cursor->style->typeface;
    if (typeface && !tab && take_from(&typeface->metrics, cursor, before)) return true;
    cursor->stroke = cursor->style->font == FONT_STROKE ? stroke_glyph(cursor->code) : NULL;
    if (tab) cursor->advance = (floor(cursor->x / TAB_STOP + 1e-6) + 1) * TAB_STOP - cursor->x;
    else cursor->advance = cursor->stroke ? cursor->stroke->advance : cells_taken(cursor->code) * TEXT_MONO_ADVANCE;
    return true;
}

double line_width(LineCursor cursor) {
    while (line_step(&cursor)) continue;
    return cursor.x;
}
