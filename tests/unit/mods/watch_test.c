/* Noticing saves. */
#include "watching.h"

TEST(each_kind_of_save_is_reported_once) {
    Watch *watch = watching("m");
    for (int save = 0; save < 2; save++) {
        put_file("m/draft", "1");
        assert_true(path_move("m/draft", "m/init.lua", &(Error){0}));
        assert_one_report(watch);
    }
    put_file("m/init.lua", "in place");
    assert_one_report(watch);
    put_file("m/new/deep.lua", "");
    assert_one_report(watch);
    assert_true(path_move("m/new", "m/renamed", &(Error){0}));
    assert_one_report(watch);
    assert_true(path_remove("m/renamed/deep.lua"));
    assert_one_report(watch);
    assert_true(path_move("m", "gone", &(Error){0}));
    assert_one_report(watch);
    watch_destroy(watch);
}

TEST(a_briefly_empty_file_is_never_reported) {
    Watch *watch = watching("m");
    put_file("m/init.lua", "");
    assert_false(look(watch));
    assert_false(watch_poll(watch, now + 0.08));
    put_file("m/init.lua", "whole");
    assert_one_report(watch);
    watch_destroy(watch);
}

TEST(litter_is_not_a_change) {
    Watch *watch = watching("m");
    put_file("m/.init.lua.swp", "");
    put_file("m/init.lua~", "");
    put_file("m/.git/index", "");
    for (int i = 0; i < 3; i++) assert_false(look(watch));
    watch_destroy(watch);
}

TEST(the_link_that_emacs_locks_with_is_not_a_change) {
    Watch *watch = watching("m");
    put_link("m/.#init.lua", "someone@somewhere.1234");
    for (int i = 0; i < 3; i++) assert_false(look(watch));
    watch_destroy(watch);
}

TEST(a_save_during_a_reload_is_reported_again) {
    Watch *watch = watching("m");
    put_file("m/init.lua", "first");
    assert_false(look(watch));
    assert_true(look(watch));
    put_file("m/init.lua", "the second");
    assert_false(watch_still_settled(watch));
    set_place(watch, "m");
    assert_one_report(watch);
    watch_destroy(watch);
}

static bool files_are_old;

__typeof__(path_glance) __real_path_glance;

/* Takes the place of the engine's, so that no test waits for a file to age. */
PathFacts __wrap_path_glance(const char *path) {
    PathFacts facts = __real_path_glance(path);
    facts.too_fresh &= !files_are_old;
    return facts;
}

TEST(a_glance_is_enough_to_notice_changes_among_old_files) {
    Watch *watch = watching("m");
    files_are_old = true;
    assert_int_equal(look(watch) + look(watch), 0);
    put_file("m/init.lua", "longer");
    assert_one_report(watch);
    put_file("m/new/deep.lua", "");
    assert_one_report(watch);
    assert_true(path_move("m/new/deep.lua", "m/new/renamed.lua", &(Error){0}));
    assert_one_report(watch);
    path_remove_all("m");
    assert_one_report(watch);
    files_are_old = false;
    watch_destroy(watch);
}

TEST(a_look_allocates_nothing) {
    if (paths_have_windows_rules()) skip_because("each path is turned into UTF-16 for Windows");
    Watch *watch = watching("m");
    size_t before = mem_allocation_count();
    assert_int_equal(look(watch) + look(watch), 0);
    assert_int_equal(mem_allocation_count(), before);
    watch_destroy(watch);
}

TEST(a_place_may_appear_later) {
    Watch *watch = watching("later.zip");
    assert_false(look(watch));
    put_file("later.zip", "");
    assert_one_report(watch);
    watch_destroy(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_kind_of_save_is_reported_once),
        SCRATCH_TEST(a_briefly_empty_file_is_never_reported),
        SCRATCH_TEST(litter_is_not_a_change),
        SCRATCH_TEST(the_link_that_emacs_locks_with_is_not_a_change),
        SCRATCH_TEST(a_save_during_a_reload_is_reported_again),
        SCRATCH_TEST(a_place_may_appear_later),
        SCRATCH_TEST(a_glance_is_enough_to_notice_changes_among_old_files),
        SCRATCH_TEST(a_look_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
