/* Steps through one line of text. Lengths are in sizes. */
#pragma once

#include <stdbool.h>

#include "gfx/font/stroke_font.h"
#include "gfx/text.h"

typedef struct {
    const char *next, *end;
    Font font;
    uint32_t code;             /* Never a control character. */
    const StrokeGlyph *stroke; /* NULL when it should come from the mono font. */
    double x, advance;
} LineCursor;

LineCursor line_cursor(const char *text, const char *end, Font font); /* Its `end` is the newline, if there is one. */
bool line_step(LineCursor *cursor);                                   /* False at the end of the line. */
double line_width(LineCursor cursor);
