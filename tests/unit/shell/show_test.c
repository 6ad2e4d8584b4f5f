/* Slow motion, notices and the comfort settings, as a window has them. */
#include "shell/frames.h"

#define SLOWS_AT_TEN "game.on('tick', function() if game.tick == 10 then game.slow_motion(0.2, 2, 0.5) end end)\n"

static int ticks_in(int count) {
    uint64_t before = tick();
    frames(count);
    return (int)(tick() - before);
}

static void play_to_slow_motion(void) {
    while (tick() < 10) frames(1);
}

static void assert_full_speed(void) { assert_in_range(ticks_in(20), 19, 21); }

TEST(slow_motion_holds_then_gathers_pace_and_ends) {
    open_game(SLOWS_AT_TEN, 1);
    play_to_slow_motion();
    assert_int_equal(ticks_in(29), 0);
    assert_in_range(ticks_in(31), 5, 8);
    assert_in_range(ticks_in(90), 40, 44);
    assert_full_speed();
    quit();
}

TEST(the_shake_setting_shortens_it) {
    open_game(SLOWS_AT_TEN, 1);
    window_change_setting(window, SETTING_SHAKE, 20);
    play_to_slow_motion();
    assert_in_range(ticks_in(30), 8, 11);
    assert_full_speed();
    window_change_setting(window, SETTING_SHAKE, 0);
    assert_true(session_begin_game(window->session, 1));
    assert_full_speed();
    quit();
}

static void pause_and_resume(void) {
    tap_key(SDL_SCANCODE_ESCAPE);
    frames(1);
    tap_key(SDL_SCANCODE_ESCAPE);
}

TEST(it_does_not_outlast_a_pause_a_seek_or_a_reload) {
    open_game(SLOWS_AT_TEN, 1);
    Play *play = window->session->play;
    play_to_slow_motion();
    pause_and_resume();
    assert_near(play_seconds_to_show(play, FRAME, 1), FRAME, 0);
    for (int way = 0; way < 3; way++) {
        assert_true(play_seek(play, 9) && play_tick(play, &(Input){.view = DEFAULT_VIEW}));
        assert_near(play_seconds_to_show(play, FRAME, 1), 0, 1e-12);
        if (way == 2) put_file("tiny/other.lua", "");
        assert_true(way == 0 ? play_seek(play, 5) : way == 1 ? play_seek(play, 10) : play_reload(play));
        assert_near(play_seconds_to_show(play, FRAME, 1), FRAME, 0);
    }
    quit();
}

/* These games tell what `draw` sees by failing. */
static bool draw_fails(void) {
    window->wishes.redraw = true;
    frames(1);
    return play_status(window->session->play)->failed == FAILURE_PLAY;
}

static const char *failure(void) { return play_status(window->session->play)->failure.error.text; }

TEST(draw_knows_the_players_settings) {
    open_game("game.on('draw', function() local c = game.comfort()\n"
              "  assert(c.shake == 1, ('shake %s, reduced %s'):format(c.shake, c.reduce_flashing)) end)",
              1);
    assert_false(draw_fails());
    window_change_setting(window, SETTING_SHAKE, 25);
    window_change_setting(window, SETTING_REDUCE_FLASHING, true);
    assert_true(draw_fails());
    assert_contains(failure(), "shake 0.25, reduced true");
    quit();
}

TEST(a_notice_follows_a_rewind_and_outlives_a_reload) {
    open_game("game.on('tick', function() if game.tick == 10 then game.notice('it', 1) end end)\n"
              "game.on('draw', function() assert(#game.notices 'it' == (game.tick >= 10 and 1 or 0)) end)",
              1);
    frames(30);
    Play *play = window->session->play;
    assert_true(play_seek(play, 5) && !draw_fails());
    assert_true(play_seek(play, 20) && !draw_fails());
    put_file("tiny/other.lua", "");
    assert_true(play_reload(play) && !draw_fails());
    assert_true(play_seek(play, 15) && !draw_fails());
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(slow_motion_holds_then_gathers_pace_and_ends),    HOME_TEST(the_shake_setting_shortens_it),
        HOME_TEST(it_does_not_outlast_a_pause_a_seek_or_a_reload),  HOME_TEST(draw_knows_the_players_settings),
        HOME_TEST(a_notice_follows_a_rewind_and_outlives_a_reload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
