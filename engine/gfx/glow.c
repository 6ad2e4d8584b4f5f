#include "gfx/glow.h"

#define FULL_GAIN 8.0
#define CROWD_RADIUS 28.8
#define FINEST_RADIUS 0.9 /* Of the first octave's blur, in nodes. */
enum { TALLEST_WITH_FINE_GRID = 1400 };

/* The look: the blur radii in units, and how the light is shared among them. */
static const struct {
    double radius, share;
} HALOES[] = {{3.6, 0.38}, {7.2, 0.25}, {14.4, 0.17}, {28.8, 0.12}, {57.6, 0.08}};

static GlowGrid grid_create(int columns, int rows) {
    int stride = columns + GLOW_ROW_PADDING;
    return (GlowGrid){columns, rows, stride, mem_zeroed((size_t)(rows + 3) * GLOW_PLANES * stride, sizeof(uint32_t))};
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
    for (int i = 0; i < GLOW_OCTAVES; i++) {
        glow->octaves[i].light = grid_create(columns, rows);
        if (i > 0) glow->octaves[i].sum = grid_create(columns, rows);
        columns = columns / 2 + 1;
        rows = rows / 2 + 1;
    }
}

/* Splits a halo between the two octaves nearest its radius in pixels, so it looks the same at any resolution. */
static void add_halo(Glow *glow, double radius, double share, double crowd_share) {
    double place = clamp(log2(radius / (FINEST_RADIUS * (1 << glow->shift))), 0, GLOW_OCTAVES - 1);
    for (int i = (int)place; i <= (int)ceil(place); i++) {
        double part = (1 - fabs(place - i)) * UINT16_MAX;
        glow->octaves[i].weight += (uint32_t)(share * part);
        glow->octaves[i].crowd_weight += (uint32_t)(crowd_share * part);
        glow->octave_count = MAX_OF(glow->octave_count, i + 1);
    }
}

void glow_prepare(Glow *glow, int width, int height, double unit, double strength) {
    if (width != glow->width || height != glow->height) resize(glow, width, height);
    glow->gain = (float)(FULL_GAIN * clamp(strength, 0, 1));
    glow->octave_count = 0;
    for (int i = 0; i < GLOW_OCTAVES; i++) glow->octaves[i].weight = glow->octaves[i].crowd_weight = 0;
    for (size_t i = 0; i < COUNT_OF(HALOES); i++) add_halo(glow, HALOES[i].radius * unit, HALOES[i].share, 0);
    add_halo(glow, CROWD_RADIUS * unit, 0, 1);
}
