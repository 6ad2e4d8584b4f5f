/* Small polygons in coarse numbers, for a quick first test on vectors. It is sure only where the exact test must
 * agree, so no result depends on whether it ran. */
#pragma once

#include <stdint.h>

#include "base/memory.h"
#include "base/vec2.h"

enum { SKETCH_MAX_VERTICES = 32 };

typedef uint32_t SketchId; /* 0 for none. */

typedef struct {
    uint16_t count;
    uint16_t longest_edge;                      /* In the same units, halved. */
    int16_t points[SKETCH_MAX_VERTICES + 1][2]; /* In fractions of the radius, going round again to fill the array. */
} Sketch;

/* Sketches lie side by side, apart from their shapes, so that many fit in the cache. */
typedef struct {
    ARRAY(Sketch) all;
    ARRAY(SketchId) unused;
} Sketches;

SketchId sketch_add(Sketches *sketches, const Vec2 *points, int count, double radius);
void sketch_remove(Sketches *sketches, SketchId id);

typedef enum { EDGES_APART, EDGES_UNSURE, EDGES_CROSS } Crossing;

typedef struct {
    const Sketch *a, *b;
    double radius_a, radius_b, angle_a, angle_b;
    Vec2 offset; /* From a to b, and no longer than the radii together. */
    Crossing crossing;
} SketchTest;

enum { MOST_SKETCH_TESTS = 64 };
