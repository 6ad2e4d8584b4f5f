#include "base/random.h"
#include "child.h"
#include "home.h"
#include "user/scores.h"
#include "user/settings.h"

static char warnings[4096];

static void note_warning(void *context, const char *message) {
    (void)context;
    strncat(warnings, message, sizeof warnings - strlen(warnings) - 1);
}

static UserFile open_in(const char *folder, const char *name) {
    UserFile file = {.heading = "# Heading", .warn = note_warning};
    warnings[0] = 0;
    user_file_open(&file, folder, name);
    return file;
}

static UserFile open_text(const char *text) {
    put_file("file.txt", text);
    return open_in(".", "file.txt");
}

static int setting_of(const UserFile *file, Setting setting) {
    int values[SETTING_COUNT];
    settings_read(file, values);
    return values[setting];
}

static void add_score(UserFile *file, double points) {
    scores_add(file, &(Score){points, "AAA", "asteroids", "2030-01-01", "Wave 1", false});
}

static size_t scores_on_disk(void) {
    UserFile file = open_in(".", "file.txt");
    scores_check(&file);
    assert_string_equal(warnings, "");
    Scores scores = scores_of(&file, "asteroids");
    size_t count = scores.count;
    ARRAY_FREE(scores);
    user_file_close(&file);
    return count;
}

TEST(version_1_settings_load) {
    UserFile file = open_in(in_tests("fixtures"), "settings_v1.txt");
    int values[SETTING_COUNT], expected[SETTING_COUNT] = {30, 90, 80, 0, 50, true, false, false};
    settings_read(&file, values);
    assert_memory_equal(values, expected, sizeof values);
    assert_string_equal(user_file_find(&file, "keys.asteroids.fire")->values.items[1], ",");
    assert_int_equal(user_file_find(&file, "player2.asteroids.fire")->values.count, 0);
    assert_string_equal(warnings, "");
    user_file_close(&file);
}

TEST(version_1_scores_load_best_first_for_each_board) {
    UserFile file = open_in(in_tests("fixtures"), "scores_v1.txt");
    Scores scores = scores_of(&file, "asteroids"), classic = scores_of(&file, "asteroids/classic");
    assert_int_equal(scores.count, 3);
    assert_true(scores.items[0].practice && !scores.items[1].practice);
    assert_string_equal(scores.items[0].summary, "Wave 9, \"boss\"");
    assert_near(scores.items[1].points, 7650.5, 0);
    assert_string_equal(scores.items[2].initials, "ÅKE");
    assert_int_equal(classic.count, 1);
    ARRAY_FREE(scores);
    ARRAY_FREE(classic);
    user_file_close(&file);
}

TEST(a_file_edited_by_hand_loads) {
    const char *const texts[] = {"\xef\xbb\xbfglow = 30\r\n\r\nversion = 1\r\n", "version=1\rglow=30\r",
                                 "\n\n  GLOW\t=\xc2\xa0 30 %  # dimmer\n; note\nwho = knows",
                                 "glow = 90\nglow = \"30\",\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        UserFile file = open_text(texts[i]);
        assert_int_equal(setting_of(&file, SETTING_GLOW), 30);
        assert_string_equal(warnings, "");
        user_file_close(&file);
    }
    static const char UTF16[] = "\xff\xfeg\0l\0o\0w\0=\0"
                                "7\0\r\0\n";
    assert_true(file_replace("file.txt", UTF16, sizeof UTF16, &(Error){0}));
    UserFile file = open_in(".", "file.txt");
    assert_int_equal(setting_of(&file, SETTING_GLOW), 7);
    user_file_close(&file);
}

TEST(saving_keeps_comments_unknown_keys_and_slips) {
    UserFile file = open_text("# mine\r\nversion = 1\r\nglow = 10\r\n\r\ncolour = red # why not\r\noops\r\n");
    assert_contains(warnings, "./file.txt:6: expected 'name = value'");
    settings_put(&file, SETTING_GLOW, 20);
    settings_put(&file, SETTING_FULL_SCREEN, true);
    assert_true(user_file_save(&file));
    assert_string_equal(file_text("file.txt"),
                        "# mine\nversion = 1\nglow = 20\n\ncolour = red # why not\noops\nfull_screen = on\n");
    user_file_close(&file);
}

TEST(a_bad_value_names_its_line_and_gives_the_default) {
    const char *const texts[] = {"\nglow = 0,5", "\nglow = 0.5", "\nglow = 101", "\nglow = -1", "\nglow ="};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        UserFile file = open_text(texts[i]);
        assert_int_equal(setting_of(&file, SETTING_GLOW), 60);
        assert_contains(warnings, "file.txt:2: glow must be a whole number from 0 to 100");
        user_file_close(&file);
    }
    UserFile file = open_text("score = 1,200, AAA, asteroids, 2030-01-01, ranked, Wave 1");
    scores_check(&file);
    assert_contains(warnings, "file.txt:1: expected 'score = points");
    user_file_close(&file);
}

static void random_word(Rng *random, char word[16]) {
    static const char LETTERS[] = " \t\r\n\"\\#;,=nrAa1\xc2\xa0\xef\xbb\xbf\x1b";
    size_t size = rng_up_to(random, 8);
    for (size_t i = 0; i < size; i++) word[i] = LETTERS[rng_up_to(random, sizeof LETTERS - 2)];
    word[size] = 0;
}

TEST(any_words_come_back_as_written) {
    Rng random = rng_seeded(1);
    for (int trial = 0; trial < 20000; trial++) {
        char key[16], first[16], second[16];
        do random_word(&random, key);
        while (!key[0]);
        random_word(&random, first);
        random_word(&random, second);
        UserLine made = user_line_make(key, (const char *[]){first, second}, 2);
        UserLines read = {0};
        assert_true(user_lines_parse((const uint8_t *)made.text, strlen(made.text), &read));
        assert_int_equal(read.count, 1);
        assert_int_equal(read.items[0].values.count, 2);
        assert_string_equal(read.items[0].key, key);
        assert_string_equal(read.items[0].values.items[0], first);
        assert_string_equal(read.items[0].values.items[1], second);
        user_lines_free(&read);
        user_line_free(&made);
    }
}

TEST(any_bytes_are_safe_and_cut_utf16_is_not_text) {
    Rng random = rng_seeded(4);
    for (int trial = 0; trial < 5000; trial++) {
        uint8_t data[24] = {0xff, 0xfe};
        size_t size = 2 + rng_up_to(&random, sizeof data - 2);
        for (size_t i = trial % 2 * 2; i < size; i++) data[i] = (uint8_t)rng_next(&random);
        UserLines lines = {0};
        bool is_text = user_lines_parse(data, size, &lines);
        if (trial % 2 && size % 2) assert_false(is_text);
        user_lines_free(&lines);
    }
}

TEST(each_damaged_file_is_set_aside_under_a_name_of_its_own) {
    assert_true(file_replace("file.txt", "glow\0\0\0", 7, &(Error){0}));
    UserFile file = open_in(".", "file.txt");
    assert_contains(warnings, "file.txt: is damaged, so it was set aside as file.txt.damaged");
    put_file("file.txt", "\x93\x01 rubbish");
    add_score(&file, 5);
    assert_string_equal(file_text("file.txt.damaged"), "glow");
    assert_string_equal(file_text("file.txt.damaged-2"), "\x93\x01 rubbish");
    assert_int_equal(scores_on_disk(), 1);
    user_file_close(&file);
}

TEST(a_newer_file_is_left_alone) {
    UserFile file = open_text("version = 2\nglow = 5\n");
    assert_contains(warnings, "is from a newer Rubble");
    assert_int_equal(setting_of(&file, SETTING_GLOW), 60);
    settings_put(&file, SETTING_GLOW, 20);
    assert_false(user_file_save(&file));
    assert_int_equal(setting_of(&file, SETTING_GLOW), 20);
    assert_string_equal(file_text("file.txt"), "version = 2\nglow = 5\n");
    user_file_close(&file);
}

TEST(two_games_keep_each_others_settings) {
    UserFile first = open_in("new/folder", "file.txt"), second = open_in("new/folder", "file.txt");
    settings_put(&first, SETTING_GLOW, 10);
    settings_put(&second, SETTING_SHAKE, 20);
    assert_true(user_file_save(&first) && user_file_save(&second));
    assert_string_equal(file_text("new/folder/file.txt"), "# Heading\nversion = 1\nglow = 10\nshake = 20\n");
    user_file_close(&first);
    user_file_close(&second);
}

static bool score_times(int count) {
    UserFile file = open_in(".", "file.txt");
    child_pause();
    for (int i = 0; i < count; i++) add_score(&file, i + 1);
    return !warnings[0];
}

static bool score_fifteen(int unused) {
    (void)unused;
    return score_times(15);
}

TEST(games_that_score_at_once_lose_nothing) {
    assert_true(children_race(score_fifteen, 3));
    assert_int_equal(scores_on_disk(), 45);
}

TEST(a_kill_at_any_moment_leaves_a_whole_file_and_no_lock) {
    Rng random = rng_seeded(3);
    size_t before = 0;
    for (int trial = 0; trial < 15; trial++) {
        Child *child = child_start(score_times, 100000);
        assert_true(child_await_pause(child));
        child_resume(child);
        nap(rng_between(&random, 0, 0.008));
        child_kill(child);
        UserFile file = open_in(".", "file.txt");
        add_score(&file, 1);
        user_file_close(&file);
        assert_true(scores_on_disk() > before);
        before = scores_on_disk();
    }
}

TEST(a_full_disk_leaves_the_old_file_and_the_score_waits) {
    UserFile file = open_in(".", "file.txt");
    add_score(&file, 1);
    char *whole = text_copy(file_text("file.txt"));
    limit_file_size(40);
    add_score(&file, 2);
    limit_file_size(SIZE_MAX);
    assert_contains(warnings, "file.txt: cannot write");
    assert_string_equal(file_text("file.txt"), whole);
    assert_true(user_file_save(&file));
    assert_int_equal(scores_on_disk(), 2);
    free(whole);
    user_file_close(&file);
}

int main(void) {
    OFFER_ROLES(score_times, score_fifteen);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_settings_load),
        cmocka_unit_test(version_1_scores_load_best_first_for_each_board),
        cmocka_unit_test(any_words_come_back_as_written),
        cmocka_unit_test(any_bytes_are_safe_and_cut_utf16_is_not_text),
        HOME_TEST(a_file_edited_by_hand_loads),
        HOME_TEST(saving_keeps_comments_unknown_keys_and_slips),
        HOME_TEST(a_bad_value_names_its_line_and_gives_the_default),
        HOME_TEST(each_damaged_file_is_set_aside_under_a_name_of_its_own),
        HOME_TEST(a_newer_file_is_left_alone),
        HOME_TEST(two_games_keep_each_others_settings),
        HOME_TEST(games_that_score_at_once_lose_nothing),
        HOME_TEST(a_kill_at_any_moment_leaves_a_whole_file_and_no_lock),
        HOME_TEST(a_full_disk_leaves_the_old_file_and_the_score_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
