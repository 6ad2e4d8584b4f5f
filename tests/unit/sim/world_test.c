/* Bodies, tags, saving, and what holds for any run. */
#include "base/maths.h"
#include "base/simd.h"
#include "os/files.h"
#include "scene.h"

static const Vec2 STILL = {0, 0};

TEST(ids_are_found_until_swept_and_never_reused) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    for (int i = 0; i < 100; i++) scene_add_ball(&scene, i, (Vec2){i, 0}, STILL);
    for (BodyId id = 100; id > 1; id -= 3) {
        Slot slot = world_find(scene.world, id);
        assert_near(NUMBER(&scene, X, slot), (double)id - 1, 0);
        assert_near(shape_radius(scene.bodies->shape[slot]), (double)id - 1, 0);
        world_kill(scene.world, slot);
        world_kill(scene.world, slot);
        assert_int_equal(world_find(scene.world, id), slot);
        world_sweep(scene.world);
        assert_int_equal(world_find(scene.world, id), SLOT_NONE);
        assert_int_not_equal(scene.bodies->id[slot], id);
    }
    assert_int_equal(world_alive_count(scene.world), 67);
    assert_true(scene.bodies->count < 100);
    Slot newest = scene_add(&scene, NULL, STILL, STILL);
    assert_int_equal(scene.bodies->id[newest], 101);
    scene_close(&scene);
}

TEST(spawning_stops_at_the_limits) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    while (scene_add(&scene, NULL, STILL, STILL) != SLOT_NONE) continue;
    assert_int_equal(world_alive_count(scene.world), WORLD_MAX_BODIES);
    Slot slot = 0;
    do world_kill(scene.world, slot++);
    while (scene_add(&scene, NULL, STILL, STILL) != SLOT_NONE);
    assert_int_equal(scene.bodies->count, 2 * WORLD_MAX_BODIES);
    world_sweep(scene.world);
    assert_int_not_equal(scene_add(&scene, NULL, STILL, STILL), SLOT_NONE);
    scene_close(&scene);
}

TEST(equal_shapes_are_one_object) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    uint8_t faint[6] = {1, 0, 1}, strong[6] = {255, 0, 9};
    assert_ptr_equal(scene_box(&scene, 6, 8), scene_box(&scene, 6, 8));
    assert_ptr_equal(shape_mask(scene.world, faint, 3, 2), shape_mask(scene.world, strong, 3, 2));
    assert_ptr_not_equal(shape_mask(scene.world, faint, 3, 2), shape_mask(scene.world, faint, 2, 3));
    assert_near(shape_radius(scene_box(&scene, 6, 8)), 5, 0);
    scene_close(&scene);
}

enum { TAG_COUNT = 20, TAGGED_BODIES = 300 };

static void check_tag(Scene *scene, NameId tag, const bool *expected) {
    Slot count = 0, next = world_next_tagged(scene->world, tag, 0);
    for (Slot slot = 0; slot < scene->bodies->count; slot++) {
        if (!(scene->bodies->flags[slot] & BODY_ALIVE)) continue;
        assert_int_equal(world_has_tag(scene->world, slot, tag), expected[scene->bodies->id[slot]]);
        if (!expected[scene->bodies->id[slot]]) continue;
        assert_int_equal(next, slot);
        next = world_next_tagged(scene->world, tag, slot + 1);
        count++;
    }
    assert_int_equal(next, SLOT_NONE);
    assert_int_equal(world_count_tagged(scene->world, tag), count);
}

TEST(tags_follow_a_plain_table) {
    Scene scene = scene_open(800, 600, EDGES_WRAP, 0);
    static bool expected[TAG_COUNT][TAGGED_BODIES + 1];
    NameId tags[TAG_COUNT];
    for (int i = 0; i < TAG_COUNT; i++) tags[i] = scene_name(&scene, (char[]){(char)('z' - i), 0});
    for (int i = 0; i < TAGGED_BODIES; i++) scene_add(&scene, NULL, STILL, STILL);
    for (int i = 0; i < 9000; i++) {
        Slot slot = (Slot)rng_up_to(&scene.rng, scene.bodies->count - 1);
        if (!(scene.bodies->flags[slot] & BODY_ALIVE)) continue;
        int tag = i % TAG_COUNT;
        bool present = expected[tag][scene.bodies->id[slot]] = (int)rng_up_to(&scene.rng, TAG_COUNT) < tag;
        world_set_tag(scene.world, slot, tags[tag], present);
        world_set_tag(scene.world, slot, scene.thing, false);
        size_t count;
        const NameId *own = world_tags(scene.world, slot, &count);
        for (size_t j = 1; j < count; j++) assert_true(own[j - 1] > own[j]);
        if (i % 41 == 0) world_kill(scene.world, slot);
        if (i % 97 == 0) world_sweep(scene.world);
        if (i % 7 == 0) check_tag(&scene, tags[tag], expected[tag]);
    }
    assert_int_equal(world_count_tagged(scene.world, scene.thing), world_alive_count(scene.world));
    scene_close(&scene);
}

static void add_lively_body(Scene *scene) {
    Slot slot = scene_add_random(scene, scene_random(scene, 3, 15));
    uint64_t choice = rng_next(&scene->rng);
    NUMBER(scene, VX, slot) = scene_random(scene, -400, 400);
    NUMBER(scene, VY, slot) = scene_random(scene, -400, 400);
    NUMBER(scene, SPIN, slot) = scene_random(scene, -3, 3);
    NUMBER(scene, DRAG, slot) = choice & 1 ? 0.3 : 0;
    NUMBER(scene, LIFE, slot) = choice & 2 ? 0.5 : LIFE_UNLIMITED;
    scene->bodies->flags[slot] |= choice & 12 ? 0 : BODY_SWEPT;
    scene->bodies->look[slot] =
        (Look){0xff8800ff, (uint32_t)choice & 16, 1.5,
               1,          choice & 32 ? -2 : 0,  choice & 64 ? scene_name(scene, "picture") : NAME_NONE,
               5};
    world_set_tag(scene->world, slot, scene_name(scene, "warm"), choice & 128);
    world_set_tag(scene->world, slot, scene_name(scene, "cold"), choice & 256);
}

/* Lets every answer that the world gives change it. */
static void play_tick(Scene *scene) {
    World *world = scene->world;
    world_begin_tick(world);
    add_lively_body(scene);
    Movement movement = world_move(world);
    for (size_t i = 0; i < movement.expired_count; i++) world_kill(world, movement.expired[i]);
    ContactList found = world_find_contacts(world);
    for (size_t i = 0; i < found.count; i++) {
        Contact pair = found.items[i];
        Hit hit = world_contact_hit(world, i);
        NUMBER(scene, ANGLE, pair.a) += world_contact_is_first(world, i) + hit.depth / 100 + hit.point.x / 1000;
        if (i % 2) world_bounce(world, pair.a, pair.b);
        Query query = {scene_name(scene, "warm"), pair.a, hit.point, INFINITY};
        Slot nearest = world_nearest(world, &query);
        if (nearest != SLOT_NONE) NUMBER(scene, VX, nearest) += world_ray(world, &query, hit.normal).distance / 100;
    }
    world_sweep(world);
}

static uint64_t hash_of(Scene *scene) {
    Bytes bytes = {0};
    world_save(scene->world, &bytes);
    uint64_t hash = hash_bytes(bytes.items, bytes.count);
    ARRAY_FREE(bytes);
    return hash;
}

/* The new world numbers its names differently. */
static void move_to_new_world(Scene *scene) {
    Scene fresh = scene_open(1, 1, EDGES_OPEN, 0);
    scene_name(&fresh, "cold");
    Bytes bytes = {0};
    world_save(scene->world, &bytes);
    Reader reader = reader_of(bytes.items, bytes.count);
    assert_true(world_restore(fresh.world, &reader));
    assert_int_equal(reader.left, 0);
    ARRAY_FREE(bytes);
    fresh.rng = scene->rng;
    scene_close(scene);
    *scene = fresh;
}

static uint64_t hash_after_play(Edges edges, SimdLevel simd, bool restoring) {
    simd_limit(simd);
    Scene scene = scene_open(320, 240, edges, 7);
    for (int tick = 0; tick < 120; tick++) {
        play_tick(&scene);
        if (restoring) move_to_new_world(&scene);
    }
    uint64_t hash = hash_of(&scene);
    scene_close(&scene);
    return hash;
}

/* A change to these breaks every recorded replay. */
TEST(a_run_has_one_hash_on_any_path_and_across_restores) {
    static const uint64_t HASHES[] = {[EDGES_WRAP] = 0x8cb6302e13abc26f, [EDGES_BOUNCE] = 0x6d6051ba0b65305};
    for (Edges edges = EDGES_WRAP; edges <= EDGES_BOUNCE; edges++) {
        assert_int_equal(hash_after_play(edges, SIMD_PORTABLE, false), HASHES[edges]);
        assert_int_equal(hash_after_play(edges, SIMD_AVX2, false), HASHES[edges]);
        assert_int_equal(hash_after_play(edges, SIMD_AVX2, true), HASHES[edges]);
    }
}

static Bytes read_fixture(void) {
    Bytes bytes = {0};
    Error error;
    if (!file_read(in_tests("fixtures/world-1.bin"), 1 << 20, &bytes, &error)) fail_msg("%s", error.text);
    return bytes;
}

TEST(the_stored_fixture_loads_and_saves_as_it_was) {
    Scene scene = scene_open(1, 1, EDGES_OPEN, 0);
    Bytes bytes = read_fixture();
    Reader reader = reader_of(bytes.items, bytes.count);
    assert_true(world_restore(scene.world, &reader));
    assert_near(world_field(scene.world).size.y, 60, 0);
    assert_int_equal(world_count_tagged(scene.world, scene.thing), 11);
    assert_int_equal(hash_of(&scene), hash_bytes(bytes.items, bytes.count));
    ARRAY_FREE(bytes);
    scene_close(&scene);
}

static void assert_in_bounds(double number) { assert_near(number, 0, WORLD_MAX_MAGNITUDE); }

static void exercise(Scene *scene) {
    ContactList found = scene_step(scene);
    for (size_t i = 0; i < found.count; i++) {
        Hit hit = world_contact_hit(scene->world, i);
        assert_near(vec2_length(hit.normal), 1, 1e-9);
        assert_in_bounds(hit.point.x / 2 + hit.point.y / 2);
        assert_in_bounds(hit.depth);
        assert_in_bounds(world_bounce(scene->world, found.items[i].a, found.items[i].b));
    }
    for (Slot slot = 0; slot < scene->bodies->count; slot++) {
        for (int i = 0; i < BODY_NUMBER_COUNT; i++) assert_in_bounds(scene->bodies->number[i][slot]);
        assert_true(isfinite(world_pose_between(scene->world, slot, 0.5).position.x));
    }
    Query query = {NAME_NONE, 0, scene_random_point(scene, -1, 2), INFINITY};
    assert_in_bounds(world_ray(scene->world, &query, exact_turn(scene_random(scene, 0, TAU))).distance);
    world_pick(scene->world, query.from, 10);
}

TEST(cut_or_damaged_bytes_are_refused_or_give_a_sound_world) {
    Scene scene = scene_open(1, 1, EDGES_OPEN, 0);
    Bytes bytes = read_fixture();
    int refused = 0;
    for (size_t at = 0; at < bytes.count; at++) {
        Reader cut = reader_of(bytes.items, at), whole = reader_of(bytes.items, bytes.count);
        assert_false(world_restore(scene.world, &cut));
        assert_int_equal(scene.bodies->count + world_count_tagged(scene.world, scene.thing), 0);
        uint8_t damage = (uint8_t)(1 + rng_up_to(&scene.rng, 254));
        bytes.items[at] ^= damage;
        if (!world_restore(scene.world, &whole)) refused++;
        else if (at % 4 == 0) exercise(&scene);
        bytes.items[at] ^= damage;
    }
    assert_true(refused > 100);
    ARRAY_FREE(bytes);
    scene_close(&scene);
}

static double extreme(Scene *scene) {
    static const double VALUES[] = {0, 0, 5e-324, 1e-160, 1e-9, 0.5, 1, 1, 3, 60, 1e7, 3e9, WORLD_MAX_MAGNITUDE};
    return VALUES[rng_up_to(&scene->rng, COUNT_OF(VALUES) - 1)];
}

static double signed_extreme(Scene *scene) { return rng_up_to(&scene->rng, 1) ? extreme(scene) : -extreme(scene); }

static void add_extreme_body(Scene *scene) {
    Slot slot = scene_add_random(scene, 3);
    Vec2 tangle[5];
    for (int i = 0; i < 5; i++) {
        tangle[i].x = signed_extreme(scene);
        tangle[i].y = signed_extreme(scene);
    }
    if (slot % 3 == 1) world_set_shape(scene->world, slot, shape_polygon(scene->world, tangle, 5));
    if (slot % 3 == 2) world_set_shape(scene->world, slot, shape_circle(scene->world, extreme(scene)));
    for (int i = BODY_X; i <= BODY_TIME_SCALE; i++)
        scene->bodies->number[i][slot] = i < BODY_DRAG ? signed_extreme(scene) : extreme(scene);
    NUMBER(scene, MASS, slot) = fmax(NUMBER(scene, MASS, slot), 5e-324);
    scene->bodies->flags[slot] ^= rng_next(&scene->rng) & (BODY_SWEPT | BODY_FIXED | BODY_CONFINED);
    world_moved(scene->world, slot);
}

TEST(extreme_numbers_stay_in_bounds) {
    for (int seed = 0; seed < 240; seed++) {
        Scene scene = scene_open(seed & 1 ? 1 : 1e7, seed & 2 ? 1 : 600, (Edges)(seed % 3), seed);
        for (int i = 0; i < 6; i++) add_extreme_body(&scene);
        for (int tick = 0; tick < 3; tick++) exercise(&scene);
        move_to_new_world(&scene);
        scene_close(&scene);
    }
}

TEST(a_steady_tick_allocates_nothing) {
    Scene scene = scene_open(900, 900, EDGES_BOUNCE, 2);
    for (int i = 0; i < 300; i++) add_lively_body(&scene);
    size_t before = 0, count;
    for (int tick = 0; tick < 300; tick++) {
        if (tick == 200) before = mem_allocation_count();
        exercise(&scene);
        for (int i = 0; i < 30; i++)
            world_near(scene.world, &(Query){scene.thing, SLOT_NONE, {i * 30, 99}, 200}, &count);
        world_kill(scene.world, scene_add(&scene, NULL, STILL, STILL));
    }
    assert_int_equal(mem_allocation_count(), before);
    scene_close(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_are_found_until_swept_and_never_reused),
        cmocka_unit_test(spawning_stops_at_the_limits),
        cmocka_unit_test(equal_shapes_are_one_object),
        cmocka_unit_test(tags_follow_a_plain_table),
        cmocka_unit_test(a_run_has_one_hash_on_any_path_and_across_restores),
        cmocka_unit_test(the_stored_fixture_loads_and_saves_as_it_was),
        cmocka_unit_test(cut_or_damaged_bytes_are_refused_or_give_a_sound_world),
        cmocka_unit_test(extreme_numbers_stay_in_bounds),
        cmocka_unit_test(a_steady_tick_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
