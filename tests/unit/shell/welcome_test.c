/* What helps a player in and out of a game: key hints, preferences, the count, the mouse's pause, and game over. */
#include "gfx/commands.h"
#include "shell/frames.h"

#define GAME                                                                                                           \
    "game.about { players = 2 }\n"                                                                                     \
    "game.define('action', 'fire', { keys = { 'Space' }, shared_keys = { { 'F' }, { 'M' } }, buttons = { 'a' } })\n"   \
    "game.define('action', 'die', { keys = { 'K' } })\n"                                                               \
    "game.define('action', 'idle', { keys = { 'I' } })\n"                                                              \
    "game.on('tick', function()\n"                                                                                     \
    "  for player = 1, game.players do game.input('fire', player) end\n"                                               \
    "  if game.input 'die' then game.finish { scores = { 500 } } end\n"                                                \
    "end)\n"
#define PREFERENCE "game.options('tiny', { grip = { default = false, preference = true } })\n"
#define KEYS(...) press_all((SDL_Scancode[]){__VA_ARGS__, SDL_SCANCODE_UNKNOWN})
#define UP SDL_SCANCODE_UP
#define DOWN SDL_SCANCODE_DOWN
#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
enum { COUNT_FRAMES = 90 };

static Game *game(void) { return play_game(window->session->play); }
static bool is_practice(void) { return play_status(window->session->play)->practice; }

static void press_all(const SDL_Scancode *keys) {
    for (; *keys; keys++) {
        tap_key(*keys);
        frames(2);
    }
}

static void wait_seconds(int seconds) {
    for (int i = 0; i < 10 * seconds; i++) window_frame(window, 0.1);
}

static void click(int button, int x, int y) {
    for (int down = 1; down >= 0; down--) {
        Uint32 type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        SDL_PushEvent(&(SDL_Event){.button = {.type = type, .button = button, .state = down, .x = x, .y = y}});
    }
    frames(2);
}

static double tunable(const char *name) {
    return game()->code.tunables.items[game_find(game(), KIND_TUNABLE, name)].value;
}

/* How much the screens draw, which over a game in play is the hints alone. */
static size_t drawn(void) {
    frames(2);
    return window->menu_list->commands.count;
}

TEST(keys_are_shown_until_they_are_used_and_that_is_remembered) {
    capture_errors();
    open_game(GAME, 1);
    size_t both = drawn();
    KEYS(SDL_SCANCODE_SPACE, SDL_SCANCODE_I);
    wait_seconds(1);
    size_t one = drawn();
    assert_in_range(one, 1, both - 1);
    quit();
    assert_contains(file_text("home/settings.txt"), "used.keys.tiny = fire\n");
    open_game(GAME, 1);
    assert_int_equal(drawn(), one);
    KEYS(SDL_SCANCODE_K);
    assert_true(session_begin_game(window->session, 1));
    assert_int_equal(drawn(), 0); /* The game never asks about 'idle'. */
    quit();
    assert_shell_had_no_errors();
}

TEST(each_player_and_each_device_is_taught_apart) {
    put_file("home/settings.txt", "used.keys.tiny = fire, die\nused.player1.tiny = fire, die\n");
    open_game(GAME, 2);
    assert_true(drawn() > 0);
    KEYS(SDL_SCANCODE_M);
    wait_seconds(1);
    assert_int_equal(drawn(), 0);
    SDL_Joystick *pad = plug_pad();
    assert_true(drawn() > 0);
    push(pad, SDL_CONTROLLER_BUTTON_A);
    wait_seconds(1);
    assert_int_equal(drawn(), 0);
    unplug_pad(pad);
    quit();
    assert_contains(file_text("home/settings.txt"), "used.player2.tiny = fire\nused.pad2.tiny = fire\n");
}

TEST(no_keys_are_shown_on_touch_or_in_a_game_that_teaches_them) {
    open_game(GAME, 1);
    window->controls.by_touch = true;
    assert_int_equal(drawn(), 0);
    quit();
    open_game(GAME "game.about { teaches_keys = true }", 1);
    assert_int_equal(drawn(), 0);
    quit();
}

TEST(a_preference_asks_nothing_before_a_game_and_changes_in_a_ranked_one) {
    capture_errors();
    open_game(GAME PREFERENCE, 0);
    KEYS(ENTER);
    assert_screen("Playing");
    KEYS(ESCAPE, DOWN, DOWN, DOWN, DOWN, ENTER, UP, UP, UP, ENTER);
    assert_screen("Options");
    assert_true(tunable("tiny.grip") && !is_practice());
    quit();
    open_game(GAME PREFERENCE, 1);
    assert_true(tunable("tiny.grip") && !is_practice());
    quit();
    assert_shell_had_no_errors();
}

TEST(a_continued_game_takes_the_preferences_chosen_since) {
    open_game(GAME PREFERENCE, 1);
    assert_true(session_begin_attract(window->session));
    assert_true(session_choose_option(window->session, "tiny.grip", "true", &(Error){0}));
    assert_true(session_continue(window->session, 0, &(Error){0}));
    frames(2);
    assert_true(tunable("tiny.grip") && !is_practice());
    quit();
}

TEST(a_slower_game_plays_fewer_ticks_and_stays_practice) {
    open_game(GAME, 1);
    KEYS(ESCAPE, DOWN, DOWN, DOWN, DOWN, ENTER, UP, UP, UP, ENTER, ESCAPE, ESCAPE, SDL_SCANCODE_SPACE);
    assert_int_equal(window->user->setting[SETTING_GAME_SPEED], 50);
    uint64_t start = tick();
    frames(60);
    assert_in_range(tick() - start, 29, 31);
    window_change_setting(window, SETTING_GAME_SPEED, 100);
    assert_true(session_begin_attract(window->session) && session_continue(window->session, 0, &(Error){0}));
    frames(2);
    KEYS(SDL_SCANCODE_K);
    quit();
    assert_contains(file_text("home/scores.txt"), ", practice,");
}

static void assert_counts_down(void) {
    uint64_t before = tick();
    frames(COUNT_FRAMES - 10);
    assert_int_equal(tick(), before);
    frames(20);
    assert_true(tick() > before);
}

TEST(resuming_and_continuing_give_a_moment_to_get_ready) {
    capture_errors();
    open_game(GAME, 1);
    KEYS(ESCAPE, ENTER);
    assert_counts_down();
    KEYS(ESCAPE, ESCAPE, ESCAPE, ESCAPE);
    assert_counts_down();
    KEYS(SDL_SCANCODE_PAUSE, SDL_SCANCODE_PAUSE);
    assert_counts_down();
    assert_true(session_begin_attract(window->session) && session_continue(window->session, 0, &(Error){0}));
    assert_counts_down();
    quit();
    assert_shell_had_no_errors();
}

TEST(there_is_no_count_for_a_games_key_or_the_autopilot) {
    open_game(GAME, 1);
    KEYS(ESCAPE, ENTER);
    uint64_t before = tick();
    KEYS(SDL_SCANCODE_SPACE);
    assert_true(tick() > before);
    window->session->launch.autopilot = true;
    KEYS(ESCAPE);
    before = tick();
    KEYS(ENTER);
    assert_true(tick() > before);
    quit();
    assert_contains(file_text("home/settings.txt"), "used.keys.tiny = fire"); /* The key also acted. */
}

TEST(the_mouse_alone_opens_the_menu) {
    open_game(GAME, 1);
    click(SDL_BUTTON_LEFT, 200, 120);
    assert_screen("Playing");
    click(SDL_BUTTON_RIGHT, 200, 120);
    assert_screen("Menu");
    quit();
    open_game(GAME "game.patch('action', 'fire', { mouse = { 'left', 'right' } })", 1);
    click(SDL_BUTTON_RIGHT, 200, 120);
    assert_screen("Playing");
    click(SDL_BUTTON_LEFT, 390, 230);
    assert_screen("Menu");
    quit();
}

static void repeat_key(SDL_Scancode key) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = 1, .repeat = 1, .keysym.scancode = key}});
}

TEST(a_key_held_through_game_over_waits_for_a_fresh_press) {
    open_game(GAME, 1);
    send_key(UP, true);
    KEYS(SDL_SCANCODE_K);
    for (int i = 0; i < 20; i++) {
        repeat_key(UP);
        window_frame(window, 0.1);
    }
    assert_screen("Initials");
    send_key(UP, false);
    send_key(UP, true);
    repeat_key(UP);
    KEYS(ENTER);
    assert_contains(file_text("home/scores.txt"), "score = 500, CAA, ");
    quit();
}

TEST(game_over_shows_figures_and_one_key_starts_again) {
    capture_errors();
    open_game(GAME, 1);
    KEYS(SDL_SCANCODE_K);
    wait_seconds(2);
    size_t plain = drawn();
    quit();
    open_game(GAME "game.on('start', function()\n"
                   "  for i = 1, 30 do game.figure('Line ' .. i, i % 3 == 0 and ('%s \\255 '):rep(99) or i / 2) end\n"
                   "end)",
              1);
    KEYS(SDL_SCANCODE_K);
    wait_seconds(2);
    assert_screen("Initials");
    assert_true(drawn() > plain + 60);
    KEYS(UP, SDL_SCANCODE_TAB);
    assert_screen("Playing");
    assert_contains(file_text("home/scores.txt"), "score = 500, BAA, ");
    quit();
    assert_shell_had_no_errors();
}

static int count_in(const char *text, const char *part) {
    const char *found = strstr(text, part);
    return found ? 1 + count_in(found + 1, part) : 0;
}

TEST(leaving_a_replay_goes_back_to_where_it_was_opened) {
    capture_errors();
    open_game(GAME, 1);
    KEYS(SDL_SCANCODE_K);
    wait_seconds(2);
    KEYS(ENTER, DOWN, DOWN);
    for (int round = 0; round < 2; round++) {
        KEYS(ENTER);
        assert_screen("Replay");
        KEYS(ESCAPE);
        assert_screen("Game over");
    }
    KEYS(ESCAPE, DOWN, DOWN, ENTER, DOWN, ENTER);
    assert_screen("Replay");
    KEYS(ESCAPE);
    assert_screen("High scores");
    KEYS(DOWN, ENTER, ENTER); /* Back, which was next; and the title is still on High scores. */
    assert_screen("High scores");
    quit();
    assert_shell_had_no_errors();
    assert_int_equal(count_in(file_text("home/scores.txt"), "score = 500"), 1);
    assert_int_equal(path_kind("home/replays/older"), PATH_MISSING);
}

TEST(binding_the_pause_key_says_what_is_lost) {
    open_game(GAME, 1);
    KEYS(ESCAPE, DOWN, DOWN, DOWN, ENTER, DOWN, ENTER, SDL_SCANCODE_X);
    size_t quiet = window->tool_list->commands.count;
    KEYS(ENTER);
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = 1, .keysym = {.scancode = SDL_SCANCODE_P, .sym = SDLK_p}}});
    frames(2);
    assert_true(window->tool_list->commands.count > quiet); /* A toast. */
    quit();
    assert_contains(file_text("home/settings.txt"), "keys.tiny.fire = P\n");
}

static uint64_t hash(void) {
    uint64_t hash;
    assert_true(play_hash(window->session->play, &hash));
    return hash;
}

TEST(steering_that_changes_in_play_is_right_in_saves_rewinds_and_replays) {
    open_game(GAME, 0);
    Session *session = window->session;
    assert_true(session_choose_game(session, "asteroids") && session_begin_game(session, 1));
    static const char *const CHOICES[][2] = {{"asteroids:controls.steering", "mouse"},
                                             {"asteroids:controls.auto_fire", "true"},
                                             {"asteroids:controls.steering", "twin_stick"}};
    for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
        assert_true(session_choose_option(session, CHOICES[i][0], CHOICES[i][1], &(Error){0}));
        click(SDL_BUTTON_LEFT, 50 + 100 * (int)i, 40);
        KEYS(SDL_SCANCODE_A, DOWN, SDL_SCANCODE_W);
        frames(20);
    }
    assert_screen("Playing");
    uint64_t end = tick(), expected = hash();
    assert_true(play_save(session->play, "save", &(Error){0}) && play_save_replay(session->play, "film", &(Error){0}));
    assert_false(is_practice());
    assert_true(play_seek(session->play, 5) && play_seek(session->play, end));
    assert_true(hash() == expected);
    assert_true(session_begin_replay(session, "film") && play_seek(session->play, end));
    assert_true(hash() == expected && !play_status(session->play)->diverged);
    assert_true(session_open_save(session, "save", &(Error){0}));
    assert_true(hash() == expected && !is_practice());
    quit();
}

TEST(a_race_is_flown_with_your_own_steering_and_not_the_replays) {
    open_game(GAME, 0);
    Session *session = window->session;
    assert_true(session_choose_game(session, "asteroids"));
    assert_true(play_tune(session->play, "asteroids:controls.steering", "twin_stick", &(Error){0}));
    assert_true(session_begin_game(session, 1));
    frames(30);
    assert_true(tunable("asteroids:controls.steering") && play_save_replay(session->play, "friend", &(Error){0}));
    assert_true(session_race_file(session, "friend", &(Error){0}));
    frames(10);
    assert_true(session->race.on && !tunable("asteroids:controls.steering") && !is_practice());
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(keys_are_shown_until_they_are_used_and_that_is_remembered),
        HOME_TEST(each_player_and_each_device_is_taught_apart),
        HOME_TEST(no_keys_are_shown_on_touch_or_in_a_game_that_teaches_them),
        HOME_TEST(a_preference_asks_nothing_before_a_game_and_changes_in_a_ranked_one),
        HOME_TEST(a_continued_game_takes_the_preferences_chosen_since),
        HOME_TEST(a_slower_game_plays_fewer_ticks_and_stays_practice),
        HOME_TEST(resuming_and_continuing_give_a_moment_to_get_ready),
        HOME_TEST(there_is_no_count_for_a_games_key_or_the_autopilot),
        HOME_TEST(the_mouse_alone_opens_the_menu),
        HOME_TEST(a_key_held_through_game_over_waits_for_a_fresh_press),
        HOME_TEST(game_over_shows_figures_and_one_key_starts_again),
        HOME_TEST(leaving_a_replay_goes_back_to_where_it_was_opened),
        HOME_TEST(binding_the_pause_key_says_what_is_lost),
        HOME_TEST(steering_that_changes_in_play_is_right_in_saves_rewinds_and_replays),
        HOME_TEST(a_race_is_flown_with_your_own_steering_and_not_the_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
