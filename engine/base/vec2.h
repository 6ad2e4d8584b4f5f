/* Points and directions. x runs right and y down. */
#pragma once

#include <math.h>

typedef struct {
    double x, y;
} Vec2;

static inline Vec2 vec2_add(Vec2 a, Vec2 b) { return (Vec2){a.x + b.x, a.y + b.y}; }
static inline Vec2 vec2_sub(Vec2 a, Vec2 b) { return (Vec2){a.x - b.x, a.y - b.y}; }
static inline Vec2 vec2_scale(Vec2 v, double factor) { return (Vec2){v.x * factor, v.y * factor}; }
static inline double vec2_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
static inline double vec2_cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
static inline double vec2_length(Vec2 v) { return sqrt(vec2_dot(v, v)); }

/* `turn` is (cos a, sin a). */
static inline Vec2 vec2_rotate(Vec2 v, Vec2 turn) {
    return (Vec2){v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

static inline double clamp(double value, double low, double high) {
    return value > high ? high : value > low ? value : low;
}
