#include "os/places.h"

#include "home.h"
#include "os/windows/system.h"

static void assert_home(const char *app_data, const char *expected) {
    set_variable("APPDATA", app_data);
    char *home = find_home_folder();
    assert_string_equal(home ? home : "none", expected);
    free(home);
}

TEST(the_users_files_are_under_appdata) {
    assert_home("C:\\Users\\Zoë 山田\\AppData\\Roaming", "C:/Users/Zoë 山田/AppData/Roaming/rubble");
    assert_home("\\\\server\\profiles\\me", "//server/profiles/me/rubble");
    assert_home(NULL, "none");
}

static void assert_font_at(const char *name, const char *path) {
    char *found = find_font(name);
    assert_non_null(found);
    assert_true(paths_are_one(found, path));
    free(found);
}

TEST(the_programs_own_font_comes_before_those_of_windows) {
    char *own = find_font("Hack-Regular.ttf"), *here = path_absolute(".");
    put_file("Fonts/Hack-Regular.ttf", "");
    put_file("Fonts/other.ttf", "");
    set_variable("WINDIR", here);
    assert_font_at("other.ttf", "Fonts/other.ttf");
    assert_null(find_font("missing.ttf"));
    if (!own) skip_because("this build was made without the font");
    assert_font_at("Hack-Regular.ttf", own);
    free(here);
    free(own);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_users_files_are_under_appdata),
        HOME_TEST(the_programs_own_font_comes_before_those_of_windows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
