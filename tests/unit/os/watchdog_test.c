#include "os/watchdog.h"

#include "testing.h"

static Watched slices_left;

static bool count_down(int slices) {
    slices_left -= slices;
    return slices_left > 0;
}

static void watch_for(int slices) {
    slices_left = slices;
    watchdog_start(count_down);
}

static void spin(void) {
    while (slices_left > 0) {
    }
}

TEST(an_endless_loop_is_told_until_the_watch_ends_and_again_after_each_start) {
    for (int round = 0; round < 5; round++) {
        watch_for(3);
        spin();
        int at_the_end = slices_left;
        for (volatile int work = 0; work < 20000000; work++) {
        }
        assert_int_equal(slices_left, at_the_end);
    }
}

TEST(sleep_does_not_count) {
    watch_for(10);
    nap(30 * WATCHDOG_SLICE);
    assert_true(slices_left > 0);
    spin();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_endless_loop_is_told_until_the_watch_ends_and_again_after_each_start),
        cmocka_unit_test(sleep_does_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
