#include "base/simd.h"
#include "scene.h"
#include "sim/forces.h"

enum { BODIES = 300 };

/* Two in three have the tag. With `gaps`, the dead lie between them, so that the same ids are in other slots. */
static Scene crowd(int seed, double side, bool gaps) {
    Scene scene = scene_open(side, 0.75 * side, seed % 3 ? EDGES_WRAP : EDGES_OPEN, seed);
    for (int i = 0; i < 2 * BODIES; i++) {
        Vec2 position = scene_random_point(&scene, -0.2, 1.2);
        Slot slot = scene_add_ball(&scene, 1, position, scene_random_point(&scene, -1, 1));
        NUMBER(&scene, TIME_SCALE, slot) = scene_random(&scene, 0, 2);
        world_set_tag(scene.world, slot, scene_name(&scene, "tagged"), i % 3);
        if (i % 2) world_kill(scene.world, slot);
    }
    if (!gaps) world_sweep(scene.world);
    return scene;
}

static Vec2 velocity_of(const Scene *scene, Slot slot) {
    return (Vec2){NUMBER(scene, VX, slot), NUMBER(scene, VY, slot)};
}

static Force random_force(Scene *scene, int seed) {
    Force force = {.except = SLOT_NONE,
                   .has_grip = seed & 1,
                   .falloff = (Falloff)(seed % 5),
                   .has_ring = seed & 2,
                   .ring = {40, 90},
                   .limits = {seed & 4 ? 100 : 0, seed & 8 ? 300 : INFINITY}};
    force.centre = scene_random_point(scene, 0, 1);
    force.range = scene_random(scene, 50, 400);
    force.pull = scene_random(scene, -900, 900);
    force.swirl = scene_random(scene, -900, 900);
    force.wind = scene_random_point(scene, -1, 1);
    force.grip = scene_random(scene, 0, 90);
    force.core = scene_random(scene, 1, 100);
    return force;
}

static uint64_t hash_after_steering(int seed, SimdLevel level, bool gaps) {
    simd_limit(level);
    Scene scene = crowd(seed, 500, gaps);
    Force force = random_force(&scene, seed);
    world_apply_force(scene.world, scene_name(&scene, "tagged"), &force);
    world_flock(scene.world, scene_name(&scene, "tagged"), &(Flocking){10 + 9 * seed, 10, 50, 50, 2, force.limits});
    Bytes bytes = {0};
    world_save(scene.world, &bytes);
    uint64_t hash = hash_bytes(bytes.items, bytes.count);
    ARRAY_FREE(bytes);
    scene_close(&scene);
    return hash;
}

TEST(results_depend_on_neither_vectors_nor_slots_and_never_change) {
    uint64_t all = 0;
    for (int seed = 0; seed < 40; seed++) {
        uint64_t hash = hash_after_steering(seed, SIMD_PORTABLE, true);
        assert_int_equal(hash_after_steering(seed, SIMD_PORTABLE, false), hash);
        assert_int_equal(hash_after_steering(seed, SIMD_AVX2, true), hash);
        all = mix_bits(all + hash);
    }
    assert_int_equal(all, UINT64_C(0xa601f881e09b8dad));
}

TEST(a_force_touches_just_the_tagged_in_range) {
    for (int seed = 0; seed < 20; seed++) {
        Scene scene = crowd(seed, 500, false), before = crowd(seed, 500, false);
        Force force = random_force(&scene, seed);
        NameId tag = scene_name(&scene, "tagged");
        force.except = world_next_tagged(scene.world, tag, 10 * seed);
        world_apply_force(scene.world, tag, &force);
        for (Slot slot = 0; slot < BODIES; slot++) {
            Vec2 offset = field_offset(world_field(scene.world), force.centre, scene_position(&scene, slot));
            bool reached = world_has_tag(scene.world, slot, tag) && vec2_length(offset) <= force.range;
            assert_int_equal(NUMBER(&scene, VX, slot) != NUMBER(&before, VX, slot), reached && slot != force.except);
        }
        scene_close(&scene);
        scene_close(&before);
    }
}

static Vec2 flocked_slowly(Scene *scene, Slot own, Flocking rules) {
    Vec2 offsets = {0, 0}, velocities = {0, 0}, away = {0, 0}, velocity = velocity_of(scene, own);
    double count = 0, seconds = TICK_SECONDS * NUMBER(scene, TIME_SCALE, own);
    for (Slot other = 0; other < scene->bodies->count; other++) {
        Vec2 offset = field_offset(world_field(scene->world), scene_position(scene, own), scene_position(scene, other));
        double distance = vec2_length(offset);
        if (other == own || distance > rules.range) continue;
        count++;
        offsets = vec2_add(offsets, offset);
        velocities = vec2_add(velocities, velocity_of(scene, other));
        if (distance < rules.spacing) away = vec2_add(away, vec2_scale(offset, 1 / rules.spacing - 1 / distance));
    }
    if (!count) return velocity;
    Vec2 push = vec2_add(vec2_scale(away, rules.separation), vec2_scale(offsets, rules.cohesion / count / rules.range));
    push = vec2_add(push, vec2_scale(vec2_sub(vec2_scale(velocities, 1 / count), velocity), rules.alignment));
    return vec2_add(velocity, vec2_scale(push, seconds));
}

TEST(a_loose_flock_agrees_with_looking_at_every_pair) {
    for (int seed = 0; seed < 24; seed++) {
        Scene scene = crowd(seed, 900, false), before = crowd(seed, 900, false);
        double range = seed < 12 ? 5 + 5 * seed : 80 * (seed - 10);
        for (Slot slot = 14; seed >= 12 && slot < BODIES; slot++) {
            world_kill(scene.world, slot);
            world_kill(before.world, slot);
        }
        world_sweep(before.world);
        Flocking rules = {range, range / 2, 300, 200, 3, {0, INFINITY}};
        world_flock(scene.world, scene.thing, &rules);
        for (Slot slot = 0; slot < before.bodies->count; slot++)
            assert_near(vec2_length(vec2_sub(velocity_of(&scene, slot), flocked_slowly(&before, slot, rules))), 0,
                        1e-8);
        scene_close(&scene);
        scene_close(&before);
    }
}

TEST(the_largest_numbers_stay_in_bounds) {
    const double most = WORLD_MAX_MAGNITUDE;
    for (int seed = 0; seed < 20; seed++) {
        Scene scene = crowd(seed, 500, false);
        NUMBER(&scene, X, 1) = NUMBER(&scene, VY, 1) = NUMBER(&scene, TIME_SCALE, 1) = most;
        Force force = {{-most, most},
                       SLOT_NONE,
                       most,
                       most,
                       -most,
                       {most, most},
                       seed & 1,
                       most,
                       (Falloff)(seed % 5),
                       1e-3,
                       seed & 2,
                       {0, most},
                       {seed & 4 ? most : 0, INFINITY}};
        world_apply_force(scene.world, scene.thing, &force);
        double range = seed & 8 ? most : FLOCK_LEAST_RANGE;
        world_flock(scene.world, scene.thing, &(Flocking){range, range, most, most, most, force.limits});
        for (Slot slot = 0; slot < BODIES; slot++)
            assert_true(fabs(NUMBER(&scene, VX, slot)) <= most && fabs(NUMBER(&scene, VY, slot)) <= most);
        scene_close(&scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_depend_on_neither_vectors_nor_slots_and_never_change),
        cmocka_unit_test(a_force_touches_just_the_tagged_in_range),
        cmocka_unit_test(a_loose_flock_agrees_with_looking_at_every_pair),
        cmocka_unit_test(the_largest_numbers_stay_in_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
