/* Lines. A pixel's coverage comes from its distance to the nearest segment of the whole stroke, and it is blended
 * once, so joins and crossings are neither brighter nor darker than the rest. */
#pragma once

#include "gfx/paint/ink.h"

enum { RUN_BATCH = 32, SLANT_ROWS = 4 };
enum { WIDEST_SWEPT = 48 }; /* Up to this width, sweeping the whole mask is quicker than retracing the stroke. */

/* Nearness is the square of the reach less the square of the distance: positive wherever there is some coverage. */
typedef enum {
    PASS_MEASURE, /* Keeps the greatest nearness in the mask. */
    PASS_RESOLVE, /* Blends by the mask, and clears it. */
    PASS_SHADE,   /* Likewise, but only where this segment is the nearest, in its own colours. */
    PASS_ALONE,   /* For a lone segment, which needs no mask. */
    PASS_FADING,  /* Likewise, fading toward its end. */
} Pass;

typedef struct {
    Surface surface;
    Area area;
    uint32_t *mask;
    int stride;
    float reach, strength;
    Ink ink;
    const Mark *mark;
    const Corner *corners; /* The two of the segment in hand. */
} Nib;

/* A line thinner than a pixel is drawn a pixel wide, and fainter. */
INLINE Nib nib_of(const Patch *patch, float radius, Color color, float emission) {
    float strength = MIN_OF(2 * radius, 1);
    return (Nib){patch->surface,
                 patch->area,
                 patch->scratch->mask,
                 patch->area.right - patch->area.left + LANES,
                 MAX_OF(radius, 0.5F) + 0.5F,
                 strength,
                 ink_of(color, strength, emission, patch->mark->blend),
                 patch->mark,
                 NULL};
}

INLINE uint32_t *mask_at(const Nib *nib, int x, int y) {
    return nib->mask + (y - nib->area.top) * nib->stride + (x - nib->area.left);
}

INLINE Floats coverage_of(const Nib *nib, Floats nearness) {
    return only_where(nearness > 0, within(nib->reach - square_root(nib->reach * nib->reach - nearness), 0, 1));
}

INLINE void resolve_at(const Nib *nib, int x, int y) {
    uint32_t *mask = mask_at(nib, x, y);
    Floats nearness = (Floats)load(mask);
    store(mask, words(0));
    blend_at(&nib->surface, x, y, &nib->ink, coverage_of(nib, nearness));
}

INLINE void shade_at(const Nib *nib, int x, int y, Floats nearness, Floats along) {
    uint32_t *mask = mask_at(nib, x, y);
    Floats nearest = (Floats)load(mask);
    Ints mine = (nearness == nearest) & (nearest > 0);
    store(mask, (Words)only_where(~mine, nearest));
    Shade shade = shade_of(nib->corners[0].color), end = shade_of(nib->corners[1].color);
    for (int i = 0; i < 4; i++) shade.channels[i] += along * (end.channels[i] - shade.channels[i]);
    Ink ink = ink_of_shade(shade, nib->mark);
    blend_at(&nib->surface, x, y, &ink, coverage_of(nib, only_where(mine, nearest)) * nib->strength);
}

/* `along` runs from 0 to 1 over the segment. */
INLINE void trace_at(const Nib *nib, Pass pass, int x, int y, Floats nearness, Floats along) {
    uint32_t *mask = mask_at(nib, x, y);
    switch (pass) {
    case PASS_MEASURE: store(mask, (Words)greater(nearness, (Floats)load(mask))); break;
    case PASS_RESOLVE: resolve_at(nib, x, y); break;
    case PASS_SHADE: shade_at(nib, x, y, nearness, along); break;
    case PASS_ALONE: blend_at(&nib->surface, x, y, &nib->ink, coverage_of(nib, nearness)); break;
    case PASS_FADING:
        blend_at(&nib->surface, x, y, &nib->ink, coverage_of(nib, nearness) * (1 - along * along * 0.85F));
        break;
    }
}

/* A segment made ready for tracing. */
typedef struct {
    Area area;
    float x, y, dx, dy, inverse; /* The last is of its length squared. */
    uint32_t index;
} TracedSegment;

INLINE TracedSegment run_of(const Nib *nib, Segment segment, uint32_t index) {
    FourFloats box = {MIN_OF(segment.x0, segment.x1), MIN_OF(segment.y0, segment.y1), MAX_OF(segment.x0, segment.x1),
                      MAX_OF(segment.y0, segment.y1)};
    float dx = segment.x1 - segment.x0, dy = segment.y1 - segment.y0;
    return (TracedSegment){area_near(box, nib->reach, nib->area), segment.x0, segment.y0, dx, dy,
                           1 / (dx * dx + dy * dy + 1e-12F),      index};
}

/* The pixels from `x` up to `end`, a vector at most, in a range of rows. */
INLINE void trace_column(const Nib *nib, Pass pass, const TracedSegment *run, int x, int end, int top, int bottom) {
    Floats across = centers_from(x) - run->x, ahead = across * (run->dx * run->inverse);
    Floats limit = only_where(lanes_from(x) < end, floats(nib->reach * nib->reach)), center = floats((float)top + 0.5F);
    for (int y = top; y < bottom; y++) {
        Floats down = center - run->y, along = within(ahead + down * (run->dy * run->inverse), 0, 1);
        Floats off_x = across - along * run->dx, off_y = down - along * run->dy;
        trace_at(nib, pass, x, y, limit - (off_x * off_x + off_y * off_y), along);
        center += KEPT(1.0F);
    }
}

INLINE void trace(const Nib *nib, Pass pass, TracedSegment run) {
    const Area area = run.area;
    if (area.right - area.left <= 16 || fabsf(run.dy) < 2) {
        for (int x = area.left; x < area.right; x += LANES)
            trace_column(nib, pass, &run, x, area.right, area.top, area.bottom);
        return;
    }
    /* Only a part of each row is near a long slanting segment, so go a few rows at a time. */
    float slope = run.dx / run.dy, spread = nib->reach * sqrtf(1 + slope * slope) + fabsf(slope) * (SLANT_ROWS - 1) / 2;
    for (int top = area.top; top < area.bottom; top += SLANT_ROWS) {
        float middle = run.x + ((float)top + SLANT_ROWS / 2.0F - run.y) * slope;
        int start = first_pixel(MAX_OF(middle - spread, -1), area.left, area.right);
        int end = first_pixel(MIN_OF(middle + spread, 1e6F), area.left, area.right);
        for (int x = start; x < end; x += LANES)
            trace_column(nib, pass, &run, x, end, top, MIN_OF(top + SLANT_ROWS, area.bottom));
    }
}

/* Readying a batch first keeps its slow arithmetic off the path of the branches, which are hard to predict. */
INLINE void trace_all(Nib *nib, Pass pass, const Marks *marks) {
    const Mark mark = *nib->mark;
    for (uint32_t next = 0; next < mark.count;) {
        TracedSegment runs[RUN_BATCH];
        int count = 0;
        for (uint32_t end = MIN_OF(next + RUN_BATCH, mark.count); next < end; next++) {
            TracedSegment run = runs[count] = run_of(nib, marks->segments.items[mark.first + next], next);
            count += run.area.top < run.area.bottom;
        }
        for (int i = 0; i < count; i++) {
            if (pass == PASS_SHADE) nib->corners = marks->corners.items + mark.first_corner + 2 * runs[i].index;
            trace(nib, pass, runs[i]);
        }
    }
}

APART void paint_stroke(const Patch *patch) {
    const Mark *mark = patch->mark;
    const Area area = patch->area;
    Nib nib = nib_of(patch, mark->radius, mark->color, mark->emission);
    if (mark->count == 1 && !mark->corner_count) {
        trace(&nib, PASS_ALONE, run_of(&nib, patch->marks->segments.items[mark->first], 0));
        return;
    }
    trace_all(&nib, PASS_MEASURE, patch->marks);
    if (mark->corner_count) {
        trace_all(&nib, PASS_SHADE, patch->marks);
    } else if (area.right - area.left <= WIDEST_SWEPT) {
        for (int x = area.left; x < area.right; x += LANES)
            for (int y = area.top; y < area.bottom; y++) resolve_at(&nib, x, y);
    } else {
        trace_all(&nib, PASS_RESOLVE, patch->marks);
    }
}
