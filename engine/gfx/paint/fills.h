/* Polygons, by exact area. Each edge leaves in the mask how the coverage changes from one pixel to the next, and a
 * running sum along the row gives the coverage. Whole numbers make that sum the same in any order. */
#pragma once

#include "gfx/paint/ink.h"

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

/* Mean value coordinates, which suit any polygon, turn with it, and give a plain gradient exactly. */
static Shade shade_between(const Corner *corners, uint32_t count, int x, int y) {
    Floats here_x = centers_from(x) + 0.0013F, total = floats(0); /* Nudged off edges and corners, where it is 0 / 0. */
    float here_y = (float)y + 0.5021F;
    Floats from_x = corners[count - 1].x - here_x;
    float from_y = corners[count - 1].y - here_y;
    Floats from_length = square_root(from_x * from_x + from_y * from_y);
    Shade sum = {0}, from_shade = shade_of(corners[count - 1].color);
    for (uint32_t i = 0; i < count; i++) {
        Floats to_x = corners[i].x - here_x;
        float to_y = corners[i].y - here_y;
        Floats to_length = square_root(to_x * to_x + to_y * to_y), lengths = from_length * to_length;
        Floats cross = from_x * to_y - from_y * to_x, dot = from_x * to_x + from_y * to_y;
        Ints acute = dot > 0; /* Of the two formulas for the tangent of half the angle, take the steady one. */
        Floats weight = (Floats)choose(acute, (Ints)cross, (Ints)(lengths - dot)) /
                        ((Floats)choose(acute, (Ints)(lengths + dot), (Ints)(cross + 1e-9F)) * lengths);
        Floats from_weight = weight * to_length, to_weight = weight * from_length;
        Shade to_shade = shade_of(corners[i].color);
        for (int c = 0; c < 4; c++)
            sum.channels[c] += from_weight * from_shade.channels[c] + to_weight * to_shade.channels[c];
        total += from_weight + to_weight;
        from_x = to_x, from_y = to_y, from_length = to_length, from_shade = to_shade;
    }
    Floats inverse = 1 / total;
    for (int c = 0; c < 4; c++) sum.channels[c] *= inverse;
    return sum;
}

INLINE Floats coverage_of_sums(Words sums) {
    return lesser(absolute(to_floats((Ints)sums)) * (1.0F / FULL_COVER), floats(1));
}

static void fill_row(const Patch *patch, const Ink *flat_ink, uint32_t *changes, Extent extent, int y) {
    const Mark *mark = patch->mark;
    const Surface surface = patch->surface;
    const Ink ink = *flat_ink;
    int left = patch->area.left, right = patch->area.right;
    uint32_t sum = 0;
    for (int column = extent.start; column < extent.end; column += LANES) {
        Words sums = words(sum);
        if (any(load(changes + column))) {
            for (int i = 0; i < LANES; i++) sums[i] = sum += changes[column + i];
            store(changes + column, words(0));
        } else if (!sum) {
            continue;
        }
        int x = left + column;
        if (x >= right) continue;
        Floats coverage = only_where(lanes_from(x) < right, coverage_of_sums(sums));
        if (mark->corner_count) {
            const Corner *corners = patch->marks->corners.items + mark->first_corner;
            Ink shaded = ink_of_shade(shade_between(corners, mark->corner_count, x, y), mark);
            blend_at(&surface, x, y, &shaded, coverage);
        } else {
            blend_at(&surface, x, y, &ink, coverage);
        }
    }
}

static __attribute__((noinline)) void paint_fill(const Patch *patch) {
    const Mark *mark = patch->mark;
    const Area area = patch->area;
    int stride = area.right - area.left + 2 + LANES, rows = area.bottom - area.top;
    Extent extents[BAND_ROWS];
    for (int row = 0; row < BAND_ROWS; row++) extents[row] = (Extent){stride, 0};
    for (uint32_t i = 0; i < mark->count; i++)
        add_edge(patch, stride, extents, patch->marks->segments.items[mark->first + i]);
    Ink ink = ink_of(mark->color, 1, mark->emission, mark->blend);
    for (int row = 0; row < rows; row++)
        fill_row(patch, &ink, patch->scratch->mask + row * stride, extents[row], area.top + row);
}
