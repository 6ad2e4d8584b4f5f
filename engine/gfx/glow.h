/* Phosphor glow. The light that should glow is gathered onto a coarse grid with a tent filter, which keeps its
 * centre where it was, so that a moving line's glow slides instead of stepping. That grid is halved again and again,
 * and the blurred octaves are summed and laid back over the surface. */
#pragma once

#include "gfx/marks.h"

enum { GLOW_OCTAVES = 7, GLOW_PLANES = 2, GLOW_ROW_PADDING = 32, GLOW_FRACTION_BITS = 6 };

/* A node is a word in each plane, holding two channels of 14 bits: red and blue, then emission and green.
 * Node (x, y) is at the middle of pixel (x, y) times the octave's spacing. There are zeros all round. */
typedef struct {
    int columns, rows, stride;
    uint32_t *nodes;
} GlowGrid;

typedef struct {
    GlowGrid light, sum;           /* The sum is of this octave and all coarser ones. The finest is never stored. */
    uint32_t weight, crowd_weight; /* Out of 65536: for the colours, and for the emission, which measures crowding. */
} Octave;

typedef struct {
    int width, height;
    int shift; /* The finest nodes are 1 << shift pixels apart. */
    int octave_count;
    Octave octaves[GLOW_OCTAVES];
    GlowGrid spill; /* What each band owes to the first row of nodes of the band below. */
    float gain;
} Glow;

/* `unit` is the pixels in a 720th of the picture's shorter side. A zeroed Glow is ready for this. */
void glow_prepare(Glow *glow, int width, int height, double unit, double strength);
void glow_free(Glow *glow);

static inline uint32_t *grid_row(const GlowGrid *grid, int y, int plane) {
    return grid->nodes + (ptrdiff_t)((y + 1) * GLOW_PLANES + plane) * grid->stride + 1;
}
