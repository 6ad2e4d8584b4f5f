/* Two bodies on the field: whether, when and how they touch, through whichever seam. */
#pragma once

#include "sim/figure.h"

/* All that the tests need of a body, in one cache line. */
typedef struct {
    Vec2 position;
    double angle, scale;
    double outer, inner; /* Scaled. `inner` is -INFINITY when the origin is outside the shape. */
    Shape *shape;
    bool swept;
    bool shape_retired; /* The body has another shape now, and the search holds this one. */
} Collider;

/* The offset is that of the image of b that touches. */
bool pair_touches(World *world, const Collider *a, const Collider *b, Vec2 *offset);
Hit pair_overlap(World *world, const Collider *a, const Collider *b, Vec2 offset); /* The point is relative to a. */

typedef struct {
    Impact impact; /* Its time runs from 0 to 1. */
    Vec2 offset;   /* From a to b at that time. */
    bool overlaps; /* They did not come together from outside, so the impact has only its time. */
} Meeting;
/* The colliders are where the bodies ended, after b moved by `motion` relative to a. Turning is not followed. */
bool pair_meets(World *world, const Collider *a, const Collider *b, Vec2 motion, Meeting *meeting);

typedef enum { EDGES_APART, EDGES_CROSS, EDGES_UNSURE } Crossing;
/* A quick test of two polygons' sketches, on wide vectors. It is sure only where the exact test must agree. */
Crossing sketches_cross(const Collider *a, const Collider *b, Vec2 offset);
