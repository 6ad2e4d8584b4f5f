/* The inside of a Typeface. */
#pragma once

#include "gfx/font/metrics.h"
#include "gfx/text.h"

enum { MOST_CURVES_IN_A_GLYPH = 8192 };

struct Typeface {
    uint32_t serial; /* No other has had it. */
    Metrics metrics;
    struct FT_LibraryRec_ *library;
    struct FT_FaceRec_ *face;
};

/* A cubic Bézier. Lengths are in sizes, from the top left of the character: a capital runs from y = 0 to 1. */
typedef struct {
    float x[4], y[4];
    float bend; /* Cut into n straight pieces, it strays by at most bend / n². */
} Curve;
typedef ARRAY(Curve) Curves;

/* Adds the closed outlines of a glyph, or none if it is damaged. With `rows`, they are fitted to a grid of pixels
 * that has that many from the top of a capital to the baseline. */
void typeface_trace(const Typeface *typeface, uint32_t glyph, int rows, Curves *curves);
