#include <sys/stat.h>

#include "home.h"

TEST(writing_keeps_permissions_even_through_a_link) {
    put_file("a/file", "old");
    put_link("link", "a/file");
    assert_int_equal(chmod("a/file", 0600), 0);
    assert_true(file_replace("link", "new", 3, &(Error){0}));
    assert_string_equal(file_text("a/file"), "new");
    struct stat status;
    assert_int_equal(stat("a/file", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

TEST(a_path_that_cannot_be_looked_at_says_why) {
    put_file("file", "");
    assert_non_null(path_facts("file/below").trouble);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(writing_keeps_permissions_even_through_a_link),
        HOME_TEST(a_path_that_cannot_be_looked_at_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
