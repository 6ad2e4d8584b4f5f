/* Which music the window wants, as the player moves about. */
#include "shell/frames.h"

#define GAME                                                                                                           \
    "game.define('rubble:music', 'play', { bpm = 100, layers = { a = { pattern = 'c4' } } })\n"                        \
    "game.define('rubble:music', 'title', { bpm = 60, layers = { a = { pattern = 'c4' } } })\n"                        \
    "game.on('start', function() game.music 'play' end)\n"

static MusicWish wish;

void __real_speakers_play_music(Speakers *speakers, MusicWish wanted);
void __wrap_speakers_play_music(Speakers *speakers, MusicWish wanted) {
    wanted.jumped |= wish.jumped; /* Kept until it is asked about. */
    wish = wanted;
    __real_speakers_play_music(speakers, wanted);
}

static bool jumps_in(int count) {
    wish.jumped = false;
    frames(count);
    return wish.jumped;
}

TEST(it_waits_for_a_pause_and_moves_only_when_time_jumps) {
    open_game(GAME "game.on('tick', function() if game.tick == 10 then game.freeze(true) end end)", 1);
    assert_false(jumps_in(90));
    assert_true(!wish.held && wish.track->bpm == 100);
    assert_near(wish.seconds, (double)tick() / 60, 1e-9);
    put_file("tiny/other.lua", "");
    assert_true(play_reload(window->session->play));
    tap_key(SDL_SCANCODE_F8);
    assert_false(jumps_in(10));
    assert_true(window->wishes.speed != 1);
    assert_true(play_seek(window->session->play, 30) && jumps_in(1));

    tap_key(SDL_SCANCODE_ESCAPE);
    assert_false(jumps_in(2));
    assert_true(wish.held);
    window_change_setting(window, SETTING_MUSIC_VOLUME, 50);
    window->music.audition_ends += 1000; /* However slow this machine is. */
    frames(1);
    assert_false(wish.held);
    window_change_setting(window, SETTING_MUSIC_VOLUME, 0);
    frames(1);
    assert_true(wish.held);
    quit();
    assert_contains(file_text("home/settings.txt"), "music_volume = 0");
}

TEST(it_goes_on_behind_the_game_over_screen) {
    open_game(GAME "game.on('tick', function() game.finish() end)", 1);
    assert_false(jumps_in(200));
    assert_screen("Game over");
    assert_true(wish.track && !wish.held);
    quit();
}

TEST(the_title_has_the_music_of_the_game_behind_it) {
    open_game(GAME, 0);
    assert_true(wish.track->bpm == 100 && !wish.held);
    quit();
}

TEST(a_track_of_the_titles_own_outlasts_the_games_behind_it) {
    open_game(GAME "game.about { title_music = 'title' }", 0);
    uint64_t take = wish.take;
    assert_true(session_begin_attract(window->session));
    assert_false(jumps_in(2));
    assert_true(wish.track->bpm == 60 && wish.take == take && !wish.held);
    assert_true(session_begin_game(window->session, 1) && jumps_in(2));
    assert_true(wish.track->bpm == 100);
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(it_waits_for_a_pause_and_moves_only_when_time_jumps),
        HOME_TEST(it_goes_on_behind_the_game_over_screen),
        HOME_TEST(the_title_has_the_music_of_the_game_behind_it),
        HOME_TEST(a_track_of_the_titles_own_outlasts_the_games_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
