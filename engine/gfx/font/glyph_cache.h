/* The outlines of the glyphs that were lately drawn in the mods' fonts. */
#pragma once

#include "gfx/font/typeface.h"

enum { GLYPH_CACHE_MAX_GLYPHS = 4096, GLYPH_CACHE_MAX_CURVES = 1 << 18, GLYPH_CACHE_MAX_NEW = 1024 };

typedef struct {
    uint64_t key; /* 0 while empty. */
    uint32_t first, count;
} CachedGlyph;

/* Zeroed, it is empty. */
typedef struct {
    CachedGlyph *slots;
    Curves curves;
    int glyph_count, new_count;
} GlyphCache;

void glyph_cache_free(GlyphCache *cache);
void glyph_cache_begin_frame(GlyphCache *cache);
/* As typeface_trace, into `curves`, until the next call. NULL when this frame has had its share of new glyphs. */
const CachedGlyph *glyph_cache_get(GlyphCache *cache, const Typeface *typeface, uint32_t glyph, uint8_t rows);
