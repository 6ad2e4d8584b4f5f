/* Junctions and links never lead out of a mod, and removing one never reaches what it leads to. */
#include "mods/scratch.h"
#include "windows/reparse.h"
#include "windows/stand_in.h"

/* tests/wine/unit makes the same links. */
static const char *const TO_FOLDERS[][2] = {{"m/same", "m/real"}, {"m/real/loop", "m"}, {"m/up", "m2"}};
static const char *const TO_FILES[][2] = {{"m/twin.lua", "m/real/a.lua"}, {"m/out.lua", "m2/secret.lua"}};
#define WITH_BOTH "m: init.lua real/a.lua same/a.lua twin.lua"

static Error error;

static void put_files(void) {
    put_file("m/init.lua", "");
    put_file("m/real/a.lua", "inside");
    put_file("m2/secret.lua", "outside");
}

static void pretend_links(DWORD folder_tag, DWORD file_tag) {
    put_files();
    for (size_t i = 0; i < COUNT_OF(TO_FOLDERS); i++)
        pretend_reparse_point(TO_FOLDERS[i][0], TO_FOLDERS[i][1], folder_tag);
    for (size_t i = 0; i < COUNT_OF(TO_FILES); i++) pretend_reparse_point(TO_FILES[i][0], TO_FILES[i][1], file_tag);
}

static void assert_kept_in(const char *files) {
    assert_string_equal(file_text("m/up/secret.lua"), "outside");
    assert_string_equal(opened("m"), files);
    Mod *mod = mod_open("m", NULL, &error);
    assert_null(mod_file(mod, "up/secret.lua", &error));
    assert_string_equal(error.text, "'up' is a link that leaves the mod m");
    assert_null(mod_file(mod, "out.lua", &error));
    if (path_is_taken("m/out.lua")) assert_string_equal(error.text, "'out.lua' is a link that leaves the mod m");
    mod_release(mod);
}

static void assert_removal_stays_in(void) {
    path_remove_all("m");
    assert_false(path_is_taken("m/init.lua"));
    assert_string_equal(file_text("m2/secret.lua"), "outside");
}

TEST(real_junctions_stay_inside) {
    put_files();
    for (size_t i = 0; i < COUNT_OF(TO_FOLDERS); i++) put_junction(TO_FOLDERS[i][0], TO_FOLDERS[i][1]);
    assert_kept_in("m: init.lua real/a.lua same/a.lua");
    assert_removal_stays_in();
    assert_false(path_is_taken("m"));
}

TEST(pretended_junctions_and_symbolic_links_stay_inside) {
    pretend_links(IO_REPARSE_TAG_MOUNT_POINT, IO_REPARSE_TAG_SYMLINK);
    PathFacts link = path_facts("m/twin.lua"), through = path_facts("m/same/a.lua");
    assert_true(link.is_link && link.kind == PATH_FILE && link.size == 6 && !through.is_link);
    assert_true(link.stamp == through.stamp && paths_are_one("m/same", "m/real"));
    assert_kept_in(WITH_BOTH);
    assert_removal_stays_in();
}

TEST(a_pretended_link_of_an_unknown_kind_stays_inside) {
    const DWORD stands_for_a_name = 0x20000000;
    pretend_links(stands_for_a_name | 0x123, stands_for_a_name | 0x456);
    assert_kept_in(WITH_BOTH);
}

static DWORD WINAPI name_no_drive(HANDLE file, LPWSTR path, DWORD room, DWORD flags) {
    if (flags == VOLUME_NAME_DOS) return refuse(ERROR_INVALID_FUNCTION);
    const DWORD start = (DWORD)wcslen(wcscpy(path, L"\\Device\\RamDisk"));
    DWORD size = REAL(GetFinalPathNameByHandleW)(file, path + start, room - start, VOLUME_NAME_NONE);
    return size ? start + size : 0;
}

TEST(on_a_drive_that_cannot_say_where_files_are_no_pretended_link_is_trusted) {
    pretend_links(IO_REPARSE_TAG_MOUNT_POINT, IO_REPARSE_TAG_SYMLINK);
    STAND_IN(GetFinalPathNameByHandleW, name_no_drive);
    assert_kept_in("m: init.lua real/a.lua");
}

TEST(pretended_files_of_onedrive_are_no_links) {
    const DWORD cloud = 0x9000001A;
    put_files();
    pretend_reparse_point("m/real", NULL, cloud);
    pretend_reparse_point("m/real/a.lua", NULL, cloud);
    assert_false(path_facts("m/real").is_link || path_facts("m/real/a.lua").is_link);
    assert_string_equal(opened("m"), "m: init.lua real/a.lua");
}

TEST(a_mod_may_itself_be_a_pretended_junction) {
    pretend_links(IO_REPARSE_TAG_MOUNT_POINT, IO_REPARSE_TAG_SYMLINK);
    pretend_reparse_point("home/mods/m", "m", IO_REPARSE_TAG_MOUNT_POINT);
    assert_string_equal(opened("home/mods/m"), WITH_BOTH);
}

TEST(the_links_of_unix_stay_inside_under_wine) {
    if (!enter_folder(in_tests("unix_links"))) skip_because("only tests/wine/unit can make them");
    put_files();
    assert_true(path_facts("m/same").is_link && path_facts("m/twin.lua").is_link);
    assert_false(path_facts("m/same/a.lua").is_link || path_facts("m/up/secret.lua").is_link);
    assert_kept_in(WITH_BOTH);
    assert_true(file_replace("m/twin.lua", "new", 3, &error));
    assert_string_equal(file_text("m/real/a.lua"), "new");
    assert_false(path_move("m/up", "moved", &error));
    assert_string_equal(error.text, "m/up: cannot move to moved: Wine cannot move a link");
    assert_removal_stays_in();
}

static int leave(void **unused) {
    forget_reparse_points();
    return home_leave(unused);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, home_enter, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(real_junctions_stay_inside),
        CASE(pretended_junctions_and_symbolic_links_stay_inside),
        CASE(a_pretended_link_of_an_unknown_kind_stays_inside),
        CASE(on_a_drive_that_cannot_say_where_files_are_no_pretended_link_is_trusted),
        CASE(pretended_files_of_onedrive_are_no_links),
        CASE(a_mod_may_itself_be_a_pretended_junction),
        CASE(the_links_of_unix_stay_inside_under_wine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
