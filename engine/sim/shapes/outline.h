/* Exact tests between circles and polygons. Touching counts. In each test `a` stays, and `b` is moved by `offset`. */
#pragma once

#include "sim/shapes/box.h"

enum { EDGES_IN_RUN = 16 };

typedef struct {
    Vec2 centre; /* With the radius: the circle itself, or one around the polygon. */
    double radius;
    const Vec2 *points;
    int count;       /* 0 for a circle. */
    const Box *runs; /* Optional: a box around each run of edges, so that a long outline is not read in full. */
} Outline;

/* The path of b: it is at offset + motion * time. */
typedef struct {
    Vec2 offset, motion;
} Path;

typedef struct {
    double time;
    Vec2 point, normal; /* On a, and pointing out of it. */
} Impact;

bool outline_contains(const Outline *polygon, Vec2 point);
Vec2 outline_nearest_point(const Outline *polygon, Vec2 point); /* On its edges. */
bool outlines_touch(const Outline *a, const Outline *b, Vec2 offset);
/* For outlines that start apart. If they meet before impact->time, replaces the impact and returns true. */
bool outlines_meet(const Outline *a, const Outline *b, Path path, Impact *impact);
/* When a point on the path first comes within `radius` of the origin: 0 if it starts there, or INFINITY. */
double time_to_reach(Path path, double radius);

static inline Vec2 vec2_negated(Vec2 v) { return (Vec2){-v.x, -v.y}; }
static inline Vec2 vec2_along(Vec2 from, Vec2 step, double count) { return vec2_add(from, vec2_scale(step, count)); }
static inline bool vec2_within(Vec2 v, double distance) { return vec2_dot(v, v) <= distance * distance; }
static inline Vec2 vec2_unit_or(Vec2 v, Vec2 otherwise) {
    double length = vec2_length(v);
    return length > 1e-150 ? (Vec2){v.x / length, v.y / length} : otherwise;
}
