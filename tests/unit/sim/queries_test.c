#include "base/maths.h"
#include "scene.h"

static const Vec2 STILL = {0, 0};

static bool matches(const Scene *scene, const Query *query, Slot slot) {
    return scene->bodies->flags[slot] & BODY_ALIVE && slot != query->except &&
           (query->tag == NAME_NONE || world_has_tag(scene->world, slot, query->tag));
}

static double plain_distance(Field field, Vec2 a, Vec2 b) {
    Vec2 gap = vec2_sub(a, b);
    if (field.edges == EDGES_WRAP) gap = (Vec2){remainder(gap.x, field.size.x), remainder(gap.y, field.size.y)};
    return vec2_length(gap);
}

static void check_near_and_nearest(Scene *scene, const Query *query) {
    size_t count, expected = 0;
    Slot found = world_nearest(scene->world, query), nearest = SLOT_NONE;
    const Slot *near = world_near(scene->world, query, &count);
    double least = INFINITY;
    for (Slot slot = 0; slot < scene->bodies->count; slot++) {
        double distance = plain_distance(world_field(scene->world), query->from, scene_position(scene, slot));
        if (!matches(scene, query, slot) || distance > query->range) continue;
        assert_true(expected < count && near[expected++] == slot);
        if (distance < least) nearest = slot;
        least = fmin(least, distance);
    }
    assert_int_equal(count, expected);
    assert_int_equal(found, nearest);
}

/* On whole numbers, so that there are many exact ties. */
static Vec2 lattice_point(Scene *scene) {
    Vec2 point = scene_random_point(scene, -0.3, 1.3);
    return (Vec2){floor(point.x), floor(point.y)};
}

static void change_something(Scene *scene, NameId tag) {
    Slot slot = (Slot)rng_up_to(&scene->rng, scene->bodies->count - 1);
    Vec2 point = lattice_point(scene);
    switch (rng_up_to(&scene->rng, 3)) {
    case 0: scene_add(scene, NULL, point, STILL); break;
    case 1: world_kill(scene->world, slot); break;
    case 2: world_set_tag(scene->world, slot, tag, !world_has_tag(scene->world, slot, tag)); break;
    default:
        NUMBER(scene, X, slot) = point.x;
        NUMBER(scene, Y, slot) = point.y;
        world_moved(scene->world, slot);
    }
}

TEST(near_and_nearest_agree_with_a_plain_search_while_the_world_changes) {
    for (int seed = 0; seed < 4; seed++) {
        Scene scene = scene_open(60, 40, seed % 2 ? EDGES_WRAP : EDGES_OPEN, seed);
        NameId tags[] = {scene_name(&scene, "some"), scene.thing, NAME_NONE};
        for (int i = 0; i < (seed < 2 ? 500 : 40); i++) scene_add(&scene, NULL, lattice_point(&scene), STILL);
        for (int i = 0; i < 2500; i++) {
            change_something(&scene, tags[0]);
            if (i % 900 == 0) scene_step(&scene);
            Query query = {tags[i % 3], i % 50, lattice_point(&scene), i % 16 ? i % 13 : INFINITY};
            check_near_and_nearest(&scene, &query);
        }
        scene_close(&scene);
    }
}

TEST(rays_agree_with_the_reference) {
    int hits = 0;
    for (int seed = 0; seed < 6; seed++) {
        Scene scene = scene_open(300, 200, seed % 3 ? EDGES_WRAP : EDGES_OPEN, seed);
        for (int i = 0; i < 40; i++) scene_add_random(&scene, i == 0 && seed == 1 ? 200 : scene_random(&scene, 1, 9));
        for (int i = 0; i < 60; i++) {
            Query query = {scene.thing, i % 40, scene_random_point(&scene, -0.2, 1.2), i % 2 ? 700 : 40};
            Vec2 direction = i % 10 ? exact_turn(scene_random(&scene, 0, TAU)) : (Vec2){0, -1};
            RayHit hit = world_ray(scene.world, &query, direction), expected = {SLOT_NONE, .distance = INFINITY};
            for (Slot slot = 0; slot < 40; slot++) {
                Vec2 offset = vec2_sub(query.from, scene_position(&scene, slot));
                double time = reference_time(&scene, slot, SLOT_NONE, offset, vec2_scale(direction, query.range));
                if (slot != query.except && time * query.range < expected.distance)
                    expected = (RayHit){slot, .distance = time * query.range};
            }
            assert_int_equal(hit.slot, expected.slot);
            if (hit.slot == SLOT_NONE) continue;
            hits++;
            assert_near(hit.distance, expected.distance, 1e-6);
            assert_near(vec2_length(hit.normal), 1, 1e-9);
            assert_true(vec2_dot(hit.normal, direction) < 0);
        }
        scene_close(&scene);
    }
    assert_in_range(hits, 100, 300);
}

TEST(a_ray_goes_round_the_field_and_ends) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    Slot box = scene_add(&scene, scene_box(&scene, 20, 20), (Vec2){100, 300}, STILL);
    RayHit hit = world_ray(scene.world, &(Query){NAME_NONE, SLOT_NONE, {700, 305}, INFINITY}, (Vec2){1, 0});
    assert_int_equal(hit.slot, box);
    assert_near(hit.distance, 190, 1e-9);
    assert_near(hit.point.x, 90, 1e-9);
    assert_near(hit.normal.x, -1, 0);
    assert_int_equal(world_ray(scene.world, &(Query){NAME_NONE, SLOT_NONE, {700, 305}, 190}, (Vec2){1, 0}).slot, box);
    assert_int_equal(world_ray(scene.world, &(Query){NAME_NONE, SLOT_NONE, {0, 0}, INFINITY}, (Vec2){1, 0}).slot,
                     SLOT_NONE);
    scene_close(&scene);
}

TEST(picking_takes_the_top_body_or_the_nearest_outline) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    Slot under = scene_add_ball(&scene, 50, (Vec2){10, 100}, STILL),
         over = scene_add_ball(&scene, 9, (Vec2){10, 100}, STILL);
    Slot dot = scene_add(&scene, NULL, (Vec2){70, 100}, STILL);
    assert_int_equal(world_pick(scene.world, (Vec2){12, 100}, 8), over);
    assert_int_equal(world_pick(scene.world, (Vec2){790, 100}, 0), under);
    assert_int_equal(world_pick(scene.world, (Vec2){64, 100}, 8), under);
    assert_int_equal(world_pick(scene.world, (Vec2){66, 100}, 8), dot);
    assert_int_equal(world_pick(scene.world, (Vec2){80, 100}, 8), SLOT_NONE);
    scene.bodies->look[under].layer = 1;
    assert_int_equal(world_pick(scene.world, (Vec2){12, 100}, 8), under);
    scene_close(&scene);
}

TEST(offsets_and_points_wrap_only_on_a_wrapping_field) {
    Field wrapping = {{800, 600}, EDGES_WRAP}, open = {{800, 600}, EDGES_OPEN};
    assert_near(field_offset(wrapping, (Vec2){790, 0}, (Vec2){1610, 0}).x, 20, 0);
    assert_near(field_offset(wrapping, (Vec2){0, 10}, (Vec2){0, 590}).y, -20, 0);
    assert_near(field_offset(open, (Vec2){0, 10}, (Vec2){0, 590}).y, 580, 0);
    assert_near(field_wrap(wrapping, (Vec2){-1e-30, 0}).x, 0, 0);
    assert_near(field_wrap(wrapping, (Vec2){0, -1210}).y, 590, 0);
    assert_near(field_wrap(open, (Vec2){0, -1210}).y, -1210, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_and_nearest_agree_with_a_plain_search_while_the_world_changes),
        cmocka_unit_test(rays_agree_with_the_reference),
        cmocka_unit_test(a_ray_goes_round_the_field_and_ends),
        cmocka_unit_test(picking_takes_the_top_body_or_the_nearest_outline),
        cmocka_unit_test(offsets_and_points_wrap_only_on_a_wrapping_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
