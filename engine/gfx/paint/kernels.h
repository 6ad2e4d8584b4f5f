/* A whole painter, for the instructions that the including file is compiled with. */
#pragma once

#include "gfx/paint/fills.h"
#include "gfx/paint/haloes.h"
#include "gfx/paint/pictures.h"
#include "gfx/paint/sprites.h"
#include "gfx/paint/strokes.h"

static void clear(const Surface *surface, Area area, uint32_t pixel) {
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = surface_row(surface, y);
        int x = area.left;
#pragma GCC unroll 8
        for (; BY_HAND && x + LANES <= area.right; x += LANES) store(row + x, words(pixel));
        for (; x < area.right; x++) row[x] = pixel;
    }
}

static void make_opaque(const Surface *surface, Area area) {
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = surface_row(surface, y);
        for (int x = area.left; x < area.right; x++) row[x] |= KEPT(OPAQUE);
    }
}

static void put_red_first(const Surface *surface, Area area) {
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = surface_row(surface, y);
        int x = area.left;
#pragma GCC unroll 4
        for (; x + LANES <= area.right; x += LANES) store(row + x, swap_red_and_blue(load(row + x)));
        if (x < area.right)
            store_short(row + x, area.right - x, swap_red_and_blue(load_short(row + x, area.right - x)));
    }
}

static void paint(const Surface *surface, const Marks *marks, int band, const Scratch *scratch) {
    Patch patch = {*surface, .marks = marks, .scratch = scratch};
    for (uint32_t i = marks->band_starts.items[band]; i < marks->band_starts.items[band + 1]; i++) {
        patch.mark = &marks->marks.items[marks->filed.items[i]];
        patch.area = area_overlap(patch.mark->area, band_area(surface, band));
        switch (patch.mark->kind) {
        case MARK_STROKE: paint_stroke(&patch); break;
        case MARK_FILL: paint_fill(&patch); break;
        case MARK_PICTURE: paint_picture(&patch); break;
        default: paint_sprites(&patch); break;
        }
    }
}

static ChannelSums tally(const Surface *surface, Area area) {
    Words sums[3] = {{0}}, least = words(UINT32_MAX);
    for (int x = area.left; x < area.right; x += LANES) {
        Words inside = (Words)(lanes_from(x) < area.right);
        for (int y = area.top; y < area.bottom; y++) {
            const uint32_t *row = surface_row(surface, y);
            fetch_ahead(row, x, surface->width);
            Words pixels = load_before(row, x, surface->width) & inside;
            for (int i = 0; i < 3; i++) sums[i] += pixels >> 8 * i & 255;
            least = least_octets(least, pixels | ~inside);
        }
    }
    ChannelSums result = {{0}, 0};
    for (int lane = 0; lane < LANES; lane++) {
        for (int i = 0; i < 3; i++) result.sums[i] += sums[i][lane];
        least = least_octets(least, words(least[lane]));
    }
    result.least = least[0];
    return result;
}

static void adjust(const Surface *surface, Area area, Levels levels) {
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = surface_row(surface, y);
        for (int x = area.left; x < area.right; x += LANES) {
            Words before = load_before(row, x, surface->width), after = words(OPAQUE);
            for (int i = 0; i < 3; i++)
                after |=
                    (Words)truncated(within(channel_of(before, i) * levels.gain[i] + (levels.offset[i] + 0.5F), 0, 255))
                    << 8 * i;
            store_before(row, x, surface->width, (Words)choose(lanes_from(x) < area.right, (Ints)after, (Ints)before));
        }
    }
}

#define PAINTER_KERNELS                                                                                                \
    { clear, paint, make_opaque, gather_glow, spread_glow, apply_glow, tally, adjust, put_red_first }
