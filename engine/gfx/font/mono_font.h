/* Pictures of characters from the machine's TrueType fonts, which are opened when first needed. */
#pragma once

#include "gfx/types.h"

enum { MONO_LARGEST_EM = 160 };
#define MONO_CAPITAL_HEIGHT 0.73 /* In ems. */

typedef struct MonoFont MonoFont;

typedef struct {
    bool found;             /* Whether any font has the character. */
    Image image;            /* White; empty for a space. */
    int left, top, advance; /* In pixels, from the start of the baseline. */
} MonoGlyph;

/* RUBBLE_FONT names a font file to use instead of the usual ones. */
MonoFont *mono_font_create(void);
void mono_font_destroy(MonoFont *font);
void mono_font_begin_frame(MonoFont *font); /* Glyphs are borrowed until the next call. */
/* `em` is in pixels. NULL when this frame has asked for more new glyphs than there is time or room for. */
const MonoGlyph *mono_font_glyph(MonoFont *font, uint32_t code, int em);
