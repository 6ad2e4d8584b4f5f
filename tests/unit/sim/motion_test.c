/* Movement, walls and bounces. */
#include "base/maths.h"
#include "scene.h"

static const Vec2 STILL = {0, 0};

static void bounce_all(Scene *scene) {
    ContactList found = scene_step(scene);
    for (size_t i = 0; i < found.count; i++) world_bounce(scene->world, found.items[i].a, found.items[i].b);
}

static Slot with_flags(Scene *scene, Slot slot, int flags) {
    scene->bodies->flags[slot] |= flags;
    return slot;
}

TEST(position_gains_velocity_before_drag_takes_its_part) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    Slot slot = scene_add(&scene, NULL, (Vec2){799, 1}, (Vec2){240, -240});
    NUMBER(&scene, DRAG, slot) = 2.4;
    NUMBER(&scene, SPIN, slot) = 12;
    NUMBER(&scene, TIME_SCALE, slot) = 0.5;
    scene_step(&scene);
    assert_near(NUMBER(&scene, X, slot), 1, 1e-9);
    assert_near(NUMBER(&scene, Y, slot), 599, 1e-9);
    assert_near(NUMBER(&scene, VX, slot), 240 * 0.98, 1e-9);
    assert_near(NUMBER(&scene, ANGLE, slot), 0.1, 1e-12);
    Pose pose = world_pose_between(scene.world, slot, 0.25);
    assert_near(pose.position.x, 799.5, 1e-9);
    assert_near(pose.angle, 0.025, 1e-12);
    NUMBER(&scene, DRAG, slot) = 1000;
    scene_step(&scene);
    assert_near(NUMBER(&scene, VX, slot), 0, 0);
    scene_close(&scene);
}

TEST(a_nudge_is_smoothed_but_a_jump_and_a_spawn_are_not) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    Slot nudged = scene_add(&scene, NULL, (Vec2){100, 100}, STILL), jumper = scene_add(&scene, NULL, STILL, STILL);
    world_begin_tick(scene.world);
    NUMBER(&scene, X, nudged) = 110;
    NUMBER(&scene, ANGLE, nudged) = TAU - 0.2;
    NUMBER(&scene, X, jumper) = 300;
    Slot fresh = scene_add(&scene, NULL, (Vec2){50, 50}, (Vec2){60, 0});
    world_move(scene.world);
    assert_near(world_pose_between(scene.world, nudged, 0.5).position.x, 105, 1e-9);
    assert_near(world_pose_between(scene.world, nudged, 0.5).angle, TAU - 0.1, 1e-9);
    assert_near(world_pose_between(scene.world, jumper, 0.5).position.x, 300, 0);
    assert_near(world_pose_between(scene.world, fresh, 0.5).position.x, 51, 1e-9);
    scene_close(&scene);
}

TEST(a_life_ends_on_the_tick_it_names) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    for (int i = 0; i < 600; i++) {
        Slot slot = scene_add(&scene, NULL, STILL, STILL);
        NUMBER(&scene, LIFE, slot) = (i + 1) / 60.0;
    }
    for (Slot slot = 0; slot < 600; slot++) {
        Movement movement = world_move(scene.world);
        assert_int_equal(movement.expired_count, 1);
        assert_int_equal(movement.expired[0], slot);
        world_kill(scene.world, slot);
    }
    scene_close(&scene);
}

TEST(walls_use_the_real_outline) {
    Scene scene = scene_open(800, 600, EDGES_BOUNCE, 0);
    Slot plank = scene_add(&scene, scene_box(&scene, 100, 4), (Vec2){400, 4}, (Vec2){0, -90});
    uint8_t pixels[8][8] = {[3][2] = 1, [4][1] = 1};
    Slot speck = scene_add(&scene, shape_mask(scene.world, &pixels[0][0], 8, 8), (Vec2){799, 300}, (Vec2){90, 0});
    Slot ghost = scene_add_ball(&scene, 5, (Vec2){1, 100}, (Vec2){-600, 0});
    scene.bodies->flags[ghost] &= ~BODY_CONFINED;
    NUMBER(&scene, RESTITUTION, plank) = 0.5;
    NUMBER(&scene, MASS, plank) = 2;
    assert_int_equal(world_move(scene.world).wall_hit_count, 0);
    Movement movement = world_move(scene.world);
    assert_int_equal(movement.wall_hit_count, 2);
    assert_near(movement.wall_hits[0].normal.y, 1, 0);
    assert_near(movement.wall_hits[0].impulse, 2 * 135, 1e-9);
    assert_near(NUMBER(&scene, Y, plank), 2, 1e-9);
    assert_near(NUMBER(&scene, VY, plank), 45, 1e-9);
    assert_near(NUMBER(&scene, X, speck), 801, 1e-9);
    assert_near(NUMBER(&scene, X, ghost), -19, 1e-9);
    world_set_field(scene.world, (Field){{200, 200}, EDGES_BOUNCE});
    assert_near(NUMBER(&scene, X, plank), 150, 1e-9);
    scene_close(&scene);
}

TEST(a_swept_body_keeps_to_its_line_and_inside_the_walls) {
    Scene scene = scene_open(800, 600, EDGES_BOUNCE, 0);
    Slot target = scene_add_ball(&scene, 3, (Vec2){150, 50}, STILL);
    scene_add_ball(&scene, 30, (Vec2){700, 80}, STILL);
    Slot shot = with_flags(&scene, scene_add_ball(&scene, 1, (Vec2){100, 100}, (Vec2){3e5, -3e5}), BODY_SWEPT);
    ContactList found = scene_step(&scene);
    assert_int_equal(found.count, 1);
    assert_int_equal(found.items[0].a, target);
    assert_near(NUMBER(&scene, X, shot), 199, 1e-9);
    for (int tick = 0; tick < 100; tick++) {
        Vec2 before = scene_position(&scene, shot);
        scene_step(&scene);
        assert_near(NUMBER(&scene, X, shot), 400, 399);
        assert_near(NUMBER(&scene, Y, shot), 300, 299);
        assert_near(fabs(NUMBER(&scene, X, shot) - before.x), fabs(NUMBER(&scene, Y, shot) - before.y), 1e-6);
    }
    scene_close(&scene);
}

typedef struct {
    Vec2 momentum;
    double energy;
} Totals;

static Totals totals_of(const Scene *scene) {
    Totals totals = {0};
    for (Slot slot = 0; slot < scene->bodies->count; slot++) {
        Vec2 velocity = {NUMBER(scene, VX, slot), NUMBER(scene, VY, slot)};
        totals.momentum = vec2_add(totals.momentum, vec2_scale(velocity, NUMBER(scene, MASS, slot)));
        totals.energy += NUMBER(scene, MASS, slot) * vec2_dot(velocity, velocity) / 2;
    }
    return totals;
}

TEST(bounces_part_any_shapes_and_conserve_momentum_and_energy) {
    Scene scene = scene_open(300, 300, EDGES_WRAP, 1);
    for (int i = 0; i < 40; i++) {
        Slot slot = with_flags(&scene, scene_add_random(&scene, scene_random(&scene, 3, 18)), i % 4 ? 0 : BODY_SWEPT);
        NUMBER(&scene, VX, slot) = scene_random(&scene, -300, 300);
        NUMBER(&scene, VY, slot) = scene_random(&scene, -300, 300);
        NUMBER(&scene, SPIN, slot) = scene_random(&scene, -2, 2);
        NUMBER(&scene, MASS, slot) = scene_random(&scene, 0.1, 10);
    }
    Totals before = totals_of(&scene);
    int bounces = 0;
    for (int tick = 0; tick < 300; tick++) {
        ContactList found = scene_step(&scene);
        for (const Contact *pair = found.items; pair < found.items + found.count; pair++) {
            bounces += world_bounce(scene.world, pair->b, pair->a) > 0;
            assert_false(world_touching(scene.world, pair->a, pair->b));
            assert_near(world_bounce(scene.world, pair->a, pair->b), 0, 0);
        }
    }
    Totals after = totals_of(&scene);
    assert_true(bounces > 500);
    assert_near(after.momentum.x, before.momentum.x, 1e-7);
    assert_near(after.momentum.y, before.momentum.y, 1e-7);
    assert_near(after.energy / before.energy, 1, 1e-10);
    scene_close(&scene);
}

TEST(a_bounce_takes_the_lower_restitution_and_reports_its_impulse) {
    Scene scene = scene_open(800, 600, EDGES_OPEN, 0);
    Slot heavy = scene_add_ball(&scene, 10, STILL, (Vec2){100, 0}),
         light = scene_add_ball(&scene, 10, (Vec2){16, 0}, STILL);
    NUMBER(&scene, MASS, heavy) = 3;
    NUMBER(&scene, RESTITUTION, light) = 0.2;
    assert_near(world_bounce(scene.world, heavy, light), 90, 1e-9);
    assert_near(NUMBER(&scene, VX, heavy), 70, 1e-9);
    assert_near(NUMBER(&scene, VX, light), 90, 1e-9);
    assert_near(NUMBER(&scene, X, heavy), -1, 1e-6);
    assert_near(NUMBER(&scene, X, light), 19, 1e-6);
    scene_close(&scene);
}

TEST(a_fast_ball_goes_back_to_the_first_moving_paddle) {
    Scene scene = scene_open(800, 600, EDGES_OPEN, 0);
    with_flags(&scene, scene_add(&scene, scene_box(&scene, 4, 80), (Vec2){260, 300}, STILL), BODY_FIXED);
    Slot paddle =
        with_flags(&scene, scene_add(&scene, scene_box(&scene, 4, 80), (Vec2){200, 300}, (Vec2){-120, 60}), BODY_FIXED);
    Slot ball = with_flags(&scene, scene_add_ball(&scene, 3, (Vec2){100, 300}, (Vec2){12000, 0}), BODY_SWEPT);
    bounce_all(&scene);
    assert_near(NUMBER(&scene, X, paddle), 198, 1e-9);
    assert_near(NUMBER(&scene, VX, paddle), -120, 0);
    assert_near(NUMBER(&scene, X, ball), 193, 1e-5);
    assert_near(NUMBER(&scene, VX, ball), -12240, 1e-9);
    assert_int_equal(scene_step(&scene).count, 0);
    scene_close(&scene);
}

TEST(a_swept_ball_never_leaves_a_closed_ring) {
    Scene scene = scene_open(800, 600, EDGES_OPEN, 3);
    Vec2 ring[66];
    for (int i = 0; i <= 32; i++) {
        ring[i] = vec2_scale(exact_turn(i * TAU / 32), 101);
        ring[65 - i] = vec2_scale(exact_turn(i * TAU / 32), i % 2 ? 80 : 100);
    }
    with_flags(&scene, scene_add(&scene, shape_polygon(scene.world, ring, 66), STILL, STILL), BODY_FIXED);
    Slot ball = with_flags(&scene, scene_add_ball(&scene, 2, STILL, (Vec2){9000, 2345}), BODY_SWEPT);
    for (int tick = 0; tick < 3000; tick++) {
        if (tick == 2000) NUMBER(&scene, SPIN, ball) = 3;
        if (tick == 1000) world_set_shape(scene.world, ball, scene_box(&scene, 5, 3));
        bounce_all(&scene);
        assert_true(vec2_length(scene_position(&scene, ball)) < 100);
    }
    scene_close(&scene);
}

TEST(a_swept_ball_slides_along_what_it_rests_on) {
    for (int on_wall = 0; on_wall < 2; on_wall++) {
        Scene scene = scene_open(800, 600, on_wall ? EDGES_BOUNCE : EDGES_OPEN, 0);
        if (!on_wall)
            with_flags(&scene, scene_add(&scene, scene_box(&scene, 800, 20), (Vec2){400, 610}, STILL), BODY_FIXED);
        Slot ball = with_flags(&scene, scene_add_ball(&scene, 5, (Vec2){100, 595}, (Vec2){120, 0}), BODY_SWEPT);
        NUMBER(&scene, RESTITUTION, ball) = 0;
        for (int tick = 0; tick < 60; tick++) {
            NUMBER(&scene, VY, ball) += 10;
            bounce_all(&scene);
        }
        assert_near(NUMBER(&scene, X, ball), 220, 2.01);
        assert_near(NUMBER(&scene, Y, ball), 595, 1e-4);
        scene_close(&scene);
    }
}

TEST(a_sliding_ball_still_meets_a_thin_post) {
    Scene scene = scene_open(800, 600, EDGES_OPEN, 0);
    with_flags(&scene, scene_add(&scene, scene_box(&scene, 800, 20), (Vec2){400, 610}, STILL), BODY_FIXED);
    with_flags(&scene, scene_add(&scene, scene_box(&scene, 2, 90), (Vec2){420, 570}, STILL), BODY_FIXED);
    Slot ball = with_flags(&scene, scene_add_ball(&scene, 5, (Vec2){100, 595}, (Vec2){3000, 0}), BODY_SWEPT);
    NUMBER(&scene, RESTITUTION, ball) = 0;
    for (int tick = 0; tick < 20; tick++) {
        NUMBER(&scene, VY, ball) += 10;
        bounce_all(&scene);
    }
    assert_near(NUMBER(&scene, X, ball), 414, 1e-3);
    scene_close(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sliding_ball_still_meets_a_thin_post),
        cmocka_unit_test(position_gains_velocity_before_drag_takes_its_part),
        cmocka_unit_test(a_nudge_is_smoothed_but_a_jump_and_a_spawn_are_not),
        cmocka_unit_test(a_life_ends_on_the_tick_it_names),
        cmocka_unit_test(walls_use_the_real_outline),
        cmocka_unit_test(a_swept_body_keeps_to_its_line_and_inside_the_walls),
        cmocka_unit_test(bounces_part_any_shapes_and_conserve_momentum_and_energy),
        cmocka_unit_test(a_bounce_takes_the_lower_restitution_and_reports_its_impulse),
        cmocka_unit_test(a_fast_ball_goes_back_to_the_first_moving_paddle),
        cmocka_unit_test(a_swept_ball_never_leaves_a_closed_ring),
        cmocka_unit_test(a_swept_ball_slides_along_what_it_rests_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
