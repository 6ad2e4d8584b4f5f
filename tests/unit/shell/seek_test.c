/* Seeks that take many frames. */
#include "shell/frames.h"

/* Slow enough that no machine plays the whole replay in one frame. */
static const char GAME[] = "local state = game.state { sum = 0 }\n"
                           "game.on('tick', function() for i = 1, 2000 do state.sum = state.sum + i end end)\n";
enum { LENGTH = 10000 };

static uint64_t final_hash;

static void watch_a_long_replay(void) {
    open_game(GAME, 1);
    Play *play = window->session->play;
    while (tick() < LENGTH) assert_true(play_tick(play, &(Input){.view = DEFAULT_VIEW}));
    assert_true(play_hash(play, &final_hash) && play_save_replay(play, "long.replay", &(Error){0}));
    assert_true(session_begin_replay(window->session, "long.replay"));
    frames(2);
}

static void press(SDL_Scancode key) {
    tap_key(key);
    frames(1);
}

TEST(end_shows_its_progress_and_escape_stops_it) {
    watch_a_long_replay();
    press(SDL_SCANCODE_END);
    uint64_t first = tick(), drawn = window->pace.frames;
    frames(1);
    assert_true(first < tick() && tick() < LENGTH && window->pace.frames > drawn);
    assert_screen("Seeking");
    uint64_t stopped_at = tick();
    press(SDL_SCANCODE_ESCAPE);
    frames(5);
    assert_int_equal(window->session->mode, MODE_REPLAY);
    assert_int_equal(tick(), stopped_at);

    press(SDL_SCANCODE_END);
    for (int i = 0; i < LENGTH && tick() < LENGTH; i++) frames(1);
    uint64_t hash = 0;
    assert_true(play_hash(window->session->play, &hash) && hash == final_hash);
    quit();
}

TEST(a_key_during_a_seek_moves_its_goal_and_the_replay_plays_on_from_there) {
    watch_a_long_replay();
    press(SDL_SCANCODE_END);
    press(SDL_SCANCODE_LEFT);
    const uint64_t goal = LENGTH - 5 * TICKS_PER_SECOND;
    for (int i = 0; i < LENGTH && tick() < goal; i++) frames(1);
    frames(10);
    assert_in_range(tick(), goal + 9, goal + 12);
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(end_shows_its_progress_and_escape_stops_it),
        HOME_TEST(a_key_during_a_seek_moves_its_goal_and_the_replay_plays_on_from_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
