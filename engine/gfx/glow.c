#include "gfx/glow.h"

#define FULL_GAIN 2.6
enum { TALLEST_WITH_FINE_GRID = 1400 };

/* The look: the blur radii in units, and how the light is shared among them. */
static const struct {
    double radius, share;
} HALOES[] = {{3.6, 0.34}, {7.2, 0.24}, {14.4, 0.18}, {28.8, 0.14}, {57.6, 0.1}};

static Grid grid_create(int columns, int rows) {
    int stride = columns + GLOW_ROW_PADDING;
    return (Grid){columns, rows, stride, mem_zeroed((size_t)(rows + 3) * GLOW_PLANES * stride, sizeof(uint32_t))};
}

void glow_free(Glow *glow) {
    for (int i = 0; i < GLOW_OCTAVES; i++) {
        free(glow->octaves[i].light.nodes);
        free(glow->octaves[i].sum.nodes);
    }
    free(glow->spill.nodes);
    *glow = (Glow){0};
}

static void resize(Glow *glow, int width, int height) {
    glow_free(glow);
    *glow = (Glow){width, height, .shift = MIN_OF(width, height) > TALLEST_WITH_FINE_GRID ? 3 : 2};
    int columns = ((width - 1) >> glow->shift) + 2, rows = ((height - 1) >> glow->shift) + 2;
    glow->spill = grid_create(columns, band_count(height));
    for (int i = 0; i < GLOW_OCTAVES; i++, columns = columns / 2 + 1, rows = rows / 2 + 1) {
        glow->octaves[i].light = grid_create(columns, rows);
        if (i > 0) glow->octaves[i].sum = grid_create(columns, rows);
    }
}

void glow_prepare(Glow *glow, int width, int height, double unit, double strength) {
    if (width != glow->width || height != glow->height) resize(glow, width, height);
    glow->gain = (float)(FULL_GAIN * clamp(strength, 0, 1));

    /* Each halo is split between the two octaves nearest its radius, so it looks the same at any resolution. */
    double weights[GLOW_OCTAVES + 1] = {0}, finest_radius = 0.9 * (1 << glow->shift);
    for (size_t i = 0; i < COUNT_OF(HALOES); i++) {
        double place = clamp(log2(HALOES[i].radius * unit / finest_radius), 0, GLOW_OCTAVES - 1);
        int below = (int)place;
        weights[below] += HALOES[i].share * (below + 1 - place);
        weights[below + 1] += HALOES[i].share * (place - below);
    }
    glow->octave_count = 2;
    for (int i = 0; i < GLOW_OCTAVES; i++) {
        glow->octaves[i].weight = (uint32_t)(weights[i] * 65000);
        if (glow->octaves[i].weight && i > 1) glow->octave_count = i + 1;
    }
}
