/* Noticing saves. Time is given, not waited for. */
#include "mods/watch.h"

#include <stdio.h>

#include "scratch.h"

static double now;

static void set_place(Watch *watch, const char *path) {
    TextList places = {0};
    ARRAY_PUSH(places, text_copy(path));
    watch_set_places(watch, &places);
    text_list_free(&places);
}

static Watch *watching(const char *path) {
    put("m/init.lua", "0");
    Watch *watch = watch_create();
    set_place(watch, path);
    return watch;
}

static bool look(Watch *watch) { return watch_poll(watch, now += WATCH_INTERVAL); }

static void assert_one_report(Watch *watch) {
    assert_false(look(watch));
    assert_true(look(watch));
    assert_true(watch_still_settled(watch));
    assert_false(look(watch));
}

TEST(each_kind_of_save_is_reported_once) {
    Watch *watch = watching("m");
    for (int save = 0; save < 2; save++) {
        put("m/draft", "1");
        assert_int_equal(rename("m/draft", "m/init.lua"), 0);
        assert_one_report(watch);
    }
    put("m/init.lua", "in place");
    assert_one_report(watch);
    put("m/new/deep.lua", "");
    assert_one_report(watch);
    assert_int_equal(rename("m/new", "m/renamed"), 0);
    assert_one_report(watch);
    assert_int_equal(remove("m/renamed/deep.lua"), 0);
    assert_one_report(watch);
    assert_int_equal(rename("m", "gone"), 0);
    assert_one_report(watch);
    watch_destroy(watch);
}

TEST(a_briefly_empty_file_is_never_reported) {
    Watch *watch = watching("m");
    put("m/init.lua", "");
    assert_false(look(watch));
    assert_false(watch_poll(watch, now + 0.08));
    put("m/init.lua", "whole");
    assert_one_report(watch);
    watch_destroy(watch);
}

TEST(litter_is_not_a_change) {
    Watch *watch = watching("m");
    put("m/.init.lua.swp", "");
    put("m/init.lua~", "");
    put("m/.git/index", "");
    put_link("m/.#init.lua", "someone@somewhere.1234");
    for (int i = 0; i < 3; i++) assert_false(look(watch));
    watch_destroy(watch);
}

TEST(a_save_during_a_reload_is_reported_again) {
    Watch *watch = watching("m");
    put("m/init.lua", "first");
    assert_false(look(watch));
    assert_true(look(watch));
    put("m/init.lua", "the second");
    assert_false(watch_still_settled(watch));
    set_place(watch, "m");
    assert_one_report(watch);
    watch_destroy(watch);
}

TEST(a_place_may_appear_later) {
    Watch *watch = watching("later.zip");
    assert_false(look(watch));
    put("later.zip", "");
    assert_one_report(watch);
    watch_destroy(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_kind_of_save_is_reported_once),
        SCRATCH_TEST(a_briefly_empty_file_is_never_reported),
        SCRATCH_TEST(litter_is_not_a_change),
        SCRATCH_TEST(a_save_during_a_reload_is_reported_again),
        SCRATCH_TEST(a_place_may_appear_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
