/* The loops of the glow that gfx/glow.h describes. */
#pragma once

#include "gfx/paint/ink.h"
#include "gfx/paint/node_rows.h"

#define LEVEL ((float)(1 << GLOW_FRACTION_BITS))
#define BRIGHTEST_GLOW (170 * LEVEL) /* Approached but never reached. */
/* Glow is halved where the surroundings are this bright, so crowds keep their contrast. */
#define CROWDED (23 * LEVEL)

/* A node for every pixel of a row. */
typedef struct {
    uint32_t *planes[GLOW_PLANES];
} GlowRow;

/* Each has room for a node before it. */
INLINE uint32_t *spare_row(const Scratch *scratch, int index) {
    return scratch->rows + index * scratch->stride + LANES;
}

INLINE GlowRow wide_row(const Scratch *scratch, int index) {
    return (GlowRow){{spare_row(scratch, index), spare_row(scratch, index + 1)}};
}

/* With the zeros before and after the row. */
static void smooth_down(uint32_t *restrict to, const GlowGrid *grid, int y, int plane) {
    const uint32_t *above = grid_row(grid, y - 1, plane), *row = grid_row(grid, y, plane),
                   *below = grid_row(grid, y + 1, plane);
    for (ptrdiff_t x = -1, end = grid->columns + 2; x < end; x++) to[x] = SMOOTHED(above[x], row[x], below[x]);
}

/* Dims a row of nodes until no channel is brighter than the emission. */
static void keep_emitted(const GlowGrid *grid, int y) {
    uint32_t *evens = grid_row(grid, y, 0), *odds = grid_row(grid, y, 1);
    for (int x = 0; x < grid->columns; x += LANES) {
        Ints even = (Ints)load(evens + x), odd = (Ints)load(odds + x);
        Floats red = to_floats(even >> 16), green = to_floats(odd & LOW_HALF), blue = to_floats(even & LOW_HALF);
        Floats brightest = greater(greater(red, green), blue), emitted = lesser(to_floats(odd >> 16), brightest);
        Floats share = emitted / (brightest + KEPT(0.01F));
        store(evens + x, (Words)(truncated(red * share) << 16 | truncated(blue * share)));
        store(odds + x, (Words)(truncated(emitted) << 16 | truncated(green * share)));
    }
}

/* Shares a vector's worth of a strip between the nodes at its top, which also get what was carried, and the next. */
INLINE void gather_block(const Surface *surface, int x, int top, int rows, int shift, const GlowRow *sums,
                         const GlowRow *carried) {
    Halves plain[GLOW_PLANES] = {{0}}, upper[GLOW_PLANES] = {{0}};
    for (int i = 0; i < 1 << shift; i++) {
        Words pixels = i < rows ? load_before(surface_row(surface, top + i), x, surface->width) : words(0);
        pixels &= ~(Words)(pixels >> 24 == 0);
        upper[0] += plain[0] += even_octets(pixels);
        upper[1] += plain[1] += odd_octets(pixels);
    }
    int scale = GLOW_FRACTION_BITS - 2 * shift;
    for (int plane = 0; plane < GLOW_PLANES; plane++) {
        store(sums->planes[plane] + x, (Words)(upper[plane] << scale) + load(carried->planes[plane] + x));
        store(carried->planes[plane] + x, (Words)(((plain[plane] << shift) - upper[plane]) << scale));
    }
}

/* Most of a picture gives off no light. With narrow vectors, finding that out is quicker than adding it up. */
INLINE bool pass_dark_block(const Surface *surface, int x, int top, int shift, const GlowRow *sums,
                            const GlowRow *carried) {
    Words all = {0};
    for (int i = 0; i < 1 << shift; i++) all |= load(surface_row(surface, top + i) + x);
    if (any(all >> 24)) return false;
    for (int plane = 0; plane < GLOW_PLANES; plane++) {
        store(sums->planes[plane] + x, load(carried->planes[plane] + x));
        store(carried->planes[plane] + x, words(KEPT(0U)));
    }
    return true;
}

/* The first loop is the usual case, in which the compiler can drop every check. */
INLINE void gather_strip(Surface surface, int top, int shift, GlowRow sums, GlowRow carried) {
    int rows = MIN_OF(1 << shift, surface.height - top), x = 0;
    for (; rows == 1 << shift && x + LANES <= surface.width; x += LANES)
        if (!BY_HAND || !pass_dark_block(&surface, x, top, shift, &sums, &carried))
            gather_block(&surface, x, top, 1 << shift, shift, &sums, &carried);
    for (; x < surface.width; x += LANES) gather_block(&surface, x, top, rows, shift, &sums, &carried);
}

static void narrow_into(const GlowGrid *grid, int y, GlowRow wide, int shift, const Scratch *scratch) {
    for (int plane = 0; plane < GLOW_PLANES; plane++) {
        const uint32_t *from = wide.planes[plane];
        for (int left = shift - 1; left >= 0; left--) {
            uint32_t *to = left ? spare_row(scratch, 4 + left) : grid_row(grid, y, plane);
            to[-1] = 0;
            halve(to, from, grid->columns << left);
            from = to;
        }
    }
}

static void gather_glow(const Surface *surface, const Glow *glow, int band, const Scratch *scratch) {
    const GlowGrid *grid = &glow->octaves[0].light;
    const Area area = band_area(surface, band);
    const GlowRow sums = wide_row(scratch, 0), carried = wide_row(scratch, 2);
    memset(scratch->rows, 0, 4 * sizeof *scratch->rows * scratch->stride);
    for (int top = area.top; top < area.bottom; top += 1 << glow->shift) {
        if (glow->shift == 2) gather_strip(*surface, top, 2, sums, carried);
        else gather_strip(*surface, top, 3, sums, carried);
        narrow_into(grid, top >> glow->shift, sums, glow->shift, scratch);
        if (top > area.top) keep_emitted(grid, top >> glow->shift);
    }
    narrow_into(&glow->spill, band, carried, glow->shift, scratch);
}

static void settle_spill(const Glow *glow) {
    const GlowGrid *grid = &glow->octaves[0].light;
    keep_emitted(grid, 0);
    for (int band = 0; band < glow->spill.rows; band++) {
        bool last = band == glow->spill.rows - 1;
        int y = last ? grid->rows - 1 : (band + 1) * BAND_ROWS >> glow->shift;
        for (int plane = 0; plane < GLOW_PLANES; plane++) {
            uint32_t *row = grid_row(grid, y, plane), *spill = grid_row(&glow->spill, band, plane);
            for (int x = 0, end = grid->columns; x < end; x++) row[x] = (last ? 0 : row[x]) + spill[x];
        }
        keep_emitted(grid, y);
    }
}

/* One row of an octave, blurred and weighted, plus the sum of the coarser ones. */
static void sum_row(uint32_t *restrict to, const Glow *glow, int index, int y, int plane, const Scratch *scratch) {
    const Octave *octave = &glow->octaves[index];
    uint32_t *spare = spare_row(scratch, 6), *coarse = spare_row(scratch, 7), low = octave->weight;
    uint32_t high = plane ? octave->crowd_weight : low;
    int columns = octave->light.columns;
    if (index + 1 < glow->octave_count) {
        const GlowGrid *sum = &octave[1].sum;
        const uint32_t *upper = grid_row(sum, y / 2, plane), *lower = grid_row(sum, (y + 1) / 2, plane);
        for (int x = 0, end = sum->columns; x <= end; x++) spare[x] = MIDWAY(upper[x], lower[x]);
        widen(coarse, spare, sum->columns);
    } else {
        memset(coarse, 0, columns * sizeof *coarse);
    }
    smooth_down(spare, &octave->light, y, plane);
    add_blurred(to, coarse, spare, columns, low, high);
}

static void spread_glow(const Glow *glow, const Scratch *scratch) {
    settle_spill(glow);
    for (int index = 1; index < glow->octave_count; index++) {
        const GlowGrid *grid = &glow->octaves[index].light;
        for (int row = 0; row < grid->rows * GLOW_PLANES; row++) {
            smooth_down(spare_row(scratch, 0), &glow->octaves[index - 1].light, row / 2 * 2, row % 2);
            halve(grid_row(grid, row / 2, row % 2), spare_row(scratch, 0), grid->columns);
        }
    }
    for (int index = glow->octave_count - 1; index > 0; index--) {
        const GlowGrid *grid = &glow->octaves[index].sum;
        for (int row = 0; row < grid->rows * GLOW_PLANES; row++)
            sum_row(grid_row(grid, row / 2, row % 2), glow, index, row / 2, row % 2, scratch);
    }
}

/* The finished glow along a row of nodes, for every pixel. */
static void glow_row(GlowRow wide, const Glow *glow, int y, const Scratch *scratch) {
    uint32_t *const nodes[] = {spare_row(scratch, 4), spare_row(scratch, 5)};
    int columns = glow->octaves[0].light.columns;
    float gain = glow->gain;
    for (int plane = 0; plane < GLOW_PLANES; plane++) sum_row(nodes[plane], glow, 0, y, plane, scratch);
    for (int x = 0; x < columns; x += LANES) {
        Ints even = (Ints)(load(nodes[0] + x) & NODE_BITS), odd = (Ints)(load(nodes[1] + x) & NODE_BITS);
        Floats red = to_floats(even >> 16), green = to_floats(odd & LOW_HALF), blue = to_floats(even & LOW_HALF);
        Floats crowd = to_floats(odd >> 16) * KEPT(1 / CROWDED), brightest = greater(greater(red, green), blue);
        Floats share = gain / (KEPT(1.0F) + brightest * (gain / BRIGHTEST_GLOW) + crowd * crowd);
        store(nodes[0] + x, (Words)(truncated(red * share) << 16 | truncated(blue * share)));
        store(nodes[1] + x, (Words)truncated(green * share));
    }
    for (int plane = 0; plane < GLOW_PLANES; plane++) {
        const uint32_t *from = nodes[plane];
        for (int step = 0; step < glow->shift; step++) {
            uint32_t *to = step + 1 < glow->shift ? spare_row(scratch, 6 + step) : wide.planes[plane];
            widen(to, from, ((columns - 1) << step) + 1);
            from = to;
        }
    }
}

/* An ordered dither, without which faint haloes show rings. */
INLINE Halves dither_for(int y) {
    static const uint32_t PATTERN[4][8] = {{0, 8, 2, 10, 0, 8, 2, 10},
                                           {12, 4, 14, 6, 12, 4, 14, 6},
                                           {3, 11, 1, 9, 3, 11, 1, 9},
                                           {15, 7, 13, 5, 15, 7, 13, 5}};
    return (Halves)(load(PATTERN[y % 4]) * KEPT(0x100010U));
}

/* Light fills only a share of the room that is left, so what is already bright keeps its colour. */
INLINE Words screened(Words pixels, Halves even, Halves odd) {
    return pixels +
           high_octets((even >> 8) * even_octets(~pixels) + HALF_LEVEL, (odd >> 8) * odd_octets(~pixels) + HALF_LEVEL);
}

/* Adds the glow between two rows of nodes, in 8.8 bits, to a vector's worth of a strip. */
INLINE void apply_block(const Surface *surface, int x, int top, int rows, int shift, const GlowRow *upper,
                        const GlowRow *lower) {
    Halves light[GLOW_PLANES], step[GLOW_PLANES];
    for (int plane = 0; plane < GLOW_PLANES; plane++) {
        Halves start = (Halves)load(upper->planes[plane] + x), end = (Halves)load(lower->planes[plane] + x);
        light[plane] = start << (8 - GLOW_FRACTION_BITS);
        step[plane] = (Halves)(((SignedHalves)(end - start) + (int16_t)(shift - 2)) >> (shift - 2)); /* Never past 0. */
    }

    for (int i = 0; i < rows; i++) {
        uint32_t *row = surface_row(surface, top + i);
        fetch_ahead(row, x, surface->width);
        Words pixels = load_before(row, x, surface->width);
        store_before(row, x, surface->width,
                     screened(pixels, light[0] + dither_for(i), light[1] + dither_for(i)) | KEPT(OPAQUE));
        light[0] += step[0];
        light[1] += step[1];
    }
}

INLINE void apply_strip(Surface surface, int top, int shift, GlowRow upper, GlowRow lower) {
    int rows = MIN_OF(1 << shift, surface.height - top), x = 0;
    for (; rows == 1 << shift && x + LANES <= surface.width; x += LANES)
        apply_block(&surface, x, top, 1 << shift, shift, &upper, &lower);
    for (; x < surface.width; x += LANES) apply_block(&surface, x, top, rows, shift, &upper, &lower);
}

static void apply_glow(const Surface *surface, const Glow *glow, int band, const Scratch *scratch) {
    const Area area = band_area(surface, band);
    const GlowRow rows[] = {wide_row(scratch, 0), wide_row(scratch, 2)};
    int y = area.top >> glow->shift;
    glow_row(rows[y % 2], glow, y, scratch);
    for (; y << glow->shift < area.bottom; y++) {
        glow_row(rows[(y + 1) % 2], glow, y + 1, scratch);
        if (glow->shift == 2) apply_strip(*surface, y << 2, 2, rows[y % 2], rows[(y + 1) % 2]);
        else apply_strip(*surface, y << 3, 3, rows[y % 2], rows[(y + 1) % 2]);
    }
}
