/* Changing the velocities of all the bodies with a tag, by what one tick of their own time would do. */
#pragma once

#include "sim/world.h"

typedef enum { FALLOFF_NONE, FALLOFF_LINEAR, FALLOFF_INVERSE, FALLOFF_INVERSE_SQUARE, FALLOFF_SPRING } Falloff;

/* How those that were reached are left. */
typedef struct {
    double least_speed, most_speed; /* The most may be INFINITY. */
} SpeedLimits;

typedef struct {
    Vec2 centre;
    Slot except;  /* Or SLOT_NONE. */
    double range; /* To a body's centre. May be INFINITY, but not with a linear falloff. */
    double pull, swirl;
    Vec2 wind;
    bool has_grip; /* Then those three are the speeds of a current, and not accelerations. */
    double grip;   /* How quickly a body takes it up. */
    Falloff falloff;
    double core; /* Above zero: the distance at which the falloff gives full strength. */
    bool has_ring;
    Vec2 ring; /* The pull ends at a distance between these two, which a body's id decides. */
    SpeedLimits limits;
} Force;

void world_apply_force(World *world, NameId tag, const Force *force);

typedef struct {
    double range, spacing; /* At least FLOCK_LEAST_RANGE. */
    double separation, cohesion, alignment;
    SpeedLimits limits;
} Flocking;

#define FLOCK_LEAST_RANGE 1e-3
enum { FLOCK_SAMPLE = 16 }; /* Of the bodies in a square as wide as the range, at most this many are looked at. */
void world_flock(World *world, NameId tag, const Flocking *flocking);

void world_face_course(World *world, NameId tag); /* Those at rest keep their angle. */
