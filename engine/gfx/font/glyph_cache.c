#include "gfx/font/glyph_cache.h"

#include <string.h>

#include "base/random.h"

enum { SLOT_COUNT = 2 * GLYPH_CACHE_MAX_GLYPHS };

void glyph_cache_free(GlyphCache *cache) {
    free(cache->slots);
    ARRAY_FREE(cache->curves);
}

static bool is_full(const GlyphCache *cache) {
    return cache->glyph_count == GLYPH_CACHE_MAX_GLYPHS ||
           cache->curves.count + MOST_CURVES_IN_A_GLYPH > GLYPH_CACHE_MAX_CURVES;
}

static void forget_all(GlyphCache *cache) {
    memset(cache->slots, 0, SLOT_COUNT * sizeof *cache->slots);
    cache->curves.count = 0;
    cache->glyph_count = 0;
}

void glyph_cache_begin_frame(GlyphCache *cache) { cache->new_count = 0; }

static CachedGlyph *slot_for(const GlyphCache *cache, uint64_t key) {
    size_t index = mix_bits(key) % SLOT_COUNT;
    while (cache->slots[index].key && cache->slots[index].key != key) index = (index + 1) % SLOT_COUNT;
    return &cache->slots[index];
}

const CachedGlyph *glyph_cache_get(GlyphCache *cache, const Typeface *typeface, uint32_t glyph, uint8_t rows) {
    if (!cache->slots) cache->slots = mem_zeroed(SLOT_COUNT, sizeof *cache->slots);
    uint64_t key = (uint64_t)typeface->serial << 32 | glyph << 8 | rows;
    CachedGlyph *slot = slot_for(cache, key);
    if (slot->key) return slot;
    if (cache->new_count == GLYPH_CACHE_MAX_NEW) return NULL;
    if (is_full(cache)) {
        forget_all(cache);
        slot = slot_for(cache, key);
    }
    size_t first = cache->curves.count;
    typeface_trace(typeface, glyph, rows, &cache->curves);
    *slot = (CachedGlyph){key, (uint32_t)first, (uint32_t)(cache->curves.count - first)};
    cache->glyph_count++;
    cache->new_count++;
    return slot;
}
