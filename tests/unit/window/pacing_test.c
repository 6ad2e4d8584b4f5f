#include "testing.h"

#include "base/memory.h"
#include "base/random.h"
#include "window/pacing.h"

#define BUDGET 0.013

static int ticks_in_a_minute(double rate, double jitter, double speed) {
    TickClock clock = {0};
    Rng random = rng_seeded(1);
    int ticks = 0;
    double last = 0;
    for (int frame = 1; frame <= 60 * rate; frame++) {
        double now = (frame + rng_between(&random, -jitter, jitter)) / rate;
        ticks += tick_clock_advance(&clock, now - last, speed);
        assert_near(ticks + clock.owed, now * 60 * speed, 1e-6); /* What is drawn follows the wall clock exactly. */
        assert_true(clock.owed >= 0 && clock.owed < 1);
        last = now;
    }
    return ticks;
}

TEST(the_speed_is_the_same_on_any_display) {
    const double rates[] = {30, 50, 60, 75, 144, 240};
    for (size_t i = 0; i < COUNT_OF(rates); i++) assert_near(ticks_in_a_minute(rates[i], 0.4, 1), 3600, 1);
    assert_near(ticks_in_a_minute(144, 0.4, 0.25), 900, 1);
}

TEST(a_stall_is_not_followed_by_a_rush) {
    TickClock clock = {0};
    assert_int_equal(tick_clock_advance(&clock, 3600, 1), 6);
    assert_int_equal(tick_clock_advance(&clock, 0.017, 1), 1);
    assert_int_equal(tick_clock_advance(&clock, -5, 1), 0);
}

TEST(resuming_goes_on_from_the_picture_that_was_showing) {
    TickClock clock = {0.3};
    tick_clock_rest(&clock);
    assert_near(clock.owed, 1, 0);
    assert_int_equal(tick_clock_advance(&clock, 0, 1), 1);
    assert_near(clock.owed, 0, 0);
}

TEST(frames_keep_their_rhythm_until_one_is_missed) {
    assert_near(next_frame_time(1, 1.002, 0.01), 1.01, 1e-9);
    assert_near(next_frame_time(1, 1.5, 0.01), 1.51, 1e-9);
}

typedef struct {
    double fixed, full; /* A frame costs `fixed`, and `full` times its share of the pixels. */
    double spike_chance, least_scale;
} Machine;

/* Returns how often the scale changed. */
static int play(Resolution *resolution, Machine machine, int seconds) {
    Rng random = rng_seeded(2);
    int changes = 0;
    for (int frame = 0; frame < seconds * 60; frame++) {
        double scale = resolution_scale(resolution);
        double cost = (machine.fixed + machine.full * scale * scale) * rng_between(&random, 0.92, 1.08);
        resolution_note_frame(resolution, rng_unit(&random) < machine.spike_chance ? 0.2 : cost, BUDGET,
                              machine.least_scale);
        changes += resolution_scale(resolution) != scale;
    }
    return changes;
}

TEST(a_fast_machine_stays_sharp_through_hiccups) {
    Resolution resolution = {0};
    assert_int_equal(play(&resolution, (Machine){.full = 0.008, .spike_chance = 0.1}, 120), 0);
}

TEST(any_machine_settles_on_a_size_that_it_can_hold) {
    for (int full = 1; full < 70; full++) {
        Machine machine = {.fixed = 0.001, .full = full * 0.001};
        Resolution resolution = {0};
        play(&resolution, machine, 20);
        double scale = resolution_scale(&resolution);
        assert_true(machine.fixed + machine.full * scale * scale <= BUDGET * 1.02);
        assert_true(scale == 1 || machine.fixed + machine.full * scale * scale > BUDGET / 2);
        assert_in_range(play(&resolution, machine, 120), 0, 1);
    }
}

TEST(it_sharpens_again_when_the_load_passes) {
    Resolution resolution = {0};
    play(&resolution, (Machine){.full = 0.04}, 3);
    assert_near(resolution_scale(&resolution), 0.5, 0);
    play(&resolution, (Machine){.full = 0.005}, 10);
    assert_near(resolution_scale(&resolution), 1, 0);
}

TEST(a_small_window_stays_readable) {
    Resolution resolution = {0};
    play(&resolution, (Machine){.full = 0.1, .least_scale = 0.65}, 5);
    assert_near(resolution_scale(&resolution), 0.7, 0);
}

TEST(blur_that_buys_nothing_is_taken_back) {
    Resolution resolution = {0};
    play(&resolution, (Machine){.fixed = 0.03}, 5);
    assert_near(resolution_scale(&resolution), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_speed_is_the_same_on_any_display),
        cmocka_unit_test(a_stall_is_not_followed_by_a_rush),
        cmocka_unit_test(resuming_goes_on_from_the_picture_that_was_showing),
        cmocka_unit_test(frames_keep_their_rhythm_until_one_is_missed),
        cmocka_unit_test(a_fast_machine_stays_sharp_through_hiccups),
        cmocka_unit_test(any_machine_settles_on_a_size_that_it_can_hold),
        cmocka_unit_test(it_sharpens_again_when_the_load_passes),
        cmocka_unit_test(a_small_window_stays_readable),
        cmocka_unit_test(blur_that_buys_nothing_is_taken_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
