/* Files that another program holds. The engine's waits take no time here, but move its clock on. */
#include "home.h"
#include "windows/holding.h"
#include "windows/stand_in.h"

enum { NEVER = -1, BRIEFLY = 5 };

static Error error;
static HANDLE held;
static int waits, waits_until_release;
static LARGE_INTEGER ticks;

static BOOL WINAPI read_clock(LARGE_INTEGER *count) {
    *count = ticks;
    return TRUE;
}

static void release(void) {
    if (held) CloseHandle(held);
    held = NULL;
}

static void WINAPI wait_no_time(DWORD milliseconds) {
    (void)milliseconds;
    LARGE_INTEGER rate;
    QueryPerformanceFrequency(&rate);
    ticks.QuadPart += rate.QuadPart / 50;
    if (++waits == waits_until_release) release();
}

static void hold_for(int count, const char *path, DWORD sharing) {
    held = hold(path, sharing);
    waits = 0;
    waits_until_release = count;
}

static int enter(void **unused) {
    if (home_enter(unused)) return -1;
    put_file("file", "old");
    waits = 0;
    STAND_IN(Sleep, wait_no_time);
    STAND_IN(QueryPerformanceCounter, read_clock);
    return 0;
}

static int leave(void **unused) {
    release();
    stand_ins_leave();
    return home_leave(unused);
}

static void assert_error(const char *start, DWORD cause) {
    Error expected;
    SetLastError(cause);
    error_set(&expected, "%s: %s", start, last_reason());
    assert_string_equal(error.text, expected.text);
}

/* Even a reader that shares everything, as another Rubble does, keeps a file from being replaced. */
static const DWORD SHARINGS[] = {0, FILE_SHARE_READ, SHARE_ALL};

TEST(replacing_waits_until_the_file_is_released) {
    for (size_t i = 0; i < COUNT_OF(SHARINGS); i++) {
        put_file("file", "old");
        hold_for(BRIEFLY, "file", SHARINGS[i]);
        assert_true(file_replace("file", "new", 3, &error));
        assert_int_equal(waits, BRIEFLY);
        assert_string_equal(file_text("file"), "new");
        assert_string_equal(names_in("."), "file");
    }
}

TEST(replacing_gives_up_with_the_old_file_whole_and_says_why) {
    for (size_t i = 0; i < COUNT_OF(SHARINGS); i++) {
        hold_for(NEVER, "file", SHARINGS[i]);
        assert_false(file_replace("file", "new", 3, &error));
        release();
        assert_error("file: cannot write", ERROR_SHARING_VIOLATION);
        assert_string_equal(file_text("file"), "old");
        assert_string_equal(names_in("."), "file");
    }
}

TEST(moving_waits_for_either_end) {
    const char *const ends[] = {"other", "file"};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        put_file("file", "old");
        put_file("other", "new");
        hold_for(NEVER, ends[i], 0);
        assert_false(path_move("other", "file", &error));
        release();
        assert_error("other: cannot move to file", ERROR_SHARING_VIOLATION);
        assert_string_equal(file_text("file"), "old");
        hold_for(BRIEFLY, ends[i], 0);
        assert_true(path_move("other", "file", &error));
        assert_int_equal(waits, BRIEFLY);
        assert_string_equal(file_text("file"), "new");
        assert_string_equal(names_in("."), "file");
    }
}

TEST(reading_and_removing_wait_a_little) {
    hold_for(BRIEFLY, "file", 0);
    assert_string_equal(file_text("file"), "old");
    assert_int_equal(waits, BRIEFLY);
    hold_for(NEVER, "file", 0);
    assert_false(file_read("file", 100, &(Bytes){0}, &error) || path_remove("file"));
    assert_error("file: cannot read", ERROR_SHARING_VIOLATION);
    waits_until_release = waits + BRIEFLY;
    assert_true(path_remove("file") && !path_is_taken("file"));
}

TEST(what_waiting_cannot_mend_fails_at_once) {
    assert_true(folder_create("folder", &error));
    assert_false(file_replace("folder", "", 0, &error) || path_move("missing", "file", &error));
    assert_false(file_read("missing", 100, &(Bytes){0}, &error) || path_remove("missing"));
    assert_error("missing: cannot read", ERROR_FILE_NOT_FOUND);
    assert_int_equal(waits, 0);
}

TEST(a_lock_is_waited_for_and_then_given_up) {
    Lock *lock = lock_take("lock", &error);
    assert_null(lock_take("lock", &error));
    lock_release(lock);
    assert_string_equal(error.text, "another Rubble has it locked");
    hold_for(BRIEFLY, "lock", 0);
    assert_non_null(lock = lock_take("lock", &error));
    lock_release(lock);
}

TEST(only_a_file_that_cannot_be_read_counts_as_held) {
    assert_false(file_is_held("file") || file_is_held("missing") || file_is_held("."));
    hold_for(NEVER, "file", FILE_SHARE_READ);
    assert_false(file_is_held("file"));
    release();
    hold_for(NEVER, "file", 0);
    assert_true(file_is_held("file"));
    assert_true(path_kind("file") == PATH_FILE && path_facts("file").size == 3 && paths_are_one("file", "./file"));
    assert_int_equal(waits, 0);
}

/* Windows does this when another has locked the bytes. Wine lets them be read. */
static BOOL WINAPI read_locked(HANDLE file, LPVOID data, DWORD size, LPDWORD read, LPOVERLAPPED overlapped) {
    (void)file;
    (void)data;
    (void)size;
    (void)read;
    (void)overlapped;
    return refuse(ERROR_LOCK_VIOLATION);
}

TEST(a_file_whose_bytes_are_locked_counts_as_held) {
    STAND_IN(ReadFile, read_locked);
    assert_true(file_is_held("file"));
}

TEST(our_reading_never_holds_up_an_editor) {
    FILE *reading = file_open("file", false, &error);
    assert_non_null(reading);
    CloseHandle(hold("file", FILE_SHARE_READ));
    assert_true(MoveFileA("file", "backup") && DeleteFileA("backup"));
    fclose(reading);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, enter, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(replacing_waits_until_the_file_is_released),
        CASE(replacing_gives_up_with_the_old_file_whole_and_says_why),
        CASE(moving_waits_for_either_end),
        CASE(reading_and_removing_wait_a_little),
        CASE(what_waiting_cannot_mend_fails_at_once),
        CASE(a_lock_is_waited_for_and_then_given_up),
        CASE(only_a_file_that_cannot_be_read_counts_as_held),
        CASE(a_file_whose_bytes_are_locked_counts_as_held),
        CASE(our_reading_never_holds_up_an_editor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
