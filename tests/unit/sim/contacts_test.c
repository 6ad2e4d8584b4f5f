#include "base/maths.h"
#include "base/simd.h"
#include "scene.h"

static const Vec2 STILL = {0, 0};

static Vec2 move_of(const Scene *scene, Slot slot) {
    return vec2_scale((Vec2){NUMBER(scene, VX, slot), NUMBER(scene, VY, slot)}, TICK_SECONDS);
}

static bool is_swept(const Scene *scene, Slot a, Slot b) {
    return (scene->bodies->flags[a] | scene->bodies->flags[b]) & BODY_SWEPT;
}

static double expected_time(const Scene *scene, Slot a, Slot b) {
    Vec2 motion = is_swept(scene, a, b) ? vec2_sub(move_of(scene, b), move_of(scene, a)) : STILL;
    Vec2 end = vec2_sub(scene_position(scene, b), scene_position(scene, a));
    return reference_time(scene, a, b, vec2_sub(end, motion), motion);
}

/* Returns how many contacts there were. */
static size_t check_against_reference(Scene *scene) {
    ContactList found = scene_step(scene);
    size_t expected = 0;
    for (Slot a = 0; a < scene->bodies->count; a++)
        for (Slot b = a + 1; b < scene->bodies->count; b++) expected += expected_time(scene, a, b) <= 1;
    assert_int_equal(found.count, expected);
    double last_rank = 0;
    for (size_t i = 0; i < found.count; i++) {
        Contact pair = found.items[i];
        double time = expected_time(scene, pair.a, pair.b);
        assert_true(pair.a < pair.b && time <= 1);
        double rank = is_swept(scene, pair.a, pair.b) ? time : 2 + pair.a * 1000 + pair.b;
        assert_true(rank >= last_rank - 1e-7);
        last_rank = rank;
        if (!is_swept(scene, pair.a, pair.b)) assert_true(world_touching(scene->world, pair.b, pair.a));
        assert_near(vec2_length(world_contact_hit(scene->world, i).normal), 1, 1e-9);
    }
    return expected;
}

TEST(agrees_with_the_reference_on_mixed_shapes_and_sizes) {
    size_t contacts = 0;
    for (int seed = 0; seed < 48; seed++) {
        simd_limit(seed % 3 ? SIMD_AVX2 : SIMD_PORTABLE);
        Scene scene = scene_open(300, 200, seed % 4 ? EDGES_WRAP : EDGES_OPEN, seed);
        for (int i = 0; i < 70; i++) scene_add_random(&scene, exp(scene_random(&scene, seed % 2 ? -2 : 2.5, 3.5)));
        contacts += check_against_reference(&scene);
        scene_close(&scene);
    }
    assert_in_range(contacts, 2000, 20000);
}

TEST(agrees_with_the_reference_on_bodies_larger_than_the_field) {
    for (int seed = 0; seed < 30; seed++) {
        Scene scene = scene_open(100, 60, EDGES_WRAP, seed);
        for (int i = 0; i < 12; i++) scene_add_random(&scene, i % 6 ? 1 : scene_random(&scene, 25, 120));
        check_against_reference(&scene);
        scene_close(&scene);
    }
}

TEST(agrees_with_the_reference_on_sweeps) {
    size_t contacts = 0;
    for (int seed = 0; seed < 150; seed++) {
        Scene scene = scene_open(300, 200, seed % 4 ? EDGES_WRAP : EDGES_OPEN, seed);
        for (int i = 0; i < 16; i++) {
            Slot slot = scene_add_random(&scene, scene_random(&scene, 1, 14));
            Vec2 move = vec2_scale(scene_random_point(&scene, -1, 1), i % 7 ? 0.2 : 2.5);
            NUMBER(&scene, VX, slot) = move.x * TICKS_PER_SECOND;
            NUMBER(&scene, VY, slot) = move.y * TICKS_PER_SECOND;
            if (i % 3 == 0) scene.bodies->flags[slot] |= BODY_SWEPT;
        }
        contacts += check_against_reference(&scene);
        scene_close(&scene);
    }
    assert_in_range(contacts, 300, 3000);
}

TEST(finds_every_pair_in_a_crowd_of_balls) {
    for (int seed = 0; seed < 8; seed++) {
        Scene scene = scene_open(seed % 2 ? 900 : 1e7, 700, seed < 6 ? EDGES_WRAP : EDGES_OPEN, seed);
        NameId odd = scene_name(&scene, "odd");
        world_watch_pair(scene.world, odd, scene.thing);
        for (int i = 0; i < 900; i++) {
            Vec2 at = {scene_random(&scene, -450, 450) + (seed >= 6 && i % 2) * 1e12, 0};
            at.y = scene_random(&scene, -350, 350);
            Slot slot =
                scene_add_ball(&scene, exp(scene_random(&scene, seed < 2 ? 2 : -6, seed < 2 ? 3 : 4)), at, STILL);
            world_set_tag(scene.world, slot, odd, i % 2);
        }
        size_t found = scene_step(&scene).count, expected = 0;
        for (Slot a = 0; a < 900; a++)
            for (Slot b = 0; b < a; b++) expected += world_touching(scene.world, a, b);
        assert_true(expected > 100);
        assert_int_equal(found, expected);
        scene_close(&scene);
    }
}

/* With `sifted`, only the few are watched against the crowd, which then goes through the sieve. */
static size_t contacts_with_the_few(int seed, bool sifted, Bytes *out) {
    Scene scene = scene_open(seed % 2 ? 900 : 200, 700, (Edges)(seed % 3), seed);
    World *world = world_create(world_field(scene.world));
    NameId crowd = names_add(world_names(world), "crowd"), few = names_add(world_names(world), "few");
    world_watch_pair(world, crowd, few);
    if (!sifted) world_watch_pair(world, crowd, crowd);
    for (int i = 0; i < 1200; i++) {
        Vec2 at = scene_random_point(&scene, -0.3, 1.3), velocity = scene_random_point(&scene, -1, 1);
        double pace = i % 7 ? 0.5 : 20, radius = exp(scene_random(&scene, -1, i % 11 ? 2.7 : 4));
        BodyDef def = {.type = i % 40 ? crowd : few,
                       .number = {at.x + (seed % 6 == 5 && i % 3 == 0) * 1e12, at.y, pace * velocity.x,
                                  pace * velocity.y, [BODY_MASS] = 1, [BODY_SCALE] = 1, [BODY_TIME_SCALE] = 1,
                                  [BODY_LIFE] = LIFE_UNLIMITED},
                       .flags = BODY_SOLID | (seed % 4 > 1 && i % 16 == 0 ? BODY_SWEPT : 0),
                       .shape = shape_circle(world, radius)};
        world_spawn(world, &def);
    }
    world_move(world);
    ContactList found = world_find_contacts(world);
    for (const Contact *pair = found.items; pair < found.items + found.count; pair++)
        if ((pair->a % 40 == 0) != (pair->b % 40 == 0)) bytes_put(out, pair, sizeof *pair);
    world_destroy(world);
    scene_close(&scene);
    return out->count / sizeof(Contact);
}

TEST(sifting_a_crowd_loses_no_contact) {
    size_t contacts = 0;
    for (int seed = 0; seed < 36; seed++) {
        Bytes sifted = {0}, whole = {0};
        contacts += contacts_with_the_few(seed, true, &sifted);
        contacts_with_the_few(seed, false, &whole);
        assert_int_equal(sifted.count, whole.count);
        assert_memory_equal(sifted.items, whole.items, whole.count);
        ARRAY_FREE(sifted);
        ARRAY_FREE(whole);
    }
    assert_true(contacts > 1000);
}

TEST(both_paths_agree_on_a_swarm_of_jagged_polygons) {
    Scene scene = scene_open(900, 900, EDGES_WRAP, 1);
    for (int i = 0; i < 1500; i++) {
        Vec2 points[34];
        int count = 3 + i % 32;
        for (int j = 0; j < count; j++)
            points[j] = vec2_scale(exact_turn(j * TAU / count), scene_random(&scene, i % 9, 10) * (i % 50 ? 1 : 6));
        Slot slot =
            scene_add(&scene, shape_polygon(scene.world, points, count), scene_random_point(&scene, 0, 1), STILL);
        NUMBER(&scene, VX, slot) = scene_random(&scene, -90, 90);
        NUMBER(&scene, SPIN, slot) = scene_random(&scene, -9, 9) * (i % 7 ? 1 : 1e6);
    }
    Bytes wide = {0};
    for (int tick = 0; tick < 60; tick++) {
        simd_limit(SIMD_AVX2);
        ContactList found = scene_step(&scene);
        wide.count = 0;
        bytes_put(&wide, found.items, found.count * sizeof(Contact));
        simd_limit(SIMD_PORTABLE);
        found = world_find_contacts(scene.world);
        assert_true(found.count > 500);
        assert_int_equal(found.count * sizeof(Contact), wide.count);
        assert_memory_equal(found.items, wide.items, wide.count);
    }
    simd_limit(SIMD_AVX2);
    ARRAY_FREE(wide);
    scene_close(&scene);
}

TEST(a_hit_shows_the_way_out) {
    Scene scene = scene_open(200, 200, EDGES_OPEN, 5);
    for (int i = 0; i < 90; i++) scene_add_random(&scene, scene_random(&scene, 2, 25));
    ContactList found = scene_step(&scene);
    assert_true(found.count > 100);
    for (size_t i = 0; i < found.count; i++) {
        Slot a = found.items[i].a, b = found.items[i].b;
        Hit hit = world_contact_hit(scene.world, i);
        Vec2 offset = vec2_sub(scene_position(&scene, b), scene_position(&scene, a));
        assert_true(reference_gap(&scene, a, b, vec2_add(offset, vec2_scale(hit.normal, hit.depth + 1e-6))) > 0);
        assert_true(reference_gap(&scene, a, b, vec2_add(offset, vec2_scale(hit.normal, hit.depth - 1e-6))) == 0);
        assert_true(reference_gap(&scene, a, SLOT_NONE, vec2_sub(hit.point, scene_position(&scene, a))) <= hit.depth);
    }
    scene_close(&scene);
}

TEST(a_hit_outlasts_changes_to_its_bodies) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    Slot wall = scene_add(&scene, scene_box(&scene, 20, 200), (Vec2){795, 300}, STILL);
    Slot crate = scene_add(&scene, scene_box(&scene, 10, 10), (Vec2){8, 370}, STILL);
    assert_int_equal(scene_step(&scene).count, 1);
    world_set_shape(scene.world, wall, NULL);
    NUMBER(&scene, X, crate) = 400;
    world_moved(scene.world, crate);
    world_kill(scene.world, crate);
    Hit hit = world_contact_hit(scene.world, 0);
    assert_near(hit.normal.x, 1, 1e-9);
    assert_near(hit.depth, 2, 1e-6);
    assert_near(hit.point.x, 4, 1e-6);
    assert_near(hit.point.y, 370, 5.001);
    scene_close(&scene);
}

TEST(edges_that_only_touch_count) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    Slot box = scene_add(&scene, scene_box(&scene, 20, 10), (Vec2){100, 100}, STILL);
    assert_true(
        world_touching(scene.world, box, scene_add(&scene, scene_box(&scene, 20, 10), (Vec2){120, 100}, STILL)));
    assert_true(world_touching(scene.world, box, scene_add_ball(&scene, 0, (Vec2){110, 103}, STILL)));
    assert_true(world_touching(scene.world, box, scene_add_ball(&scene, 3, (Vec2){97, 108}, STILL)));
    assert_false(
        world_touching(scene.world, box, scene_add(&scene, scene_box(&scene, 20, 10), (Vec2){120.0001, 100}, STILL)));
    assert_false(world_touching(scene.world, box, scene_add(&scene, NULL, (Vec2){100, 100}, STILL)));
    scene_close(&scene);
}

TEST(a_polygon_far_from_its_origin_can_lie_inside_another) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    scene_add(&scene, scene_box(&scene, 20, 20), (Vec2){200, 100}, STILL);
    scene_add(&scene, shape_polygon(scene.world, (Vec2[]){{98, 0}, {102, 2}, {102, -2}}, 3), (Vec2){100, 100}, STILL);
    assert_int_equal(scene_step(&scene).count, 1);
    scene_close(&scene);
}

TEST(a_shot_meets_the_nearest_of_three_first) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    for (int i = 0; i < 3; i++) scene_add(&scene, scene_box(&scene, 20, 20), (Vec2){130 - 50 * i, 300}, STILL);
    Slot shot = scene_add_ball(&scene, 0, (Vec2){760, 300}, (Vec2){240 * TICKS_PER_SECOND, 0});
    scene.bodies->flags[shot] |= BODY_SWEPT;
    ContactList found = scene_step(&scene);
    assert_int_equal(found.count, 3);
    for (int i = 0; i < 3; i++) assert_int_equal(found.items[i].a, 2 - i);
    Hit hit = world_contact_hit(scene.world, 0);
    assert_near(hit.point.x, 20, 1e-9);
    assert_near(hit.normal.x, -1, 1e-9);

    NUMBER(&scene, VX, shot) = 1;
    NUMBER(&scene, X, shot) = 5;
    world_moved(scene.world, shot);
    assert_int_equal(scene_step(&scene).count, 0); /* A jump is not a path. */
    scene_close(&scene);
}

TEST(only_watched_solid_pairs_are_reported_and_once) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    NameId red = scene_name(&scene, "red"), blue = scene_name(&scene, "blue");
    scene.thing = scene_name(&scene, "unwatched");
    for (int i = 0; i < 5; i++) {
        Slot slot = scene_add_ball(&scene, 5, (Vec2){9, 9}, STILL);
        world_set_tag(scene.world, slot, i < 2 ? red : blue, i < 4);
    }
    scene.bodies->flags[3] &= ~BODY_SOLID;
    assert_int_equal(scene_step(&scene).count, 0);
    world_watch_pair(scene.world, red, blue);
    world_watch_pair(scene.world, blue, red);
    ContactList found = scene_step(&scene);
    assert_int_equal(found.count, 2);
    assert_memory_equal(found.items, ((Contact[]){{0, 2}, {1, 2}}), 2 * sizeof(Contact));
    assert_true(world_contact_is_first(scene.world, 0));
    world_watch_pair(scene.world, red, red);
    assert_int_equal(scene_step(&scene).count, 3);
    assert_true(world_contact_is_first(scene.world, 0));
    assert_false(world_contact_is_first(scene.world, 1));
    scene_close(&scene);
}

TEST(a_heap_on_one_spot_overflows) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    for (int i = 0; i < 100000; i++) scene_add_ball(&scene, 5, (Vec2){400, 300}, STILL);
    ContactList found = scene_step(&scene);
    assert_true(found.overflowed);
    assert_int_equal(found.count, 0);
    for (Slot slot = 3; slot < 100000; slot++) world_kill(scene.world, slot);
    assert_int_equal(scene_step(&scene).count, 3);
    scene_close(&scene);
}

TEST(the_largest_polygon_and_a_wide_mask_are_exact) {
    Scene scene = scene_open(20000, 20000, EDGES_OPEN, 0);
    static Vec2 comb[SHAPE_MAX_VERTICES];
    for (int i = 0; i < SHAPE_MAX_VERTICES; i++)
        comb[i] = vec2_scale(exact_turn(i * TAU / SHAPE_MAX_VERTICES), i % 2 ? 500 : 1000);
    Slot star = scene_add(&scene, shape_polygon(scene.world, comb, SHAPE_MAX_VERTICES), STILL, STILL);
    for (int i = 0; i < SHAPE_MAX_VERTICES; i += 7) {
        Vec2 at = vec2_scale(exact_turn(i * TAU / SHAPE_MAX_VERTICES), 900);
        assert_int_equal(world_touching(scene.world, star, scene_add(&scene, scene_box(&scene, 1, 1), at, STILL)),
                         i % 2 == 0);
    }
    static uint8_t pixels[3][8192];
    pixels[2][8191] = 1;
    Slot strip = scene_add(&scene, shape_mask(scene.world, &pixels[0][0], 8192, 3), STILL, STILL);
    assert_true(world_touching(scene.world, strip, scene_add_ball(&scene, 0, (Vec2){4095.5, 1}, STILL)));
    assert_false(world_touching(scene.world, strip, scene_add_ball(&scene, 0.4, (Vec2){4094.5, 1}, STILL)));
    scene_close(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_reference_on_mixed_shapes_and_sizes),
        cmocka_unit_test(agrees_with_the_reference_on_bodies_larger_than_the_field),
        cmocka_unit_test(agrees_with_the_reference_on_sweeps),
        cmocka_unit_test(finds_every_pair_in_a_crowd_of_balls),
        cmocka_unit_test(sifting_a_crowd_loses_no_contact),
        cmocka_unit_test(both_paths_agree_on_a_swarm_of_jagged_polygons),
        cmocka_unit_test(a_hit_shows_the_way_out),
        cmocka_unit_test(a_hit_outlasts_changes_to_its_bodies),
        cmocka_unit_test(edges_that_only_touch_count),
        cmocka_unit_test(a_polygon_far_from_its_origin_can_lie_inside_another),
        cmocka_unit_test(a_shot_meets_the_nearest_of_three_first),
        cmocka_unit_test(only_watched_solid_pairs_are_reported_and_once),
        cmocka_unit_test(a_heap_on_one_spot_overflows),
        cmocka_unit_test(the_largest_polygon_and_a_wide_mask_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
