#include "sim/internal.h"
#include "sim/kernels/kernels.h"

/* A move is followed this many times round a wrapping field. After that only its end is tested. */
enum { MOST_LAPS = 16 };
enum { VERTICES_TO_A_FETCH = 12 }; /* A little under a cache line of a sketch. */

static const Figure *place(FigureCache *cache, const Collider *collider) {
    return figure_place(cache, collider->shape, collider->angle, collider->scale);
}

static inline bool circles_touch(Vec2 offset, double reach) { return (reach >= 0) & vec2_within(offset, reach); }
static inline double reach_of(const Collider *a, const Collider *b) { return (a->outer + b->outer) * BOUND_SLACK; }

static inline bool may_hold(const Collider *outer, const Collider *inner, Vec2 offset) {
    return circles_touch(offset, outer->outer * BOUND_SLACK - inner->inner);
}

static inline void set_up_test(SketchTest *test, const Sketch *sketches, const Collider *a, const Collider *b,
                               Vec2 offset) {
    test->a = &sketches[a->sketch];
    test->b = &sketches[b->sketch];
    test->radius_a = a->outer;
    test->radius_b = b->outer;
    test->angle_a = a->angle;
    test->angle_b = b->angle;
    test->offset.x = offset.x;
    test->offset.y = offset.y;
}

static inline bool sketches_settle(const Collider *a, const Collider *b, const SketchTest *test) {
    bool a_may_hold = may_hold(a, b, test->offset), b_may_hold = may_hold(b, a, test->offset);
    return (test->crossing == EDGES_CROSS) | ((test->crossing == EDGES_APART) & !a_may_hold & !b_may_hold);
}

static bool touches_exactly(World *world, const Collider *a, const Collider *b, Vec2 offset) {
    return figures_touch(place(&world->figure_caches[0], a), place(&world->figure_caches[1], b), offset);
}

static bool touches_at(World *world, const Collider *a, const Collider *b, Vec2 offset) {
    if (!vec2_within(offset, reach_of(a, b))) return false;
    if (circles_touch(offset, a->inner + b->inner)) return true;
    if (a->sketch && b->sketch) {
        SketchTest test;
        set_up_test(&test, world->shapes.sketches.all.items, a, b, offset);
        sim_kernels()->cross_sketches(&test, 1);
        if (sketches_settle(a, b, &test)) return test.crossing == EDGES_CROSS;
    }
    return touches_exactly(world, a, b, offset);
}

static inline bool has_one_copy(Field field, double reach) {
    return field.edges != EDGES_WRAP || 2 * reach < MIN_OF(field.size.x, field.size.y);
}

bool pair_touches(World *world, const Collider *a, const Collider *b, Vec2 *offset) {
    *offset = field_shortest(&world->field, vec2_sub(b->position, a->position));
    if (touches_at(world, a, b, *offset)) return true;
    double reach = reach_of(a, b);
    if (has_one_copy(world->field, reach)) return false;
    Copies copies = copies_along(world->field, (Path){.offset = *offset}, (Vec2){reach, reach}, 1);
    for (Path copy; copies_next(&copies, 0, &copy);) {
        *offset = copy.offset;
        if (touches_at(world, a, b, *offset)) return true;
    }
    return false;
}

/* Whether a pair touches is a coin toss, so the usual steps are written without branching on it. */
uint64_t pairs_touch(World *world, const Collider *colliders, const Contact *pairs, int count) {
    const Sketch *sketches = world->shapes.sketches.all.items;
    SketchTest tests[MOST_SKETCH_TESTS];
    int tested[MOST_SKETCH_TESTS], test_count = 0;
    uint64_t touching = 0;
    for (int i = 0; i < count; i++) {
        const Collider *a = &colliders[pairs[i].a], *b = &colliders[pairs[i].b];
        Vec2 offset = field_shortest(&world->field, vec2_sub(b->position, a->position));
        if (!a->sketch || !b->sketch || !has_one_copy(world->field, reach_of(a, b))) {
            Vec2 unused;
            touching |= (uint64_t)pair_touches(world, a, b, &unused) << i;
            continue;
        }
        bool surely = circles_touch(offset, a->inner + b->inner);
        touching |= (uint64_t)surely << i;
        set_up_test(&tests[test_count], sketches, a, b, offset);
        for (int vertex = 0; vertex <= 2 * VERTICES_TO_A_FETCH; vertex += VERTICES_TO_A_FETCH) {
            __builtin_prefetch(sketches[a->sketch].points[vertex]);
            __builtin_prefetch(sketches[b->sketch].points[vertex]);
        }
        tested[test_count] = i;
        test_count += !surely & vec2_within(offset, reach_of(a, b));
    }
    sim_kernels()->cross_sketches(tests, test_count);
    for (int j = 0; j < test_count; j++) {
        const Collider *a = &colliders[pairs[tested[j]].a], *b = &colliders[pairs[tested[j]].b];
        bool touches = tests[j].crossing == EDGES_CROSS;
        if (!sketches_settle(a, b, &tests[j])) touches = touches_exactly(world, a, b, tests[j].offset);
        touching |= (uint64_t)touches << tested[j];
    }
    return touching;
}

bool pair_meets_on_path(World *world, const Collider *a, const Collider *b, Path path, Impact *impact) {
    return figures_meet(place(&world->figure_caches[0], a), place(&world->figure_caches[1], b), path, impact);
}

Hit pair_overlap(World *world, const Collider *a, const Collider *b, Vec2 offset) {
    return figures_overlap(place(&world->figure_caches[0], a), place(&world->figure_caches[1], b), offset);
}

bool pair_meets(World *world, const Collider *a, const Collider *b, Vec2 motion, Meeting *meeting) {
    Path path = {field_shortest(&world->field, vec2_sub(vec2_sub(b->position, motion), a->position)), motion};
    double reach = reach_of(a, b);
    *meeting = (Meeting){.impact.time = 1};
    bool met = false;
    Field field = world->field;
    if (has_one_copy(field, reach + fabs(motion.x) + fabs(motion.y))) field.edges = EDGES_OPEN;
    Copies copies = copies_along(field, path, (Vec2){reach, reach}, MOST_LAPS);
    for (Path copy; copies_next(&copies, meeting->impact.time, &copy);) {
        if (time_to_reach(copy, reach) >= meeting->impact.time) continue;
        if (touches_at(world, a, b, copy.offset)) {
            *meeting = (Meeting){.offset = copy.offset, .overlaps = true};
            return true;
        }
        if (!pair_meets_on_path(world, a, b, copy, &meeting->impact)) continue;
        meeting->offset = vec2_along(copy.offset, motion, meeting->impact.time);
        met = true;
    }
    if (met) return true;
    meeting->overlaps = true;
    return pair_touches(world, a, b, &meeting->offset);
}
