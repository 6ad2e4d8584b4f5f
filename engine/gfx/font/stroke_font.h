/* The font in assets/stroke-font.txt. Lengths are in sizes: a capital runs from y = 0 to 1. */
#pragma once

#include <stdint.h>

#include "base/vec2.h"

typedef struct {
    Vec2 from, to;
} Stroke;

typedef struct {
    uint32_t code;
    double advance; /* With a margin on each side. */
    const Stroke *strokes;
    int count;
} StrokeGlyph;

/* NULL when the font lacks it. It has UTF8_REPLACEMENT. Main thread only. */
const StrokeGlyph *stroke_glyph(uint32_t code);
