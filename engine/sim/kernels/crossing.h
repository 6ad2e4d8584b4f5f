/* Whether the edges of two sketches cross. */
#pragma once

#include "base/lanes.h"
#include "base/maths.h"
#include "sim/shapes/sketch.h"

/* Lengths are in units of the two radii together. Then rounding moves a vertex of one sketch, relative to a vertex of
 * the other, by less than this. */
static const float POINT_ERROR = 2.5e-5F;
static const double LARGEST_ANGLE = 1e6;

typedef struct {
    Floats x, y;
} Points;

typedef struct {
    float x, y;
} Point;

/* As seen from a, without its turn. `size` and `axis` also undo the sketches' own scale. */
typedef struct {
    float size;
    Point axis, offset;
    float margin; /* The most that a cross product can be off, for edges near enough to meet. */
} RelativePose;

typedef float FourFloats __attribute__((vector_size(16)));
typedef int32_t FourInts __attribute__((vector_size(16)));

/* From -0.5 to 0.5. Adding the large number rounds to a whole one. */
INLINE float part_of_a_turn(double turns) { return (float)(turns - (turns + 0x1.8p52 - 0x1.8p52)); }

INLINE FourFloats magnitude(FourFloats value) { return (FourFloats)((FourInts)value & INT32_MAX); }

/* The cosine and sine of each, from a quarter of a turn either side of zero. */
INLINE FourFloats turns_of(float first, float second) {
    FourFloats ahead = (FourFloats){first, first, second, second} - (FourFloats){0, 0.25F, 0, 0.25F};
    FourFloats x = (magnitude(magnitude(ahead) - 0.5F) - 0.25F) * (float)TAU, square = x * x;
    FourFloats tail = (1.F / 362880 - square * (1.F / 39916800)) * square - 1.F / 5040;
    return x + x * square * ((tail * square + 1.F / 120) * square - 1.F / 6);
}

INLINE RelativePose frame_of(const SketchTest *test) {
    double back = test->angle_a * (-1 / TAU), between = test->angle_b * (1 / TAU) + back;
    FourFloats turns = turns_of(part_of_a_turn(back), part_of_a_turn(between));
    double shrink = 1 / (test->radius_a + test->radius_b + 1e-200), unit = shrink * (1.0 / INT16_MAX);
    float x = (float)(test->offset.x * shrink), y = (float)(test->offset.y * shrink);
    float size_a = (float)(test->radius_a * unit), size_b = (float)(test->radius_b * unit);
    float edges = 2 * (size_a * test->a->longest_edge + size_b * test->b->longest_edge);
    return (RelativePose){size_a,
                          {turns[2] * size_b, turns[3] * size_b},
                          {x * turns[0] - y * turns[1], x * turns[1] + y * turns[0]},
                          POINT_ERROR * (4 * edges + 0.05F)};
}

INLINE Points load_points(const Sketch *sketch, int first) {
    Words both = load(sketch->points[first]);
    return (Points){to_floats((Ints)(both << 16) >> 16), to_floats((Ints)both >> 16)};
}

INLINE unsigned lanes_below(Floats values, float limit) { return signs(values < limit); }

/* A bit for each edge with an end that is less than `limit` along `direction`. */
INLINE uint32_t edges_before(const Sketch *sketch, Point direction, float limit) {
    uint64_t vertices = 0;
    for (int i = 0; i < sketch->count; i += LANES) {
        Points points = load_points(sketch, i);
        vertices |= (uint64_t)lanes_below(points.x * direction.x + points.y * direction.y, limit) << i;
    }
    vertices |= (vertices & 1) << sketch->count;
    return (uint32_t)((vertices | vertices >> 1) & ((UINT64_C(1) << sketch->count) - 1));
}

/* For each sketch, the edges that reach the other's circle, as far as the line between the two can tell. */
typedef struct {
    uint32_t of_a, of_b;
} Facing;

INLINE Facing facing_edges(const SketchTest *test, RelativePose frame) {
    Point to_b = frame.offset, axis = frame.axis;
    float squared = to_b.x * to_b.x + to_b.y * to_b.y, distance = sqrtf(squared), radius_a = frame.size * INT16_MAX;
    Point in_a = {-to_b.x * frame.size, -to_b.y * frame.size};
    Point in_b = {to_b.x * axis.x + to_b.y * axis.y, to_b.y * axis.x - to_b.x * axis.y};
    return (Facing){edges_before(test->a, in_a, (1 - radius_a) * distance - squared + 4 * POINT_ERROR),
                    edges_before(test->b, in_b, radius_a * distance - squared + 4 * POINT_ERROR)};
}

/* A vector of edges from the first of those given, which are struck off. */
INLINE int take_window(uint32_t *edges) {
    int first = MIN_OF(__builtin_ctz(*edges), SKETCH_MAX_VERTICES - LANES);
    *edges &= ~(((UINT32_C(1) << LANES) - 1) << first);
    return first;
}

/* Positive when both are on one side of zero, by that much. */
INLINE Floats clearance(Floats a, Floats b) { return greater(lesser(a, b), -greater(a, b)); }

INLINE Points placed(Points p, RelativePose frame) {
    return (Points){p.x * frame.axis.x - p.y * frame.axis.y + frame.offset.x,
                    p.x * frame.axis.y + p.y * frame.axis.x + frame.offset.y};
}

/* Negative in a lane where that edge of a's window crosses some edge of b's. */
INLINE Floats cross_windows(const SketchTest *test, RelativePose frame, int first_a, int first_b) {
    Points from = load_points(test->a, first_a), to = load_points(test->a, first_a + 1);
    Points edge = {(to.x - from.x) * frame.size, (to.y - from.y) * frame.size};
    from = (Points){from.x * frame.size, from.y * frame.size};
    Points start = placed(load_points(test->b, first_b), frame), end = placed(load_points(test->b, first_b + 1), frame);
    Points spans = {end.x - start.x, end.y - start.y};
    Floats least = floats(1);
#pragma GCC unroll 8
    for (int j = 0; j < LANES; j++) {
        Points span = {spread_lane(spans.x, j), spread_lane(spans.y, j)};
        Points gap = {from.x - spread_lane(start.x, j), from.y - spread_lane(start.y, j)};
        Floats slant = edge.y * span.x - edge.x * span.y;
        Floats side_of_b = gap.y * span.x - gap.x * span.y, side_of_a = gap.x * edge.y - gap.y * edge.x;
        least =
            lesser(least, greater(clearance(side_of_b, side_of_b + slant), clearance(side_of_a, side_of_a - slant)));
    }
    return least;
}

/* Edges at the start of a sketch are repeated after its end, so a run across the join can be read in one piece. */
INLINE uint32_t in_one_run(uint32_t edges, int count) {
    uint32_t leading = edges & ~(edges + 1);
    uint64_t moved = (edges ^ leading) | (uint64_t)leading << count;
    return moved >> SKETCH_MAX_VERTICES || !(edges >> (count - 1)) ? edges : (uint32_t)moved;
}

static void cross_sketches(SketchTest *tests, int count) {
    RelativePose frames[MOST_SKETCH_TESTS];
    Facing facing[MOST_SKETCH_TESTS];
    int open[MOST_SKETCH_TESTS], open_count = 0;
    for (int i = 0; i < count; i++) frames[i] = frame_of(&tests[i]);
    for (int i = 0; i < count; i++) {
        Facing edges = facing_edges(&tests[i], frames[i]);
        facing[i] = (Facing){in_one_run(edges.of_a, tests[i].a->count), in_one_run(edges.of_b, tests[i].b->count)};
        tests[i].crossing = EDGES_UNSURE;
        if (fabs(tests[i].angle_a) + fabs(tests[i].angle_b) > LARGEST_ANGLE) continue;
        tests[i].crossing = EDGES_APART;
        open[open_count] = i;
        open_count += (edges.of_a != 0) & (edges.of_b != 0);
    }
    for (const int *i = open; i < open + open_count; i++) {
        Floats least = floats(1);
        for (uint32_t of_a = facing[*i].of_a; of_a;) {
            int first_a = take_window(&of_a);
            for (uint32_t of_b = facing[*i].of_b; of_b;)
                least = lesser(least, cross_windows(&tests[*i], frames[*i], first_a, take_window(&of_b)));
        }
        float margin = frames[*i].margin;
        tests[*i].crossing = (Crossing)((lanes_below(least, margin) != 0) + (lanes_below(least, -margin) != 0));
    }
}
