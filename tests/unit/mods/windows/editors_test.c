/* Noticing the saves of Windows' editors, which hold files and swap them. */
#include "mods/watching.h"
#include "windows/holding.h"

enum { PATIENT_LOOKS = (int)(WATCH_PATIENCE / WATCH_INTERVAL) };

static int reports_in(Watch *watch, int looks) {
    int reports = 0;
    while (looks--) reports += look(watch);
    return reports;
}

TEST(a_file_held_briefly_is_reported_once_it_can_be_read) {
    Watch *watch = watching("m");
    HANDLE editor = hold_to_save("m/init.lua", "new");
    assert_int_equal(reports_in(watch, PATIENT_LOOKS - 2), 0);
    CloseHandle(editor);
    assert_true(look(watch) && watch_still_settled(watch));
    assert_string_equal(file_text("m/init.lua"), "new");
    assert_int_equal(reports_in(watch, 2 * PATIENT_LOOKS), 0);
    watch_destroy(watch);
}

TEST(a_file_held_too_long_is_reported_anyway_and_again_on_release) {
    Watch *watch = watching("m");
    HANDLE editor = hold_to_save("m/init.lua", "new");
    assert_int_equal(reports_in(watch, 2 * PATIENT_LOOKS), 1);
    put_file("m/other.lua", "");
    assert_one_report(watch);
    CloseHandle(editor);
    assert_int_equal(reports_in(watch, 2 * PATIENT_LOOKS), 1);
    watch_destroy(watch);
}

TEST(the_release_of_each_held_file_is_reported) {
    for (int first = 0; first < 2; first++) {
        put_file("m/other.lua", "");
        Watch *watch = watching("m");
        HANDLE editors[] = {hold_to_save("m/init.lua", "new"), hold_to_save("m/other.lua", "new")};
        assert_int_equal(reports_in(watch, 2 * PATIENT_LOOKS), 1);
        for (int i = 0; i < 2; i++) {
            CloseHandle(editors[first ^ i]);
            assert_int_equal(reports_in(watch, 3), 1);
        }
        watch_destroy(watch);
    }
}

TEST(an_editor_that_keeps_a_file_open_but_shares_it_is_not_waited_for) {
    Watch *watch = watching("m");
    HANDLE editor = hold("m/init.lua", FILE_SHARE_READ);
    assert_true(WriteFile(editor, "new", 3, &(DWORD){0}, NULL));
    assert_one_report(watch);
    CloseHandle(editor);
    watch_destroy(watch);
}

TEST(a_save_by_replace_file_is_reported_once) {
    Watch *watch = watching("m");
    const char *const backups[] = {NULL, "m/init.lua.bak", "m/init.lua~RF1a2b3c.TMP"};
    for (size_t i = 0; i < COUNT_OF(backups); i++) {
        put_file("m/draft.tmp", "1");
        assert_false(look(watch));
        assert_true(ReplaceFileA("m\\init.lua", "m\\draft.tmp", backups[i], 0, NULL, NULL));
        assert_one_report(watch);
    }
    assert_true(path_remove(backups[2]));
    assert_int_equal(reports_in(watch, 3), 0);
    watch_destroy(watch);
}

TEST(a_save_by_two_renames_is_reported_once) {
    Watch *watch = watching("m");
    put_file("m/init.lua___jb_tmp___", "1");
    assert_true(MoveFileA("m/init.lua", "m/init.lua___jb_old___"));
    assert_false(look(watch));
    assert_true(MoveFileA("m/init.lua___jb_tmp___", "m/init.lua") && DeleteFileA("m/init.lua___jb_old___"));
    assert_one_report(watch);
    watch_destroy(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_file_held_briefly_is_reported_once_it_can_be_read),
        SCRATCH_TEST(a_file_held_too_long_is_reported_anyway_and_again_on_release),
        SCRATCH_TEST(the_release_of_each_held_file_is_reported),
        SCRATCH_TEST(an_editor_that_keeps_a_file_open_but_shares_it_is_not_waited_for),
        SCRATCH_TEST(a_save_by_replace_file_is_reported_once),
        SCRATCH_TEST(a_save_by_two_renames_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
