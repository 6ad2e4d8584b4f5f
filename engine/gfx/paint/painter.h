/* Everything that loops over pixels. The other headers here hold that code, written once for any width of vector;
 * portable.c and avx2.c each compile it, and both give the same pixels. */
#pragma once

#include <string.h>

#include "base/simd.h"
#include "gfx/glow.h"
#include "gfx/marks.h"

/* One thread's working space. */
typedef struct {
    int stride;     /* At least the surface's width and SCRATCH_PADDING. */
    uint32_t *mask; /* BAND_ROWS rows, all zero between marks. */
    uint32_t *rows; /* SCRATCH_ROWS rows. */
} Scratch;
enum { SCRATCH_PADDING = 64, SCRATCH_ROWS = 8 };

/* Channels go blue, green, red. */
typedef struct {
    uint32_t sums[3];
    Color least;
} ChannelSums;

typedef struct {
    float gain[3], offset[3];
} Levels;

typedef struct {
    void (*clear)(const Surface *surface, Area area, uint32_t pixel);
    void (*paint)(const Surface *surface, const Marks *marks, int band, const Scratch *scratch);
    void (*make_opaque)(const Surface *surface, Area area);
    /* Gather every band, spread once, then apply to every band, which also makes it opaque. */
    void (*gather_glow)(const Surface *surface, const Glow *glow, int band, const Scratch *scratch);
    void (*spread_glow)(const Glow *glow, const Scratch *scratch);
    void (*apply_glow)(const Surface *surface, const Glow *glow, int band, const Scratch *scratch);
    ChannelSums (*tally)(const Surface *surface, Area area);
    void (*adjust)(const Surface *surface, Area area, Levels levels);
    void (*put_red_first)(const Surface *surface, Area area);
} Painter;

extern const Painter PAINTER_PORTABLE, PAINTER_AVX2;

static inline const Painter *painter_best(void) {
#if HAVE_AVX2
    if (simd_level() == SIMD_AVX2) return &PAINTER_AVX2;
#endif
    return &PAINTER_PORTABLE;
}

static inline Area band_area(const Surface *surface, int band) {
    return (Area){0, band * BAND_ROWS, surface->width, MIN_OF((band + 1) * BAND_ROWS, surface->height)};
}
