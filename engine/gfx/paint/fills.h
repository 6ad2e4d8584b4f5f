/* Polygons, by exact area. Each edge leaves in the mask how the coverage changes from one pixel to the next, and a
 * running sum along the row gives the coverage. Whole numbers make that sum the same in any order. */
#pragma once

#include "gfx/paint/shading.h"

enum { FULL_COVER = 1 << 12 };

typedef struct {
    int start, end; /* The changed columns of a row, counted from the patch's left. */
} Extent;

/* The integral of a ramp that rises from 0 at 0 to 1 at 1. */
INLINE double ramp_area(double x) { return x <= 0 ? 0 : x < 1 ? x * x / 2 : x - 0.5; }

/* A piece of an edge that stays within one row, and rises by `height`. */
INLINE void add_crossing(uint32_t *changes, Extent *extent, double left, double right, int32_t height) {
    int first = (int)left, last = (int)right;
    int32_t before = 0;
    for (int x = first; x <= last; x++) {
        double share = right - left < 1e-6 || first == last
                           ? clamp(x + 1 - (left + right) / 2, 0, 1)
                           : (ramp_area(x + 1 - left) - ramp_area(x + 1 - right)) / (right - left);
        int32_t covered = (int32_t)(share * height);
        changes[x] += (uint32_t)(covered - before);
        before = covered;
    }
    changes[last + 1] += (uint32_t)(height - before);
    *extent = (Extent){MIN_OF(extent->start, first), MAX_OF(extent->end, last + 2)};
}

static void add_edge(const Patch *patch, int stride, Extent *extents, Segment edge) {
    const Area area = patch->area;
    int sign = edge.y0 < edge.y1 ? 1 : -1;
    if (sign < 0) edge = (Segment){edge.x1, edge.y1, edge.x0, edge.y0};
    double top = MAX_OF(edge.y0, area.top), bottom = MIN_OF(edge.y1, area.bottom), width = area.right - area.left;
    if (top >= bottom) return;
    double slope = ((double)edge.x1 - edge.x0) / ((double)edge.y1 - edge.y0), start = (double)edge.x0 - area.left;
    for (int y = (int)top; y < bottom; y++) {
        double upper = MAX_OF(y, top), lower = MIN_OF(y + 1, bottom);
        double a = clamp(start + (upper - edge.y0) * slope, 0, width),
               b = clamp(start + (lower - edge.y0) * slope, 0, width);
        add_crossing(patch->scratch->mask + (y - area.top) * stride, &extents[y - area.top], MIN_OF(a, b), MAX_OF(a, b),
                     sign * ((int32_t)(lower * FULL_COVER) - (int32_t)(upper * FULL_COVER)));
    }
}

typedef struct {
    Surface surface;
    Mark mark;
    const Corner *corners;
    Plane plane;
    Ink ink;
} Filler;

INLINE void fill_at(const Filler *filler, int x, int y, Floats coverage) {
    Ink ink = filler->ink;
    if (filler->plane.fits) {
        const Plane *plane = &filler->plane;
        Shade shade;
        for (int c = 0; c < 4; c++)
            shade.channels[c] =
                (float)(plane->origin[c] + (y + 0.5) * plane->down[c]) + centers_from(x) * (float)plane->across[c];
        ink = ink_of_shade(shade, &filler->mark);
    } else if (filler->corners) {
        ink = ink_of_shade(shade_between(filler->corners, filler->mark.corner_count, x, y), &filler->mark);
    }
    blend_at(&filler->surface, x, y, &ink, coverage);
}

/* Whole vectors, all with the same coverage. */
static void fill_run(const Filler *shared, int start, int end, int y, Floats coverage) {
    const Filler filler = *shared;
    uint32_t *row = surface_row(&filler.surface, y);
    if (filler.corners) {
        for (int x = start; x < end; x += LANES) fill_at(&filler, x, y, coverage);
    } else {
        for (int x = start; x < end; x += LANES) store(row + x, blended(load(row + x), &filler.ink, coverage));
    }
}

INLINE Floats coverage_of_sums(Words sums) {
    return lesser(absolute(to_floats((Ints)sums)) * (1.0F / FULL_COVER), floats(1));
}

static void fill_row(const Filler *filler, uint32_t *changes, Extent extent, int y) {
    int left = filler->mark.area.left, right = filler->mark.area.right;
    uint32_t sum = 0;
    for (int column = extent.start; column < extent.end; column += LANES) {
        int start = column;
        while (column < extent.end && left + column + LANES <= right && !any(load(changes + column))) column += LANES;
        if (sum && column > start) fill_run(filler, left + start, left + column, y, coverage_of_sums(words(sum)));
        if (column >= extent.end) break;
        uint32_t sums[LANES];
        for (int i = 0; i < LANES; i++) sums[i] = sum += changes[column + i];
        store(changes + column, words(0));
        int x = left + column;
        if (x < right) fill_at(filler, x, y, only_where(lanes_from(x) < right, coverage_of_sums(load(sums))));
    }
}

APART void paint_fill(const Patch *patch) {
    const Mark *mark = patch->mark;
    const Area area = patch->area;
    int stride = area.right - area.left + 2 + LANES;
    Extent extents[BAND_ROWS];
    for (int row = 0; row < BAND_ROWS; row++) extents[row] = (Extent){stride, 0};
    for (uint32_t i = 0; i < mark->count; i++)
        add_edge(patch, stride, extents, patch->marks->segments.items[mark->first + i]);
    Filler filler = {patch->surface, *mark, .ink = ink_of(mark->color, 1, mark->emission, mark->blend)};
    if (mark->corner_count) {
        filler.corners = patch->marks->corners.items + mark->first_corner;
        filler.plane = plane_through(filler.corners, mark->corner_count);
    }
    for (int row = 0; row < area.bottom - area.top; row++)
        fill_row(&filler, patch->scratch->mask + row * stride, extents[row], area.top + row);
}
