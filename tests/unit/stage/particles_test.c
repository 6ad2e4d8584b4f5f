#include "testing.h"

#include "base/maths.h"
#include "base/simd.h"
#include "stage/particles/store.h"
#include "stage/shards.h"

#define STEP (1.0 / 60)

static const Vec2 OPEN = {0, 0}, FIELD = {800, 600};

static Emitter still(double life) {
    return (Emitter){.life = {life, life},
                     .look = {.colors = {COLOR_WHITE}, .color_count = 1, .first_size = 2, .last_size = 2}};
}

static Burst burst_at(double x, double y, double count) {
    return (Burst){.position = {x, y}, .count = count, .scale = 1, .tint = COLOR_WHITE};
}

static void emit(Particles *particles, Emitter emitter, Burst burst) { particles_emit(particles, &emitter, &burst); }

static void step(Particles *particles, int steps, Vec2 wrap) {
    while (steps--) particles_step(particles, wrap);
}

static SpriteBatch only_batch(Particles *particles, double fraction) {
    size_t count;
    const ParticleBatch *batches = particles_batches(particles, fraction, &count);
    assert_int_equal(count, 1);
    return batches[0].sprites;
}

TEST(a_particle_moves_slows_and_is_drawn_between_steps) {
    Particles *particles = particles_create(STEP);
    Emitter emitter = still(1);
    emitter.drag = 30;
    emitter.speed = (Vec2){240, 240};
    Burst burst = burst_at(100, 50, 1);
    burst.angle = PI / 2;
    burst.velocity.x = 480;
    emit(particles, emitter, burst);
    assert_near(only_batch(particles, 0).x[0], 100, 1e-4);
    step(particles, 1, OPEN);
    assert_near(only_batch(particles, 0).x[0], 100, 1e-4);
    assert_near(only_batch(particles, 1).x[0], 104, 1e-4);
    step(particles, 1, OPEN);
    assert_near(only_batch(particles, 0).x[0], 104, 1e-4);
    assert_near(only_batch(particles, 0.5).x[0], 108 - 4 * sqrt(0.5), 1e-4);
    assert_near(only_batch(particles, 1).y[0], 53, 1e-4);
    particles_destroy(particles);
}

TEST(flight_agrees_with_moving_step_by_step_under_any_drag) {
    static const double DRAGS[] = {0, 1e-9, 1e-4, 0.01, 0.7, 5, 59.9, 60, 1e6};
    Rng rng = rng_seeded(3);
    for (size_t i = 0; i < COUNT_OF(DRAGS); i++) {
        Particles *particles = particles_create(STEP);
        Emitter emitter = still(20);
        emitter.drag = DRAGS[i];
        Burst burst = burst_at(400, 300, 1);
        burst.velocity = (Vec2){rng_between(&rng, -900, 900), rng_between(&rng, -900, 900)};
        emit(particles, emitter, burst);
        for (int now = 0; now < 1200; now++) {
            burst.velocity = vec2_scale(burst.velocity, fmax(1 - emitter.drag * STEP, 0));
            burst.position = vec2_add(burst.position, vec2_scale(burst.velocity, STEP));
            step(particles, 1, FIELD);
            SpriteBatch sprites = only_batch(particles, 1);
            assert_near(remainder(sprites.x[0] - burst.position.x, FIELD.x), 0, 0.05);
            assert_near(remainder(sprites.y[0] - burst.position.y, FIELD.y), 0, 0.05);
        }
        particles_destroy(particles);
    }
}

/* Each burst is told apart by its place, and has a life, scale and tint that follow from it. */
TEST(bursts_of_one_look_keep_their_own_traits_as_others_end) {
    enum { BURSTS = 60 };
    Particles *particles = particles_create(STEP);
    Rng rng = rng_seeded(4);
    size_t counts[BURSTS];
    for (int i = 0; i < BURSTS; i++) {
        counts[i] = rng_up_to(&rng, 200);
        Burst burst = burst_at(i, -i, (double)counts[i]);
        burst.scale = i;
        burst.tint = COLOR_WHITE - i % 2;
        emit(particles, still((1 + i * 7 % BURSTS) * STEP), burst);
    }
    emit(particles, still(2), burst_at(BURSTS, 0, 1));
    for (int now = 1; now <= BURSTS + 1; now++) {
        step(particles, 1, OPEN);
        SpriteBatch sprites = only_batch(particles, 1);
        size_t seen[BURSTS + 1] = {0};
        for (size_t i = 0; i < sprites.count; i++) {
            int burst = (int)sprites.x[i];
            seen[burst]++;
            assert_int_equal(sprites.color[i], COLOR_WHITE - burst % 2);
            if (burst == BURSTS) continue;
            assert_near(sprites.y[i], -burst, 0);
            assert_near(sprites.size[i], 2 * burst, 0);
        }
        for (int i = 0; i < BURSTS; i++) assert_int_equal(seen[i], now <= 1 + i * 7 % BURSTS ? counts[i] : 0);
    }
    particles_destroy(particles);
}

TEST(colour_and_size_follow_age) {
    Particles *particles = particles_create(STEP);
    Emitter emitter = still(1);
    emitter.look = (ParticleLook){{0xffff0000, 0xff00ff00, 0x000000ff}, 3, .first_size = 10, .last_size = 2};
    Burst burst = burst_at(0, 0, 1);
    burst.scale = 2;
    burst.tint = 0xff80ffff;
    emit(particles, emitter, burst);
    step(particles, 1, OPEN);
    assert_int_equal(only_batch(particles, 0).color[0], 0xff800000);
    assert_near(only_batch(particles, 0).size[0], 20, 1e-4);
    step(particles, 29, OPEN);
    assert_in_range(only_batch(particles, 1).color[0] >> 8 & 255, 253, 255);
    assert_near(only_batch(particles, 1).size[0], 12, 1e-4);
    step(particles, 30, OPEN);
    assert_int_equal(only_batch(particles, 1).color[0], 0x000000ff);
    step(particles, 1, OPEN);
    assert_int_equal(particles_count(particles), 0);
    particles_destroy(particles);
}

TEST(a_streak_never_reaches_back_past_its_birthplace) {
    Particles *particles = particles_create(STEP);
    Emitter emitter = still(1);
    emitter.speed = (Vec2){600, 600};
    emitter.look.shape = SPRITE_STREAK;
    emit(particles, emitter, burst_at(100, 0, 1));
    step(particles, 1, OPEN);
    SpriteBatch young = only_batch(particles, 0.5);
    assert_near(young.x[0] - young.vx[0], 100, 1e-3);
    step(particles, 20, OPEN);
    SpriteBatch grown = only_batch(particles, 0.5);
    assert_near(grown.vx[0], 36, 1e-3);
    particles_destroy(particles);
}

TEST(a_burst_keeps_to_its_cone_and_radius) {
    Particles *particles = particles_create(STEP);
    Emitter emitter = still(1);
    emitter.radius = 10;
    emitter.spread = 1;
    emitter.speed = (Vec2){60, 120};
    emitter.look.shape = SPRITE_STREAK;
    Burst burst = burst_at(0, 0, 2000);
    burst.angle = 2;
    emit(particles, emitter, burst);
    step(particles, 1, OPEN);
    SpriteBatch sprites = only_batch(particles, 0);
    int inner = 0;
    for (size_t i = 0; i < sprites.count; i++) {
        assert_near(hypotf(sprites.x[i], sprites.y[i]), 5, 5.001);
        inner += hypotf(sprites.x[i], sprites.y[i]) < 5;
    }
    assert_in_range(inner, 430, 570);
    sprites = only_batch(particles, 1);
    for (size_t i = 0; i < sprites.count; i++) {
        assert_near(atan2f(sprites.vy[i], sprites.vx[i]), 2, 0.501);
        assert_near(hypotf(sprites.vx[i], sprites.vy[i]), 1.5, 0.501);
    }
    particles_destroy(particles);
}

TEST(a_fraction_is_a_chance) {
    Particles *particles = particles_create(STEP);
    for (int i = 0; i < 4000; i++) emit(particles, still(1), burst_at(0, 0, 0.25));
    assert_in_range(particles_count(particles), 900, 1100);
    particles_destroy(particles);
}

/* Each burst is told apart by its layer, and must be whole until its last step and gone after it. */
static uint64_t churn_and_check(uint64_t seed) {
    enum { BURSTS = 150 };
    Particles *particles = particles_create(STEP);
    Rng rng = rng_seeded(seed);
    size_t counts[BURSTS] = {0};
    int last_steps[BURSTS] = {0};
    uint64_t digest = 0;
    for (int now = 0; now < BURSTS; now++) {
        int steps = 1 + (int)rng_up_to(&rng, 40);
        Emitter emitter = still(steps * STEP);
        emitter.speed = (Vec2){0, 5000};
        emitter.spread = TAU;
        emitter.drag = rng_between(&rng, 0, 3);
        emitter.look.layer = now;
        counts[now] = rng_up_to(&rng, 100);
        last_steps[now] = now + steps - 1;
        emit(particles, emitter, burst_at(400, 300, (double)counts[now]));
        step(particles, 1, FIELD);

        size_t batch_count, drawn = 0, alive = 0;
        const ParticleBatch *batches = particles_batches(particles, 1, &batch_count);
        for (const ParticleBatch *batch = batches; batch_count--; batch++) {
            assert_true(now <= last_steps[batch->pen.layer]);
            assert_int_equal(batch->sprites.count, counts[batch->pen.layer]);
            drawn += batch->sprites.count;
            for (size_t i = 0; i < batch->sprites.count; i++) {
                assert_near(batch->sprites.x[i], 400, 400);
                assert_near(batch->sprites.y[i], 300, 300);
                digest = mix_bits(digest + (uint64_t)(batch->sprites.x[i] * 1e9 + batch->sprites.y[i] * 1e5));
            }
        }
        for (int i = 0; i <= now; i++) alive += now <= last_steps[i] ? counts[i] : 0;
        assert_int_equal(drawn, alive);
    }
    particles_destroy(particles);
    return digest;
}

TEST(every_particle_lives_its_life_on_the_field_with_any_instruction_set) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        simd_limit(SIMD_PORTABLE);
        uint64_t portable = churn_and_check(seed);
        simd_limit(SIMD_AVX2);
        assert_int_equal(churn_and_check(seed), portable);
    }
}

TEST(the_few_that_outlive_a_busy_moment_are_unchanged_by_it) {
    Particles *particles = particles_create(STEP);
    emit(particles, still(100), burst_at(7, 9, 2000));
    emit(particles, still(2 * STEP), burst_at(1, 1, 500000));
    step(particles, 4, FIELD);
    SpriteBatch sprites = only_batch(particles, 1);
    assert_int_equal(sprites.count, 2000);
    for (size_t i = 0; i < sprites.count; i++) assert_near(sprites.x[i] + sprites.y[i], 16, 1e-3);
    assert_int_equal(particles->slabs.count, 1);
    particles_destroy(particles);
}

TEST(past_the_cap_new_ones_are_dropped) {
    Particles *particles = particles_create(STEP);
    emit(particles, still(1), burst_at(1, 1, 1e15));
    emit(particles, still(1), burst_at(2, 2, 1e15));
    step(particles, 1, FIELD);
    SpriteBatch sprites = only_batch(particles, 1);
    assert_int_equal(sprites.count, PARTICLES_MAX);
    assert_near(sprites.x[PARTICLES_MAX - 1], 1, 1e-4);
    particles_clear(particles);
    assert_int_equal(particles_count(particles), 0);
    particles_destroy(particles);
}

TEST(a_steady_frame_allocates_nothing) {
    Particles *particles = particles_create(STEP);
    size_t allocations = 0, count;
    for (int frame = 0; frame < 300; frame++) {
        if (frame == 100) allocations = mem_allocation_count();
        Emitter emitter = still(0.5);
        emitter.look.layer = frame;
        emit(particles, emitter, burst_at(0, 0, 200));
        step(particles, 1, FIELD);
        particles_batches(particles, 1, &count);
    }
    assert_int_equal(count, 30);
    assert_int_equal(mem_allocation_count(), allocations);
    particles_destroy(particles);
}

static const Vec2 SQUARE[] = {{-5, -5}, {5, -5}, {5, 5}, {-5, 5}};

static Shatter shatter_at(double x, double y) {
    Shatter shatter = {pen_of(COLOR_WHITE), .life = {1, 1}, .speed = {50, 50}, .spin = 4};
    shatter.pen.transform = (Transform){{x, y}, .axis = {2, 0}};
    return shatter;
}

TEST(shards_start_as_the_outline_then_fly_out_wrap_and_go) {
    Shards shards = {0};
    Shatter shatter = shatter_at(15, 300);
    shards_add(&shards, &shatter, SQUARE, 4);
    assert_int_equal(shards.pieces.count, 4);
    const Shard *right = &shards.pieces.items[1], *left = &shards.pieces.items[3];
    assert_near(right->middle.x, 25, 1e-9);
    assert_near(right->half_length, 10, 1e-9);
    assert_near(right->angle, PI / 2, 1e-9);
    for (int i = 0; i < 30; i++) shards_step(&shards, STEP, FIELD);
    assert_near(right->middle.x, 44, 2);
    assert_near(left->middle.x, 786, 2);
    for (int i = 0; i < 32; i++) shards_step(&shards, STEP, FIELD);
    assert_int_equal(shards.pieces.count, 0);
    ARRAY_FREE(shards.pieces);
}

TEST(shards_are_limited) {
    Vec2 fine[1000];
    for (int i = 0; i < 1000; i++) fine[i] = exact_turn(TAU * i / 1000);
    Shards shards = {0};
    Shatter shatter = shatter_at(0, 0);
    shards_add(&shards, &shatter, fine, 1000);
    assert_int_equal(shards.pieces.count, SHARDS_PER_OUTLINE);
    for (int i = 0; i < SHARDS_MAX; i++) shards_add(&shards, &shatter, SQUARE, 4);
    assert_int_equal(shards.pieces.count, SHARDS_MAX);
    ARRAY_FREE(shards.pieces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_particle_moves_slows_and_is_drawn_between_steps),
        cmocka_unit_test(flight_agrees_with_moving_step_by_step_under_any_drag),
        cmocka_unit_test(bursts_of_one_look_keep_their_own_traits_as_others_end),
        cmocka_unit_test(colour_and_size_follow_age),
        cmocka_unit_test(a_streak_never_reaches_back_past_its_birthplace),
        cmocka_unit_test(a_burst_keeps_to_its_cone_and_radius),
        cmocka_unit_test(a_fraction_is_a_chance),
        cmocka_unit_test(every_particle_lives_its_life_on_the_field_with_any_instruction_set),
        cmocka_unit_test(the_few_that_outlive_a_busy_moment_are_unchanged_by_it),
        cmocka_unit_test(past_the_cap_new_ones_are_dropped),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(shards_start_as_the_outline_then_fly_out_wrap_and_go),
        cmocka_unit_test(shards_are_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
