/* Dots, discs, streaks, puffs and rings. */
#pragma once

#include "gfx/paint/strokes.h"

#define LARGEST_SPECK_RADIUS 1.5F
#define SMALL_ROUND_RADIUS 12 /* Beyond it, skipping the corners and the hole pays. */
#define PUFF_EMISSION 0.25F

INLINE Area area_about(const Sprite *sprite, float reach, Area area) {
    return area_near((FourFloats){sprite->x, sprite->y, sprite->x, sprite->y}, reach, area);
}

/* A tiny dot is a square of the same area, whose light adds up to the same wherever it is, so it does not twinkle. */
INLINE void paint_speck(const Surface *surface, Area area, const Sprite *sprite, Blend blend) {
    float side = sprite->radius * 1.7724539F, reach = MAX_OF(side, 1) / 2 + 0.5F;
    Ink ink = ink_of(sprite->color, MIN_OF(side * side, 1), 1, blend);
    area = area_about(sprite, reach, area);
    if (area.left >= area.right) return;
    Floats across = within(reach - absolute(centers_from(area.left) - sprite->x), 0, 1);
    across = only_where(lanes_from(area.left) < area.right, across);
    for (int y = area.top; y < area.bottom; y++)
        blend_at(surface, area.left, y, &ink,
                 across * within(reach - absolute(floats((float)y + 0.5F - sprite->y)), 0, 1));
}

/* `line` is how far a ring's line reaches to each side. */
INLINE Floats round_coverage(MarkKind kind, Floats squared, float radius, float line) {
    if (kind == MARK_DOTS) return within(radius + 0.5F - square_root(squared), 0, 1);
    if (kind == MARK_RINGS) return within(line - absolute(square_root(squared) - radius), 0, 1);
    Floats left = within(1 - squared * (1 / (radius * radius)), 0, 1);
    return left * left * left;
}

/* Keeps the columns where a circle crosses a row, given the square of that row's distance from its centre. */
INLINE Area chord(float center, float radius, float squared, Area area) {
    float half = sqrtf(MAX_OF(radius * radius - squared, 0));
    return (Area){first_pixel(center - half, area.left, area.right), area.top,
                  first_pixel(center + half, area.left, area.right), area.bottom};
}

INLINE void paint_round(const Patch *patch, MarkKind kind, const Sprite *sprite) {
    const Surface surface = patch->surface;
    const Mark *mark = patch->mark;
    float radius = kind == MARK_PUFFS ? MAX_OF(sprite->radius, 1.5F) : sprite->radius;
    float line = kind == MARK_RINGS ? MAX_OF(mark->radius, 0.5F) + 0.5F : 0.5F, outer = radius + line;
    float hole = kind == MARK_RINGS ? MAX_OF(radius - line - 1, 0) : 0, shrink = sprite->radius / MAX_OF(radius, 1);
    float strength = kind == MARK_RINGS ? MIN_OF(2 * mark->radius, 1) : kind == MARK_PUFFS ? shrink * shrink : 1;
    float emission = emission_of(patch->marks, kind == MARK_RINGS ? 4 * mark->radius : 2 * radius);
    Ink ink = ink_of(sprite->color, strength, kind == MARK_PUFFS ? PUFF_EMISSION * emission : emission, mark->blend);
    Area area = area_about(sprite, outer, patch->area);
    for (int y = area.top; y < area.bottom; y++) {
        float down = (float)y + 0.5F - sprite->y, squared = down * down;
        Area row = area, gap = {0};
        if (outer > SMALL_ROUND_RADIUS) {
            row = chord(sprite->x, outer + 1, squared, area);
            gap = chord(sprite->x, hole, squared, area);
        }
        for (int x = row.left; x < row.right; x += LANES) {
            if (kind == MARK_RINGS && x >= gap.left && x < gap.right) x = gap.right;
            if (x >= row.right) break;
            Floats across = centers_from(x) - sprite->x;
            Floats coverage = round_coverage(kind, across * across + squared, radius, line);
            blend_at(&surface, x, y, &ink, only_where(lanes_from(x) < row.right, coverage));
        }
    }
}

APART void paint_sprites(const Patch *patch) {
    const Mark mark = *patch->mark;
    const Surface surface = patch->surface;
    const Area area = patch->area;
    for (const Sprite *next = patch->marks->sprites.items + mark.first, *end = next + mark.count; next < end; next++) {
        const Sprite sprite = *next;
        if (mark.kind == MARK_DOTS && sprite.radius <= LARGEST_SPECK_RADIUS) {
            paint_speck(&surface, area, &sprite, mark.blend);
        } else if (mark.kind == MARK_DOTS) {
            paint_round(patch, MARK_DOTS, &sprite);
        } else if (mark.kind == MARK_PUFFS) {
            paint_round(patch, MARK_PUFFS, &sprite);
        } else if (mark.kind == MARK_RINGS) {
            paint_round(patch, MARK_RINGS, &sprite);
        } else {
            Nib nib = nib_of(patch, sprite.radius, sprite.color, emission_of(patch->marks, 4 * sprite.radius));
            Segment streak = {sprite.x, sprite.y, sprite.x + sprite.tail_x, sprite.y + sprite.tail_y};
            trace(&nib, PASS_FADING, run_of(&nib, streak, 0));
        }
    }
}
