/* The edge test on eight edges at once. Lengths are in units of the two radii together, so one margin covers all the
 * rounding of single precision. */
#include "sim/pair.h"

#include "base/maths.h"
#include "base/system.h"

#if HAVE_AVX2
#include <immintrin.h>

static const float MARGIN = 0x1p-16F;

typedef struct {
    __m256 x, y;
} Points;

typedef struct {
    float x, y;
} Point;

TARGET_AVX2 static inline Points load_points(const Shape *shape, int first) {
    const float *x = shape->sketch + first;
    return (Points){_mm256_loadu_ps(x), _mm256_loadu_ps(x + shape->sketch_edges + 1)};
}

TARGET_AVX2 static inline Points transformed(Points p, Point axis, Point offset) {
    return (Points){p.x * axis.x - p.y * axis.y + offset.x, p.x * axis.y + p.y * axis.x + offset.y};
}

/* Positive when both are on one side of zero, by that much. */
TARGET_AVX2 static inline __m256 clearance(__m256 a, __m256 b) {
    return _mm256_max_ps(_mm256_min_ps(a, b), -_mm256_max_ps(a, b));
}

TARGET_AVX2 static inline unsigned lanes_below(__m256 values, float limit) {
    return (unsigned)_mm256_movemask_ps(_mm256_cmp_ps(values, _mm256_set1_ps(limit), _CMP_LT_OQ));
}

/* Works in the frame of a. `size` is a's radius; `axis` and `offset` place b. */
TARGET_AVX2 static Crossing cross_in_frame(const Shape *a, float size, const Shape *b, Point axis, Point offset) {
    float from_x[SKETCH_MAX_VERTICES], from_y[SKETCH_MAX_VERTICES], to_x[SKETCH_MAX_VERTICES],
        to_y[SKETCH_MAX_VERTICES];
    float facing_limit = size * sqrtf(offset.x * offset.x + offset.y * offset.y) + MARGIN;
    uint64_t facing = 0;
    for (int i = 0; i < b->sketch_edges; i += SKETCH_LANES) {
        Points from = transformed(load_points(b, i), axis, offset),
               to = transformed(load_points(b, i + 1), axis, offset);
        __m256 nearer = _mm256_min_ps(from.x * offset.x + from.y * offset.y, to.x * offset.x + to.y * offset.y);
        facing |= (uint64_t)lanes_below(nearer, facing_limit) << i;
        _mm256_storeu_ps(from_x + i, from.x);
        _mm256_storeu_ps(from_y + i, from.y);
        _mm256_storeu_ps(to_x + i, to.x);
        _mm256_storeu_ps(to_y + i, to.y);
    }
    __m256 least = _mm256_set1_ps(1);
    for (facing &= (UINT64_C(1) << b->count) - 1; facing; facing &= facing - 1) {
        int j = __builtin_ctzll(facing);
        Point span = {to_x[j] - from_x[j], to_y[j] - from_y[j]};
        for (int i = 0; i < a->sketch_edges; i += SKETCH_LANES) {
            Points from = load_points(a, i), to = load_points(a, i + 1);
            Points edge = {(to.x - from.x) * size, (to.y - from.y) * size};
            Points gap = {from.x * size - from_x[j], from.y * size - from_y[j]};
            __m256 slant = edge.y * span.x - edge.x * span.y;
            __m256 side_of_b = gap.y * span.x - gap.x * span.y, side_of_a = gap.x * edge.y - gap.y * edge.x;
            least = _mm256_min_ps(
                least, _mm256_max_ps(clearance(side_of_b, side_of_b + slant), clearance(side_of_a, side_of_a - slant)));
        }
    }
    return lanes_below(least, -MARGIN) ? EDGES_CROSS : lanes_below(least, MARGIN) ? EDGES_UNSURE : EDGES_APART;
}

Crossing sketches_cross(const Collider *a, const Collider *b, Vec2 offset) {
    double reach = a->outer + b->outer;
    if (!a->shape->sketch_edges || !b->shape->sketch_edges || reach < 1e-30 || simd_level() < SIMD_AVX2)
        return EDGES_UNSURE;
    Vec2 back = exact_turn(-a->angle);
    Vec2 axis = vec2_scale(vec2_rotate(exact_turn(b->angle), back), b->outer / reach);
    offset = vec2_scale(vec2_rotate(offset, back), 1 / reach);
    return cross_in_frame(a->shape, (float)(a->outer / reach), b->shape, (Point){(float)axis.x, (float)axis.y},
                          (Point){(float)offset.x, (float)offset.y});
}
#else
Crossing sketches_cross(const Collider *a, const Collider *b, Vec2 offset) {
    (void)a, (void)b, (void)offset;
    return EDGES_UNSURE;
}
#endif
