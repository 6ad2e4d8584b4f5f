/* A font file that changes in play. */
#include "testing.h"

#include "os/files.h"
#include "rig.h"

/* With an H of that advance, in a font whose capitals are 500 units high. */
static void put_font(int advance) {
    static const uint8_t METRICS_OF_H[] = {750 >> 8, 750 & 255, 0, 125};
    Bytes file = {0};
    Error error;
    assert_true(file_read(in_tests("monkey/thing.ttf"), 1 << 16, &file, &error));
    for (uint8_t *at = file.items; at + sizeof METRICS_OF_H <= file.items + file.count; at++)
        if (!memcmp(at, METRICS_OF_H, sizeof METRICS_OF_H)) memcpy(at, (uint8_t[]){advance >> 8, advance & 255}, 2);
    assert_true(folder_create_for("g/f.ttf", &error) && file_replace("g/f.ttf", file.items, file.count, &error));
    ARRAY_FREE(file);
}

TEST(a_saved_font_is_taken_up_and_the_past_keeps_the_old_one) {
    put_font(750);
    begin_game("game.define('rubble:font', 'f', { file = 'f.ttf' })\n"
               "game.on('tick', function() print((game.draw.measure('H', { font = 'f', size = 20 }))) end)");
    ticks(2);
    assert_contains(heard(), "30.0\n");
    put_font(1000);
    assert_true(play_reload(play));
    ticks(1);
    assert_contains(heard(), "40.0\n");

    put("g/f.ttf", "half saved");
    assert_false(play_reload(play));
    assert_contains(heard(), "font 'g:f' cannot use g/f.ttf");
    ticks(1);
    assert_contains(heard(), "40.0\n");

    assert_true(play_seek(play, 0));
    ticks(1);
    assert_contains(heard(), "30.0\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {RIG_TEST(a_saved_font_is_taken_up_and_the_past_keeps_the_old_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
