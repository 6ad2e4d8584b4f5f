/* Two bodies on the field: whether, when and how they touch, through whichever seam. */
#pragma once

#include "sim/shapes/figure.h"

/* All that the tests need of a body, in one cache line. */
typedef struct {
    Vec2 position;
    double angle, scale;
    double outer, inner; /* Scaled. `inner` is -INFINITY when the origin is outside the shape. */
    Shape *shape;
    SketchId sketch;
    bool swept;
    bool slid;          /* A bounce moved it along a surface, so it is still near its path. */
    bool shape_retired; /* The body has another shape now, and the search holds this one. */
} Collider;

/* The offset is that of the copy of b that touches. */
bool pair_touches(World *world, const Collider *a, const Collider *b, Vec2 *offset);
/* The same for up to MOST_SKETCH_TESTS pairs of slots, and quicker. Gives a bit for each pair that touches. */
uint64_t pairs_touch(World *world, const Collider *colliders, const Contact *pairs, int count);
Hit pair_overlap(World *world, const Collider *a, const Collider *b, Vec2 offset); /* The point is relative to a. */

typedef struct {
    Impact impact; /* Its time runs from 0 to 1. */
    Vec2 offset;   /* From a to b at that time. */
    bool overlaps; /* They did not come together from outside, so the impact has only its time. */
} Meeting;
/* The colliders are where the bodies ended, after b moved by `motion` relative to a. Turning is not followed. */
bool pair_meets(World *world, const Collider *a, const Collider *b, Vec2 motion, Meeting *meeting);
/* For bodies that start apart, on one copy. If they meet before impact->time, replaces the impact and returns true. */
bool pair_meets_on_path(World *world, const Collider *a, const Collider *b, Path path, Impact *impact);
