/* Noticing saves. */
#include "os/lookout.h"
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
    put_link("trial", "m"); /* Where links cannot be made, this skips the test before it holds the folder. */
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

enum { MANY_FILES = 400 };

static bool files_are_old, system_is_silent;
static int paths_asked;

__typeof__(path_facts) __real_path_facts;
__typeof__(lookout_take_news) __real_lookout_take_news;

/* Takes the place of the engine's, so that no test waits for a file to age. */
PathFacts __wrap_path_facts(const char *path) {
    PathFacts facts = __real_path_facts(path);
    facts.too_fresh &= !files_are_old;
    paths_asked++;
    return facts;
}

News __wrap_lookout_take_news(Lookout *lookout) {
    News news = __real_lookout_take_news(lookout);
    return system_is_silent ? NEWS_UNLIKELY : news;
}

static void save_numbered(int number, const char *text) {
    char path[32];
    snprintf(path, sizeof path, "m/%d.lua", number);
    put_file(path, text);
}

static Watch *watching_many(bool silent) {
    for (int number = 0; number < MANY_FILES; number++) save_numbered(number, "");
    files_are_old = true;
    system_is_silent = silent;
    return watching("m");
}

static void stop_watching_many(Watch *watch) {
    files_are_old = system_is_silent = false;
    watch_destroy(watch);
}

TEST(a_large_mod_is_walked_once_for_a_save_and_never_at_rest) {
    Watch *watch = watching_many(false);
    paths_asked = 0;
    assert_int_equal(look(watch) + look(watch), 0);
    assert_in_range(paths_asked, 0, MANY_FILES / 10);
    for (int number = 7; number < MANY_FILES; number += 100) {
        save_numbered(number, "saved");
        paths_asked = 0;
        assert_one_report(watch);
        assert_in_range(paths_asked, MANY_FILES, 3 * MANY_FILES / 2);
    }
    stop_watching_many(watch);
}

TEST(a_drive_that_gives_no_news_is_checked_in_turn) {
    Watch *watch = watching_many(true);
    for (int number = 7; number < MANY_FILES; number += 100) {
        save_numbered(number, "saved");
        int reports = 0;
        for (int i = 0; i < 30; i++) reports += look(watch);
        assert_int_equal(reports, 1);
    }
    stop_watching_many(watch);
}

TEST(a_small_mod_on_such_a_drive_is_as_prompt_as_any) {
    system_is_silent = true;
    Watch *watch = watching("m");
    put_file("m/init.lua", "longer");
    assert_one_report(watch);
    path_remove_all("m");
    assert_one_report(watch);
    put_file("m/new/deep.lua", "");
    assert_one_report(watch);
    system_is_silent = false;
    watch_destroy(watch);
}

TEST(a_change_is_not_lost_when_another_place_is_dropped) {
    Watch *watch = watching("m");
    TextList both = {(char *[]){"m", "other"}, 2, 2};
    watch_set_places(watch, &both);
    put_file("m/init.lua", "longer");
    set_place(watch, "m");
    assert_one_report(watch);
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
        SCRATCH_TEST(a_large_mod_is_walked_once_for_a_save_and_never_at_rest),
        SCRATCH_TEST(a_drive_that_gives_no_news_is_checked_in_turn),
        SCRATCH_TEST(a_small_mod_on_such_a_drive_is_as_prompt_as_any),
        SCRATCH_TEST(a_change_is_not_lost_when_another_place_is_dropped),
        SCRATCH_TEST(a_look_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
