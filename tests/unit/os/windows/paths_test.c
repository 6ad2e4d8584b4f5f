/* Windows' ways of writing a path, and the names that it treats as its own. */
#include "home.h"
#include "os/windows/system.h"

static Error error;

/* Frees the first. */
static void assert_text(char *actual, const char *expected) {
    assert_non_null(actual);
    assert_string_equal(actual, expected);
    free(actual);
}

TEST(a_typed_or_dropped_path_gets_forward_slashes) {
    const char *const cases[][2] = {
        {"", ""},
        {"mods\\my mod", "mods/my mod"},
        {".\\щит/a\\", "./щит/a/"},
        {"C:\\", "C:/"},
        {"d:\\a\\..\\b", "d:/a/../b"},
        {"\\mods", "/mods"},
        {"\\\\server\\share\\mod", "//server/share/mod"},
        {"\\\\?\\C:\\long\\mod", "C:/long/mod"},
        {"\\\\?\\UNC\\server\\share\\mod", "//server/share/mod"},
        {"\\\\?\\Volume{1}\\mod", "//?/Volume{1}/mod"},
        {"\\\\.\\NUL", "//./NUL"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) assert_text(path_from_user(cases[i][0]), cases[i][1]);
}

TEST(a_drive_with_no_slash_starts_from_its_working_folder) {
    put_file("a/file", "text");
    char *here = path_absolute("."), typed[] = "?:a\\file";
    typed[0] = here[0];
    char *file = path_from_user(typed);
    typed[2] = 0;
    char *folder = path_from_user(typed), *inside = text_format("%s/a", folder);
    assert_true(file[2] == '/' && paths_are_one(file, "a/file") && paths_are_one(inside, "a"));
    free(inside);
    free(folder);
    free(file);
    free(here);
}

TEST(windows_is_given_the_form_that_has_no_limit) {
    const char *const cases[][2] = {
        {"C:/a/./b/../é", "\\\\?\\C:\\a\\é"},
        {"C:/a//b/", "\\\\?\\C:\\a\\b"},
        {"C:/", "\\\\?\\C:\\"},
        {"C:/a/../..", "\\\\?\\C:\\"},
        {"C:/a/nul.txt", "\\\\?\\C:\\a\\nul.txt"},
        {"//server/share/a/../b", "\\\\?\\UNC\\server\\share\\b"},
        {"//?/Volume{1}/a", "\\\\?\\Volume{1}\\a"},
        {"NUL", "\\\\.\\NUL"},
        {"//./NUL", "\\\\.\\NUL"},
        {"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wchar_t *wide = system_path(cases[i][0]);
        assert_text(narrow_text(wide), cases[i][1]);
        free(wide);
    }
}

TEST(the_root_of_a_drive_is_a_folder) {
    char *here = path_absolute("."), *root = mem_copy(here, strlen("C:/")), *above = text_format("%s..", root);
    const char *const names[] = {root, above, "/"};
    *strchr(here + strlen(root), '/') = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        PathFacts facts = path_facts(names[i]);
        assert_true(facts.kind == PATH_FOLDER && !facts.is_link && folder_create(names[i], &error));
        assert_true(paths_are_one(names[i], root) && !paths_are_one(names[i], "."));
        assert_text(path_absolute(names[i]), root);
        assert_contains(names_in(names[i]), here + strlen(root));
    }
    assert_text(path_from_user("\\"), root);
    assert_true(folder_create_for(here, &error));
    free(above);
    free(root);
    free(here);
}

TEST(the_name_of_a_device_is_a_file_in_a_folder) {
    const char *const names[] = {"saves/con.save", "saves/nul", "saves/aux/COM1.replay"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        put_file(names[i], "old");
        assert_true(path_kind(names[i]) == PATH_FILE && file_replace(names[i], "new", 3, &error));
        assert_string_equal(file_text(names[i]), "new");
    }
    assert_true(path_move("saves/con.save", "saves/prn.save", &error) && path_remove("saves/nul"));
    assert_string_equal(names_in("saves"), "aux prn.save");
}

TEST(the_name_of_a_device_alone_is_the_device) {
    assert_true(path_kind("NUL") == PATH_OTHER && !path_facts("nul").is_link);
    assert_true(file_replace("NUL", "gone", 4, &error));
    assert_false(file_read("NUL", 100, &(Bytes){0}, &error));
    assert_string_equal(error.text, "NUL: is not a file");
    assert_string_equal(names_in("."), "");
}

TEST(case_does_not_matter_and_is_kept) {
    put_file("Мод/Init.lua", "");
    assert_true(paths_are_one("мод/INIT.LUA", "Мод/Init.lua") && !path_facts("мод/INIT.LUA").is_link);
    char *absolute = path_absolute("мод/INIT.LUA");
    assert_true(text_ends_with(absolute, "/Мод/Init.lua"));
    free(absolute);
}

TEST(a_name_that_cannot_be_is_simply_missing) {
    put_file("a.lua", "");
    const char *const names[] = {"*.lua", "?.lua", "a|b", "<"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_true(!path_is_taken(names[i]) && !path_facts(names[i]).trouble && !path_remove(names[i]));
        assert_false(file_replace(names[i], "", 0, &error));
    }
    assert_string_equal(names_in("."), "a.lua");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_typed_or_dropped_path_gets_forward_slashes),
        cmocka_unit_test(windows_is_given_the_form_that_has_no_limit),
        HOME_TEST(a_drive_with_no_slash_starts_from_its_working_folder),
        HOME_TEST(the_root_of_a_drive_is_a_folder),
        HOME_TEST(the_name_of_a_device_is_a_file_in_a_folder),
        HOME_TEST(the_name_of_a_device_alone_is_the_device),
        HOME_TEST(case_does_not_matter_and_is_kept),
        HOME_TEST(a_name_that_cannot_be_is_simply_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
