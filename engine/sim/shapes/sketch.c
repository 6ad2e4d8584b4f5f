#include "sim/shapes/sketch.h"

#include <string.h>

SketchId sketch_add(Sketches *sketches, const Vec2 *points, int count, double radius) {
    if (count > SKETCH_MAX_VERTICES || radius < 1e-30) return 0;
    if (!sketches->unused.count) {
        sketches->all.count = MAX_OF(sketches->all.count, 1) + 1;
        ARRAY_RESERVE(sketches->all, sketches->all.count);
        ARRAY_PUSH(sketches->unused, (SketchId)sketches->all.count - 1);
    }
    SketchId id = sketches->unused.items[--sketches->unused.count];
    Sketch *sketch = &sketches->all.items[id];
    double scale = INT16_MAX / radius, longest = 0;
    for (int i = 0; i < count; i++) {
        /* Shifted above zero, where the cast rounds down. */
        sketch->points[i][0] = (int16_t)((int)(points[i].x * scale + 32768.5) - 32768);
        sketch->points[i][1] = (int16_t)((int)(points[i].y * scale + 32768.5) - 32768);
        Vec2 edge = vec2_sub(points[i], points[i ? i - 1 : count - 1]);
        longest = MAX_OF(longest, vec2_dot(edge, edge));
    }
    for (int i = count; i <= SKETCH_MAX_VERTICES; i++)
        memcpy(sketch->points[i], sketch->points[i - count], sizeof *sketch->points);
    sketch->count = (uint16_t)count;
    sketch->longest_edge = (uint16_t)(sqrt(longest) * scale / 2 + 2);
    return id;
}

void sketch_remove(Sketches *sketches, SketchId id) {
    if (id) ARRAY_PUSH(sketches->unused, id);
}
