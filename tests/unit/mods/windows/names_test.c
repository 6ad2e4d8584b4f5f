/* Installing a zip whose names Windows would alter. */
#include "mods/scratch.h"
#include "mods/share.h"

static Error error;

static bool installs(const char *name, const char *other) {
    PUT_ZIP("x.zip", {.name = "m/init.lua"}, {.name = name}, {.name = other});
    Mod *mod = mod_open("x.zip", NULL, &error);
    if (!mod) fail_msg("%s", error.text);
    Installation done;
    bool ok = mod_install(&PLACES, mod, &done, &error);
    if (ok) installation_free(&done);
    mod_release(mod);
    return ok;
}

TEST(a_name_that_windows_would_alter_is_refused_before_anything_is_written) {
    const char *const names[] = {"m/init.lua:hidden", "m/notes.", "m/notes ", "m/what?.lua", "m/a\"b",
                                 "m/con.lua",         "m/NUL",    "m/com¹.x", "m/tab\t.lua"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_false(installs(names[i], "m/fine.lua"));
        assert_contains(error.text, "Windows cannot hold the name");
        assert_contains(error.text, names[i]);
    }
    assert_false(installs("m/aux/a.lua", "m/fine.lua"));
    assert_contains(error.text, "'m/aux'");
    assert_false(installs("m/É.lua", "m/é.lua"));
    assert_contains(error.text, "only by case");
    assert_false(path_is_taken("home"));
}

TEST(names_that_only_come_near_are_installed_as_they_are) {
    assert_true(installs("m/console/com10.lua", "m/щит 🚀.lua"));
    assert_string_equal(opened("home/mods/m"), "m: console/com10.lua init.lua щит 🚀.lua");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_name_that_windows_would_alter_is_refused_before_anything_is_written),
        SCRATCH_TEST(names_that_only_come_near_are_installed_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
