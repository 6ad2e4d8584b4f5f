/* What a TrueType or OpenType file says of the room that its glyphs take. A game's course may hang on these numbers,
 * so they are read here: FreeType's depend on its version and options, and it leaves out most fonts' kerning. */
#pragma once

#include "base/error.h"
#include "gfx/font/kerning.h"

/* Lengths are in font units. */
typedef struct {
    Table characters, advances;
    bool is_symbolic; /* Its characters are numbered from U+F000. */
    uint32_t glyph_count, advance_count;
    int em, capital;
    int left, bottom, right, top; /* Around all glyphs, with y upward from the baseline. */
    Kerning kerning;
} Metrics;

bool metrics_read(Metrics *metrics, Table file, Error *error); /* It borrows the bytes. */
uint32_t metrics_glyph(const Metrics *metrics, uint32_t code); /* 0 when it lacks the character. */
int metrics_advance(const Metrics *metrics, uint32_t glyph);
