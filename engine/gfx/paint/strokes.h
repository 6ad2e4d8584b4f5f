/* Lines. A pixel's coverage comes from its distance to the nearest segment of the whole stroke, and it is blended
 * once, so joins and crossings are neither brighter nor darker than the rest. */
#pragma once

#include "gfx/paint/ink.h"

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
    Ints mine = nearness == nearest;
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

INLINE void trace(const Nib *nib, Pass pass, Segment segment) {
    const Area area = nib->area;
    float reach = nib->reach, dx = segment.x1 - segment.x0, dy = segment.y1 - segment.y0;
    int top = first_pixel(MIN_OF(segment.y0, segment.y1) - reach, area.top, area.bottom);
    int bottom = first_pixel(MAX_OF(segment.y0, segment.y1) + reach, area.top, area.bottom);
    if (top >= bottom) return;
    int left = first_pixel(MIN_OF(segment.x0, segment.x1) - reach, area.left, area.right);
    int right = first_pixel(MAX_OF(segment.x0, segment.x1) + reach, area.left, area.right);
    float inverse = 1 / (dx * dx + dy * dy + 1e-12F), along_x = dx * inverse, along_y = dy * inverse;
    bool slanted = right - left > 16 && fabsf(dy) > 0.5F; /* Then only a part of each row is near. */
    float slope = slanted ? dx / dy : 0, spread = slanted ? reach * sqrtf(1 + slope * slope) : 0;
    for (int y = top; y < bottom; y++) {
        float down = (float)y + 0.5F - segment.y0, middle = segment.x0 + down * slope;
        int start = slanted ? first_pixel(middle - spread, left, right) : left;
        int end = slanted ? first_pixel(middle + spread, left, right) : right;
        for (int x = start; x < end; x += LANES) {
            Floats across = centers_from(x) - segment.x0, along = within(across * along_x + down * along_y, 0, 1);
            Floats off_x = across - along * dx, off_y = down - along * dy;
            trace_at(nib, pass, x, y, only_where(lanes_from(x) < end, reach * reach - off_x * off_x - off_y * off_y),
                     along);
        }
    }
}

static void paint_stroke(const Patch *patch) {
    const Mark *mark = patch->mark;
    const Segment *segments = patch->marks->segments.items + mark->first;
    const Area area = patch->area;
    uint32_t count = mark->count;
    Nib nib = nib_of(patch, mark->radius, mark->color, mark->emission);
    if (count == 1 && !mark->corner_count) {
        trace(&nib, PASS_ALONE, segments[0]);
        return;
    }
    for (uint32_t i = 0; i < count; i++) trace(&nib, PASS_MEASURE, segments[i]);
    if (mark->corner_count) {
        for (uint32_t i = 0; i < count; i++) {
            nib.corners = patch->marks->corners.items + mark->first_corner + 2 * i;
            trace(&nib, PASS_SHADE, segments[i]);
        }
    } else if (area.right - area.left <= 48) { /* Too small for retracing to save anything. */
        for (int y = area.top; y < area.bottom; y++)
            for (int x = area.left; x < area.right; x += LANES) resolve_at(&nib, x, y);
    } else {
        for (uint32_t i = 0; i < count; i++) trace(&nib, PASS_RESOLVE, segments[i]);
    }
}
