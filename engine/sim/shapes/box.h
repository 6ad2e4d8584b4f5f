/* Upright rectangles, edges included. */
#pragma once

#include "base/memory.h"
#include "base/vec2.h"

typedef struct {
    Vec2 low, high;
} Box;
#define BOX_EMPTY ((Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

/* Bounds are stretched by this, so that rounding never rejects what the exact test would accept. */
#define BOUND_SLACK (1 + 1e-9)

static inline Box box_with(Box box, Vec2 point) {
    return (Box){{MIN_OF(box.low.x, point.x), MIN_OF(box.low.y, point.y)},
                 {MAX_OF(box.high.x, point.x), MAX_OF(box.high.y, point.y)}};
}

static inline Box box_between(Vec2 a, Vec2 b) { return box_with((Box){a, a}, b); }

static inline Box box_grown(Box box, double margin) {
    return (Box){{box.low.x - margin, box.low.y - margin}, {box.high.x + margin, box.high.y + margin}};
}

static inline bool boxes_meet(Box a, Box b) {
    return (a.low.x <= b.high.x) & (b.low.x <= a.high.x) & (a.low.y <= b.high.y) & (b.low.y <= a.high.y);
}
