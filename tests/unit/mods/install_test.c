/* Installs that are stopped or killed before each step that changes the disk. */
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mods/share.h"
#include "scratch.h"

static int steps_left = -1, stopping_signal;

static void step(void) {
    if (steps_left >= 0 && steps_left-- == 0) raise(stopping_signal);
}

/* These take the place of the C library's. */
int rename(const char *from, const char *to) {
    step();
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int mkdir(const char *path, mode_t mode) {
    step();
    return mkdirat(AT_FDCWD, path, mode);
}

int remove(const char *path) {
    step();
    return unlink(path) == 0 ? 0 : rmdir(path);
}

static void put_versions(void) {
    path_remove_all("home");
    put("home/mods/m/init.lua", "");
    put("home/mods/m/old.lua", "");
    put("m/init.lua", "");
    put("m/parts/new.lua", "");
}

/* Returns the child, and in `status` how it ended or stopped. */
static pid_t install_until(int steps, int signal_number, int *status) {
    pid_t child = fork();
    if (!child) {
        Error error;
        Mod *mod = mod_open("m", NULL, &error);
        steps_left = steps;
        stopping_signal = signal_number;
        _exit(!mod_install(&PLACES, mod, &(Installation){0}, &error));
    }
    assert_int_equal(waitpid(child, status, WUNTRACED), child);
    return child;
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
    for (int steps = 0, status = 1; status; steps++) {
        put_versions();
        install_until(steps, SIGKILL, &status);
        assert_true(!status || WIFSIGNALED(status));
        with_neither += !path_is_taken("home/mods/m");
        installs_recover(&PLACES);
        if (text_equal(opened("home/mods/m"), "m: init.lua old.lua")) kept_old++;
        else assert_replaced();
        assert_no_litter();
    }
    assert_true(kept_old > 0 && with_neither > 0);
}

TEST(an_install_under_way_is_left_alone) {
    int status;
    pid_t child;
    for (int steps = 0;; steps++) {
        put_versions();
        child = install_until(steps, SIGSTOP, &status);
        assert_true(WIFSTOPPED(status));
        if (!path_is_taken("home/mods/m")) break;
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    installs_recover(&PLACES);
    bool disturbed = path_is_taken("home/mods/m");
    kill(child, SIGCONT);
    waitpid(child, &status, 0);
    assert_false(disturbed);
    assert_int_equal(status, 0);
    assert_replaced();
    assert_no_litter();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(after_a_kill_at_any_step_one_version_is_whole),
        SCRATCH_TEST(an_install_under_way_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
