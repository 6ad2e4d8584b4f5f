/* What every platform's files must do. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "home.h"

static void assert_file_holds(const char *path, const char *text) {
    Bytes bytes = {0};
    Error error;
    assert_true(file_read(path, 100, &bytes, &error));
    assert_string_equal(bytes_text(&bytes), text);
    ARRAY_FREE(bytes);
}

static bool write_with_room_for(rlim_t room, const char *path, const char *text, Error *error) {
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, usual.rlim_max});
    bool written = file_replace(path, text, strlen(text), error);
    setrlimit(RLIMIT_FSIZE, &usual);
    return written;
}

TEST(a_file_is_replaced_whole_or_not_at_all) {
    char folder[] = "/tmp/rubble-files-XXXXXX";
    assert_int_equal(chdir(mkdtemp(folder)), 0);
    Error error;
    assert_false(file_replace("a/b/file", "", 0, &error));
    assert_contains(error.text, "a/b/file: cannot write: No such file");
    assert_true(folder_create("a/b", &error) && file_replace("a/b/file", "old", 3, &error));
    assert_int_equal(symlink("a/b/file", "link"), 0);
    assert_true(file_replace("link", "new", 3, &error));
    assert_false(write_with_room_for(4, "link", "far too long", &error));
    assert_file_holds("a/b/file", "new");

    Bytes bytes = {0};
    assert_false(file_read("link", 2, &bytes, &error));
    assert_contains(error.text, "larger than the limit of 2 bytes");
    assert_false(file_read("a", 100, &bytes, &error));
    assert_contains(error.text, "a: is a folder");
    /* A folder can be removed only if no temporary file was left in it. */
    assert_false(remove("link") || remove("a/b/file") || remove("a/b") || remove("a") || chdir("/") || remove(folder));
}

TEST(writing_keeps_permissions_and_links_that_lead_nowhere_yet) {
    char folder[] = "/tmp/rubble-files-XXXXXX";
    assert_int_equal(chdir(mkdtemp(folder)), 0);
    Error error;
    assert_true(folder_create("a", &error));
    assert_false(symlink("a/inner", "link") || symlink("file", "a/inner") || symlink("loop", "loop"));
    assert_true(file_replace("link", "old", 3, &error));
    assert_int_equal(chmod("a/file", 0600), 0);
    assert_true(file_replace("link", "new", 3, &error));
    assert_file_holds("a/file", "new");
    struct stat status;
    assert_int_equal(stat("a/file", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_false(file_replace("loop", "", 0, &error));
    assert_false(remove("loop") || remove("link") || remove("a/inner") || remove("a/file") || remove("a"));
    assert_false(chdir("/") || remove(folder));
}

TEST(a_file_is_known_by_any_of_its_paths_and_its_stamp_follows_its_content) {
    put_file("a/file", "one");
    put_file("a/twin", "one");
    assert_false(symlink("a", "link") || symlink("nowhere", "dangling"));
    assert_true(paths_are_one("a/file", "link/../a/file") && paths_are_one("a", "link"));
    assert_false(paths_are_one("a/file", "a/twin") || paths_are_one("missing", "missing"));
    assert_true(path_is_taken("dangling") && path_kind("dangling") == PATH_MISSING && !path_is_taken("missing"));
    assert_null(path_facts("missing").trouble);
    assert_non_null(path_facts("a/file/below").trouble);
    PathFacts before = path_facts("link/file");
    assert_true(before.kind == PATH_FILE && before.size == 3 && before.too_fresh && !before.is_link);
    assert_true(file_replace("a/file", "two", 3, &(Error){0}));
    assert_int_not_equal(path_facts("a/file").stamp, before.stamp);
}

TEST(moving_keeps_links_and_removing_does_not_follow_them) {
    Error error;
    put_file("kept/file", "text");
    put_file("old/deep/er/file", "");
    assert_int_equal(symlink("kept", "link"), 0);
    assert_true(path_move("link", "old/link", &error));
    assert_file_holds("old/link/file", "text");
    assert_false(folder_create_new("old", &error));
    path_remove_all("old");
    Listing *listing = listing_open(".", &error);
    assert_string_equal(listing_next(listing), "kept");
    assert_null(listing_next(listing));
    listing_close(listing);
    assert_file_holds("kept/file", "text");
}

TEST(a_lock_keeps_another_process_out_until_it_is_released) {
    Error error;
    Lock *lock = lock_take("lock", &error);
    assert_non_null(lock);
    pid_t rival = fork();
    if (!rival) _exit(!(lock_take("lock", &error) && path_is_taken("released")));
    nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL); /* Time for the rival to get in, if it could. */
    put_file("released", "");
    lock_release(lock);
    int status;
    assert_true(waitpid(rival, &status, 0) == rival && status == 0);
    assert_null(lock_take("missing/lock", &error));
    assert_contains(error.text, "No such file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_replaced_whole_or_not_at_all),
        cmocka_unit_test(writing_keeps_permissions_and_links_that_lead_nowhere_yet),
        HOME_TEST(a_file_is_known_by_any_of_its_paths_and_its_stamp_follows_its_content),
        HOME_TEST(moving_keeps_links_and_removing_does_not_follow_them),
        HOME_TEST(a_lock_keeps_another_process_out_until_it_is_released),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
