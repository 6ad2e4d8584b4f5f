#include "stage/cues.h"
#include "testing.h"

static const Field FIELD = {{800, 600}, EDGES_WRAP};

static Backdrop backdrop_of(Stage *stage, double fraction) {
    Backdrop backdrop = {0};
    stage_set_backdrop(stage, &backdrop, fraction);
    return backdrop;
}

static double step_and_measure_shake(Stage *stage) {
    stage_step(stage, FIELD);
    return vec2_length(backdrop_of(stage, 1).shake);
}

TEST(a_shake_is_hardest_at_once_and_rings_down_without_jumps) {
    Stage *stage = stage_create();
    stage_shake(stage, 15);
    assert_near(step_and_measure_shake(stage), 15, 1e-9);
    for (int tick = 1; tick < 60; tick++) {
        Vec2 before = backdrop_of(stage, 1).shake;
        assert_true(step_and_measure_shake(stage) < 16 * pow(0.9, tick));
        assert_near(vec2_length(vec2_sub(backdrop_of(stage, 0).shake, before)), 0, 1e-9);
    }
    assert_near(step_and_measure_shake(stage), 0, 0);
    stage_destroy(stage);
}

TEST(many_shakes_do_not_add_up) {
    Stage *stage = stage_create();
    for (int tick = 0; tick < 100; tick++) {
        for (int i = 0; i < 20; i++) stage_shake(stage, 2);
        assert_true(step_and_measure_shake(stage) < 2.2);
    }
    stage_shake(stage, 1e15);
    assert_near(step_and_measure_shake(stage), 60, 1e-9);
    stage_clear(stage);
    assert_near(step_and_measure_shake(stage), 0, 0);
    stage_destroy(stage);
}

TEST(a_flash_fades_and_a_fainter_one_does_not_cut_it_short) {
    Stage *stage = stage_create();
    stage_flash(stage, 0xffff0000, 2 * TICK_SECONDS);
    stage_flash(stage, 0x1000ff00, 1);
    stage_step(stage, FIELD);
    assert_int_equal(backdrop_of(stage, 0).flash, 0xffff0000);
    assert_int_equal(backdrop_of(stage, 1).flash, 0x40ff0000);
    stage_step(stage, FIELD);
    assert_int_equal(backdrop_of(stage, 1).flash >> 24, 0);
    stage_destroy(stage);
}

static void keep_line(void *lines, const char *line, size_t size) {
    bytes_printf(lines, "%.*s|", (int)MIN_OF(size, 9), line);
}

TEST(a_flood_of_cues_is_bounded_and_costs_no_line_or_tick) {
    Cues cues = {0};
    Bytes lines = {0};
    Stage *stage = stage_create();
    for (int i = 0; i < 2 * CUES_MAX_EFFECTS; i++) cues_add(&cues, &(Cue){CUE_SHAKE, .shake = 15}, NULL);
    assert_int_equal(cues.list.count, CUES_MAX_EFFECTS);
    cues_add_line(&cues, 0, "", 0);
    size_t size = (size_t)CUES_MAX_PRINTED_MEGABYTES << 19;
    char *long_line = memset(mem_resize(NULL, size, 1), 'x', size);
    for (int i = 0; i < 100; i++) cues_add_line(&cues, 0, long_line, size);
    cues_add(&cues, &(Cue){CUE_TICK_END, .field = FIELD}, NULL);
    cues_perform(&cues, &(Audience){stage, .print = keep_line, .context = &lines});
    assert_string_equal(bytes_text(&lines), "|xxxxxxxxx|xxxxxxxxx|(more was|");
    assert_near(vec2_length(backdrop_of(stage, 1).shake), 15, 1e-9);
    free(long_line);
    ARRAY_FREE(lines);
    cues_free(&cues);
    stage_destroy(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shake_is_hardest_at_once_and_rings_down_without_jumps),
        cmocka_unit_test(many_shakes_do_not_add_up),
        cmocka_unit_test(a_flash_fades_and_a_fainter_one_does_not_cut_it_short),
        cmocka_unit_test(a_flood_of_cues_is_bounded_and_costs_no_line_or_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
