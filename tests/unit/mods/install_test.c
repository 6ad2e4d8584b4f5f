/* Installs that are stopped or killed before each step that changes the disk. */
#include "child.h"
#include "mods/share.h"
#include "scratch.h"

static int steps_left = -1;

static void step(void) {
    if (steps_left >= 0 && steps_left-- == 0) child_pause();
}

__typeof__(path_move) __real_path_move;
__typeof__(folder_create_new) __real_folder_create_new;
__typeof__(path_remove) __real_path_remove;

/* These take the place of those in os/files.h. */
bool __wrap_path_move(const char *from, const char *to, Error *error) {
    step();
    return __real_path_move(from, to, error);
}

bool __wrap_folder_create_new(const char *path, Error *error) {
    step();
    return __real_folder_create_new(path, error);
}

bool __wrap_path_remove(const char *path) {
    step();
    return __real_path_remove(path);
}

static void put_versions(void) {
    path_remove_all("home");
    put_file("home/mods/m/init.lua", "");
    put_file("home/mods/m/old.lua", "");
    put_file("m/init.lua", "");
    put_file("m/parts/new.lua", "");
}

static bool install_until(int steps) {
    Error error;
    Mod *mod = mod_open("m", NULL, &error);
    steps_left = steps;
    return mod_install(&PLACES, mod, &(Installation){0}, &error);
}

/* But for an empty lock file, which is left until it is too old to be an install's that is about to begin. */
static void assert_no_litter(void) {
    Listing *folder = listing_open("home/mods", &(Error){0});
    for (const char *name; (name = listing_next(folder));)
        if (!text_equal(name, "m") && !text_equal(name, ".replaced") && !text_ends_with(name, ".lock"))
            fail_msg("%s is left", name);
    listing_close(folder);
}

static void assert_replaced(void) {
    assert_string_equal(opened("home/mods/m"), "m: init.lua parts/new.lua");
    assert_string_equal(opened("home/mods/.replaced/m-1/m"), "m: init.lua old.lua");
}

TEST(after_a_kill_at_any_step_one_version_is_whole) {
    int kept_old = 0, with_neither = 0;
    for (int steps = 0, paused = true; paused; steps++) {
        put_versions();
        Child *child = child_start(install_until, steps);
        paused = child_await_pause(child);
        if (paused) child_kill(child);
        else assert_true(child_finish(child));
        with_neither += !path_is_taken("home/mods/m");
        installs_recover(&PLACES);
        if (text_equal(opened("home/mods/m"), "m: init.lua old.lua")) kept_old++;
        else assert_replaced();
        assert_no_litter();
    }
    assert_true(kept_old > 0 && with_neither > 0);
}

TEST(an_install_under_way_is_left_alone) {
    Child *child;
    for (int steps = 0;; steps++) {
        put_versions();
        child = child_start(install_until, steps);
        assert_true(child_await_pause(child));
        if (!path_is_taken("home/mods/m")) break;
        child_kill(child);
    }
    installs_recover(&PLACES);
    bool disturbed = path_is_taken("home/mods/m");
    child_resume(child);
    assert_true(child_finish(child));
    assert_false(disturbed);
    assert_replaced();
    assert_no_litter();
}

int main(void) {
    OFFER_ROLES(install_until);
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(after_a_kill_at_any_step_one_version_is_whole),
        SCRATCH_TEST(an_install_under_way_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
