#include "sim/shapes/sketch.h"

#include <string.h>

#include "base/maths.h"
#include "base/simd.h"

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

#if HAVE_AVX2
#include <immintrin.h>

enum { LANES = 8 };

/* Lengths are in units of the two radii together. Then rounding moves a vertex of one sketch, relative to a vertex of
 * the other, by less than this. */
static const float POINT_ERROR = 2.5e-5F;
static const double LARGEST_ANGLE = 1e6;

typedef struct {
    __m256 x, y;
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

TARGET_AVX2 static inline __m128 sine_of_turns(__m256d turns) {
    __m128 part = _mm256_cvtpd_ps(turns - _mm256_round_pd(turns, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC));
    __m128 x = _mm_max_ps(_mm_min_ps(part, 0.5F - part), -0.5F - part) * (float)TAU, square = x * x;
    __m128 tail = (1.F / 362880 - square * (1.F / 39916800)) * square - 1.F / 5040;
    return x + x * square * ((tail * square + 1.F / 120) * square - 1.F / 6);
}

TARGET_AVX2 static inline RelativePose frame_of(const SketchTest *test) {
    double back = test->angle_a * (-1 / TAU), between = test->angle_b * (1 / TAU) + back;
    __m128 turns = sine_of_turns((__m256d){back + 0.25, back, between + 0.25, between});
    double shrink = 1 / (test->radius_a + test->radius_b + 1e-200), unit = shrink * (1.0 / INT16_MAX);
    float x = (float)(test->offset.x * shrink), y = (float)(test->offset.y * shrink);
    float size_a = (float)(test->radius_a * unit), size_b = (float)(test->radius_b * unit);
    float edges = 2 * (size_a * test->a->longest_edge + size_b * test->b->longest_edge);
    return (RelativePose){size_a,
                          {turns[2] * size_b, turns[3] * size_b},
                          {x * turns[0] - y * turns[1], x * turns[1] + y * turns[0]},
                          POINT_ERROR * (4 * edges + 0.05F)};
}

TARGET_AVX2 static inline Points load_points(const Sketch *sketch, int first) {
    __m256i both = _mm256_loadu_si256((const __m256i *)sketch->points[first]);
    return (Points){_mm256_cvtepi32_ps(_mm256_srai_epi32(_mm256_slli_epi32(both, 16), 16)),
                    _mm256_cvtepi32_ps(_mm256_srai_epi32(both, 16))};
}

TARGET_AVX2 static inline unsigned lanes_below(__m256 values, float limit) {
    return (unsigned)_mm256_movemask_ps(_mm256_cmp_ps(values, _mm256_set1_ps(limit), _CMP_LT_OQ));
}

/* A bit for each edge with an end that is less than `limit` along `direction`. */
TARGET_AVX2 static inline uint32_t edges_before(const Sketch *sketch, Point direction, float limit) {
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

TARGET_AVX2 static inline Facing facing_edges(const SketchTest *test, RelativePose frame) {
    Point to_b = frame.offset, axis = frame.axis;
    float squared = to_b.x * to_b.x + to_b.y * to_b.y, distance = sqrtf(squared), radius_a = frame.size * INT16_MAX;
    Point in_a = {-to_b.x * frame.size, -to_b.y * frame.size};
    Point in_b = {to_b.x * axis.x + to_b.y * axis.y, to_b.y * axis.x - to_b.x * axis.y};
    return (Facing){edges_before(test->a, in_a, (1 - radius_a) * distance - squared + 4 * POINT_ERROR),
                    edges_before(test->b, in_b, radius_a * distance - squared + 4 * POINT_ERROR)};
}

/* The eight edges from the first of those given, which are struck off. */
static inline int take_window(uint32_t *edges) {
    int first = MIN_OF(__builtin_ctz(*edges), SKETCH_MAX_VERTICES - LANES);
    *edges &= ~(UINT32_C(0xff) << first);
    return first;
}

/* Positive when both are on one side of zero, by that much. */
TARGET_AVX2 static inline __m256 clearance(__m256 a, __m256 b) {
    return _mm256_max_ps(_mm256_min_ps(a, b), -_mm256_max_ps(a, b));
}

TARGET_AVX2 static inline Points placed(Points p, RelativePose frame) {
    return (Points){p.x * frame.axis.x - p.y * frame.axis.y + frame.offset.x,
                    p.x * frame.axis.y + p.y * frame.axis.x + frame.offset.y};
}

/* Negative in a lane where that edge of a's window crosses some edge of b's. */
TARGET_AVX2 static inline __m256 cross_windows(const SketchTest *test, RelativePose frame, int first_a, int first_b) {
    Points from = load_points(test->a, first_a), to = load_points(test->a, first_a + 1);
    Points edge = {(to.x - from.x) * frame.size, (to.y - from.y) * frame.size};
    from = (Points){from.x * frame.size, from.y * frame.size};
    Points start = placed(load_points(test->b, first_b), frame), end = placed(load_points(test->b, first_b + 1), frame);
    Points spans = {end.x - start.x, end.y - start.y};
    __m256 least = _mm256_set1_ps(1);
#pragma GCC unroll 8
    for (int j = 0; j < LANES; j++) {
        __m256i lane = _mm256_set1_epi32(j);
        Points span = {_mm256_permutevar8x32_ps(spans.x, lane), _mm256_permutevar8x32_ps(spans.y, lane)};
        Points gap = {from.x - _mm256_permutevar8x32_ps(start.x, lane),
                      from.y - _mm256_permutevar8x32_ps(start.y, lane)};
        __m256 slant = edge.y * span.x - edge.x * span.y;
        __m256 side_of_b = gap.y * span.x - gap.x * span.y, side_of_a = gap.x * edge.y - gap.y * edge.x;
        least = _mm256_min_ps(
            least, _mm256_max_ps(clearance(side_of_b, side_of_b + slant), clearance(side_of_a, side_of_a - slant)));
    }
    return least;
}

/* Edges at the start of a sketch are repeated after its end, so a run across the join can be read in one piece. */
static inline uint32_t in_one_run(uint32_t edges, int count) {
    uint32_t leading = edges & ~(edges + 1);
    uint64_t moved = (edges ^ leading) | (uint64_t)leading << count;
    return moved >> SKETCH_MAX_VERTICES || !(edges >> (count - 1)) ? edges : (uint32_t)moved;
}

TARGET_AVX2 static void cross_avx2(SketchTest *tests, int count) {
    RelativePose frames[MOST_SKETCH_TESTS];
    Facing facing[MOST_SKETCH_TESTS];
    int open[MOST_SKETCH_TESTS], open_count = 0;
    for (int i = 0; i < count; i++) frames[i] = frame_of(&tests[i]);
    for (int i = 0; i < count; i++) {
        Facing edges = facing_edges(&tests[i], frames[i]);
        facing[i] = (Facing){in_one_run(edges.of_a, tests[i].a->count), in_one_run(edges.of_b, tests[i].b->count)};
        if (fabs(tests[i].angle_a) + fabs(tests[i].angle_b) > LARGEST_ANGLE) continue;
        tests[i].crossing = EDGES_APART;
        open[open_count] = i;
        open_count += (edges.of_a != 0) & (edges.of_b != 0);
    }
    for (const int *i = open; i < open + open_count; i++) {
        __m256 least = _mm256_set1_ps(1);
        for (uint32_t of_a = facing[*i].of_a; of_a;) {
            int first_a = take_window(&of_a);
            for (uint32_t of_b = facing[*i].of_b; of_b;)
                least = _mm256_min_ps(least, cross_windows(&tests[*i], frames[*i], first_a, take_window(&of_b)));
        }
        float margin = frames[*i].margin;
        tests[*i].crossing = (Crossing)((lanes_below(least, margin) != 0) + (lanes_below(least, -margin) != 0));
    }
}
#endif

void sketches_cross(SketchTest *tests, int count) {
    for (int i = 0; i < count; i++) tests[i].crossing = EDGES_UNSURE;
#if HAVE_AVX2
    if (simd_level() == SIMD_AVX2) cross_avx2(tests, count);
#endif
}
