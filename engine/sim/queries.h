/* Finding living bodies by place, the short way round a field that wraps. Ties go to the one spawned first. */
#pragma once

#include "sim/world.h"

Vec2 field_offset(Field field, Vec2 from, Vec2 to); /* The shortest. */
Vec2 field_wrap(Field field, Vec2 point);           /* Unchanged unless the field wraps. */

typedef struct {
    NameId tag;  /* NAME_NONE for any body. */
    Slot except; /* Or SLOT_NONE. */
    Vec2 from;
    double range; /* near and nearest measure to a body's centre, and accept INFINITY. */
} Query;

Slot world_nearest(World *world, const Query *query);
const Slot *world_near(World *world, const Query *query, size_t *count); /* In spawn order; borrowed until the next. */

typedef struct {
    Slot slot;       /* SLOT_NONE for a miss. */
    double distance; /* 0 when the ray starts inside the body. */
    Vec2 point, normal;
} RayHit;
/* `direction` has length 1. On a wrapping field the ray goes round, for at most 16 times the field's longer side. */
RayHit world_ray(World *world, const Query *query, Vec2 direction);

/* The body on top at this point, or else the one whose outline is nearest within `slack`. For picking by pointer. */
Slot world_pick(World *world, Vec2 point, double slack);
