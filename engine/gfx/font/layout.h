/* Steps through the lines of a text, and through the characters of a line. Lengths are in sizes. */
#pragma once

#include <stdbool.h>

#include "gfx/font/stroke_font.h"
#include "gfx/text.h"

typedef struct {
    const char *next, *end;
    const TextStyle *style;
    uint32_t code;             /* Never a control character. */
    uint32_t glyph;            /* In the typeface; 0 when it is not from there. */
    const StrokeGlyph *stroke; /* Otherwise this, or NULL when it should come from the mono font. */
    double x, advance;
} LineCursor;

bool line_step(LineCursor *cursor); /* False at the end of the line. */
double line_width(LineCursor cursor);
int cells_taken(uint32_t code); /* In the mono font. */

typedef struct {
    const char *next; /* NULL after the last line. */
    const char *paragraph_end, *end;
    const TextStyle *style;
} Lines;

Lines lines_of(const char *text, size_t length, const TextStyle *style); /* It borrows both. */
bool lines_step(Lines *lines, LineCursor *line);                         /* Even an empty text has one line. */
Vec2 lines_extent(Lines lines);
