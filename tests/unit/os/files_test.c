/* What every platform's files must do. */
#include "base/text.h"
#include "child.h"
#include "home.h"
#include "os/temporaries.h"

static Error error;

/* `path` leads to a/b/file. */
static void assert_replaced_whole(const char *path) {
    assert_true(file_replace(path, "new", 3, &error));
    limit_file_size(4);
    bool written = file_replace(path, "far too long", 12, &error);
    limit_file_size(SIZE_MAX);
    assert_false(written);
    assert_string_equal(file_text("a/b/file"), "new");
    assert_string_equal(names_in("a/b"), "file");

    Bytes bytes = {0};
    assert_false(file_read(path, 2, &bytes, &error));
    assert_contains(error.text, "larger than the limit of 2 bytes");
}

TEST(a_file_is_replaced_whole_or_not_at_all) {
    assert_false(file_replace("a/b/file", "", 0, &error));
    assert_true(text_starts_with(error.text, "a/b/file: cannot write: "));
    assert_true(text_starts_with(error.text + strlen("a/b/file: cannot write: "), missing_folder_reason()));
    assert_true(folder_create("a/b", &error) && file_replace("a/b/file", "old", 3, &error));
    assert_replaced_whole("a/b/file");
    assert_false(file_read("a", 100, &(Bytes){0}, &error));
    assert_contains(error.text, "a: is a folder");
    assert_false(file_replace("a/b", "", 0, &error));
    assert_string_equal(names_in("a"), "b");
}

TEST(a_file_is_replaced_whole_through_a_link) {
    put_file("a/b/file", "old");
    put_link("link", "a/b/file");
    assert_replaced_whole("link");
    assert_string_equal(names_in("."), "a link");
}

TEST(writing_keeps_links_that_lead_nowhere_yet) {
    put_link("link", "a/inner");
    put_link("a/inner", "file");
    put_link("loop", "loop");
    assert_true(file_replace("link", "old", 3, &error) && file_replace("link", "new", 3, &error));
    assert_string_equal(file_text("a/file"), "new");
    assert_false(file_replace("loop", "", 0, &error));
    assert_string_equal(names_in("."), "a link loop");
    assert_string_equal(names_in("a"), "file inner");
}

TEST(a_file_is_known_by_any_of_its_paths_and_its_stamp_follows_its_content) {
    put_file("a/file", "one");
    put_file("a/twin", "one");
    assert_true(paths_are_one("a/file", "./a/../a//file") && paths_are_one("a", "a/") && !paths_are_one("a", "."));
    assert_false(paths_are_one("a/file", "a/twin") || paths_are_one("missing", "missing") || path_is_taken("missing"));
    assert_null(path_facts("missing").trouble);
    PathFacts before = path_facts("a/file");
    assert_true(before.kind == PATH_FILE && before.size == 3 && before.too_fresh && !before.is_link);
    assert_true(file_replace("a/file", "two", 3, &error));
    assert_int_not_equal(path_facts("a/file").stamp, before.stamp);
}

TEST(a_link_has_the_facts_of_what_it_leads_to) {
    put_file("a/file", "one");
    put_link("link", "a");
    put_link("dangling", "nowhere");
    assert_true(paths_are_one("a/file", "link/../a/file") && paths_are_one("a", "link"));
    assert_true(path_is_taken("dangling") && path_kind("dangling") == PATH_MISSING);
    PathFacts facts = path_facts("link/file");
    assert_true(facts.kind == PATH_FILE && facts.size == 3 && facts.too_fresh && !facts.is_link);
    assert_int_equal(facts.stamp, path_facts("a/file").stamp);
}

TEST(a_folder_is_made_once_and_moved_and_removed_whole) {
    put_file("old/deep/er/file", "text");
    assert_false(folder_create_new("old", &error));
    assert_true(path_move("old", "new", &error));
    assert_string_equal(file_text("new/deep/er/file"), "text");
    assert_false(path_remove("new"));
    path_remove_all("new");
    assert_string_equal(names_in("."), "");
}

TEST(moving_keeps_links_and_removing_does_not_follow_them) {
    put_file("kept/file", "text");
    put_file("old/deep/er/file", "");
    put_link("link", "kept");
    assert_true(path_move("link", "old/link", &error));
    assert_string_equal(file_text("old/link/file"), "text");
    path_remove_all("old");
    assert_string_equal(names_in("."), "kept");
    assert_string_equal(file_text("kept/file"), "text");
}

static void assert_every_call_works_in(const char *folder) {
    char *file = text_format("%s/щит 🚀.lua", folder), *inner = text_format("%s/日本語", folder);
    char *moved = text_format("%s/é", inner), *litter = text_format("%s.99999996.tmp", file);
    put_file(file, "old");
    put_file(litter, "");
    assert_true(file_replace(file, "new\r\n\n\x1a.", 8, &error) && folder_create_new(inner, &error));
    file_sweep(file);
    assert_string_equal(names_in(folder), "щит 🚀.lua 日本語");
    assert_string_equal(file_text(file), "new\r\n\n\x1a.");
    assert_true(path_facts(file).size == 8 && !path_facts(file).is_link && !file_is_held(file));
    char *absolute = path_absolute(file);
    assert_true(text_ends_with(absolute, file) && paths_are_one(absolute, file) && !paths_are_one(file, inner));
    assert_true(path_move(absolute, moved, &error) && !path_is_taken(file));
    Lock *lock = lock_take(file, &error);
    assert_non_null(lock);
    lock_release(lock);
    assert_true(path_remove(file));
    path_remove_all(inner);
    assert_string_equal(names_in(folder), "");
    char *paths[] = {file, inner, moved, litter, absolute};
    for (size_t i = 0; i < COUNT_OF(paths); i++) free(paths[i]);
}

TEST(any_language_and_any_length_of_path_works) {
    Bytes folder = {0};
    bytes_printf(&folder, "Zoë's ゲーム");
    for (int depth = 0; depth < 12; depth++) {
        assert_every_call_works_in(bytes_text(&folder));
        bytes_printf(&folder, "/папка %0100d", depth);
    }
    ARRAY_FREE(folder);
}

TEST(an_empty_path_leads_nowhere) {
    assert_false(path_is_taken("") || path_identity("") || path_absolute("") || listing_open("", &error));
}

static bool rival(int unused) {
    (void)unused;
    child_pause();
    return lock_take("lock", &error) && path_is_taken("released");
}

TEST(a_lock_keeps_another_process_out_until_it_is_released) {
    Lock *lock = lock_take("lock", &error);
    assert_non_null(lock);
    Child *child = child_start(rival, 0);
    assert_true(child_await_pause(child));
    child_resume(child);
    nap(0.05); /* Time for the rival to get in, if it could. */
    put_file("released", "");
    lock_release(lock);
    assert_true(child_finish(child));
    assert_null(lock_take("missing/lock", &error));
    assert_contains(error.text, missing_folder_reason());
}

static bool stalled_writer(int unused) {
    (void)unused;
    char *temporary = temporary_for("a/file");
    bool began = lock_take("lock", &error) && file_open(temporary, true, &error);
    if (began) child_pause();
    return false;
}

TEST(a_writer_keeps_its_temporary_and_its_lock_only_while_it_lives) {
    const char *const others[] = {"a/file", "a/file.tmp", "a/file.x.tmp", "a/file.-4.tmp", "a/other.99999996.tmp"};
    for (size_t i = 0; i < COUNT_OF(others); i++) put_file(others[i], "");
    char *before = text_copy(names_in("a"));
    Child *child = child_start(stalled_writer, 0);
    assert_true(child_await_pause(child));
    file_sweep("a/file");
    bool spared = !text_equal(names_in("a"), before);
    child_kill(child);
    assert_true(spared);
    file_sweep("a/file");
    assert_string_equal(names_in("a"), before);
    Lock *lock = lock_take("lock", &error);
    assert_non_null(lock);
    lock_release(lock);
    free(before);
}

int main(void) {
    OFFER_ROLES(rival, stalled_writer);
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_file_is_replaced_whole_or_not_at_all),
        HOME_TEST(a_file_is_replaced_whole_through_a_link),
        HOME_TEST(writing_keeps_links_that_lead_nowhere_yet),
        HOME_TEST(a_file_is_known_by_any_of_its_paths_and_its_stamp_follows_its_content),
        HOME_TEST(a_link_has_the_facts_of_what_it_leads_to),
        HOME_TEST(a_folder_is_made_once_and_moved_and_removed_whole),
        HOME_TEST(moving_keeps_links_and_removing_does_not_follow_them),
        HOME_TEST(any_language_and_any_length_of_path_works),
        HOME_TEST(an_empty_path_leads_nowhere),
        HOME_TEST(a_lock_keeps_another_process_out_until_it_is_released),
        HOME_TEST(a_writer_keeps_its_temporary_and_its_lock_only_while_it_lives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
