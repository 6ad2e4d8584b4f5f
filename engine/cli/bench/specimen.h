/* The concave bodies that the scenes are made of. assets/bench/specimen.lua makes the same ones in Lua, and the Box2D
 * comparison includes this file as C++, so every program times the same scene. */
#pragma once

#include <stdint.h>

#include "base/maths.h"

enum { SPECIMEN_VERTICES = 20, SPECIMEN_AREA = 1600, SPECIMEN_SEED = 12345 }; /* The area is the field's, for each. */

typedef struct {
    Vec2 position, velocity, outline[SPECIMEN_VERTICES];
    double angle, spin;
} Specimen;

/* Park and Miller's generator, which is exact in doubles too. */
static inline double specimen_between(uint64_t *state, double low, double high) {
    *state = *state * 48271 % 2147483647;
    return low + (high - low) * ((double)*state / 2147483647);
}

static inline Vec2 specimen_arrow(uint64_t *state, double angle, double shortest, double longest) {
    double length = specimen_between(state, shortest, longest);
    Vec2 arrow = {length * cos(angle), length * sin(angle)};
    return arrow;
}

static inline Specimen specimen_next(uint64_t *state, double field_side) {
    Specimen specimen;
    specimen.position.x = specimen_between(state, 0, field_side);
    specimen.position.y = specimen_between(state, 0, field_side);
    specimen.velocity = specimen_arrow(state, specimen_between(state, 0, TAU), 0, 60);
    specimen.angle = specimen_between(state, 0, TAU);
    specimen.spin = specimen_between(state, -1, 1);
    for (int k = 0; k < SPECIMEN_VERTICES; k++) {
        double angle = (k + specimen_between(state, 0.25, 0.75)) * TAU / SPECIMEN_VERTICES;
        specimen.outline[k] = specimen_arrow(state, angle, 6, 10);
    }
    return specimen;
}
