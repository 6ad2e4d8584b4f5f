/* Profiles, options, seats and pointers, through the whole windowed program. */
#include "shell/frames.h"

#define ROGUE                                                                                                          \
    "game.about { players = 2, pointer = true }\n"                                                                     \
    "game.define('action', 'die', { keys = { 'K' }, shared_keys = { { 'F' }, { 'M' } }, buttons = { 'y' } })\n"        \
    "local profile = game.profile({ starts = 0, runs = 0 }, { totals = { 'starts', 'runs' } })\n"                      \
    "game.on('start', function() profile.starts = profile.starts + 1 end)\n"                                           \
    "game.on('tick', function() if game.input 'die' then game.finish { scores = { 500 } } end end)\n"                  \
    "game.on('rubble:finished', function() profile.runs = profile.runs + 1 end)\n"
#define OPTIONS                                                                                                        \
    "game.options('tiny', { level = { default = 'normal', choices = { 'easy', 'normal' }, separate_scores = true },\n" \
    "  lives = { default = 3, min = 1, max = 4, integer = true } })\n"

static const State *state(void) { return &play_game(window->session->play)->state; }

static void press(SDL_Scancode key) {
    tap_key(key);
    frames(2);
}

static const char *ask(const char *line) {
    static char answer[256];
    Bytes result = {0};
    assert_true(play_console(window->session->play, "tiny", line, &result));
    snprintf(answer, sizeof answer, "%s", bytes_text(&result));
    ARRAY_FREE(result);
    return answer;
}

TEST(an_end_that_is_rewound_and_played_again_counts_once) {
    open_game(ROGUE, 1);
    for (int round = 0; round < 3; round++) {
        assert_true(play_seek(window->session->play, 1) && play_take_over(window->session->play));
        frames(5);
        press(SDL_SCANCODE_K);
        assert_contains(file_text("home/profiles.txt"), "{ runs = 1, starts = 1 }");
    }
    assert_true(session_begin_game(window->session, 1));
    frames(5);
    quit();
    assert_contains(file_text("home/profiles.txt"), "{ runs = 1, starts = 2 }");
}

TEST(neither_the_title_nor_a_replay_writes_a_profile) {
    open_game(ROGUE "game.on('tick', function() if game.tick == 5 then game.finish() end end)", 0);
    frames(20);
    assert_true(state()->outcome.over);
    assert_true(play_save_replay(window->session->play, "replay", &(Error){0}));
    assert_true(session_begin_replay(window->session, "replay"));
    frames(20);
    assert_true(state()->outcome.over);
    quit();
    assert_int_equal(path_kind("home/profiles.txt"), PATH_MISSING);
}

TEST(progress_is_reset_from_the_mods_screen_after_asking_twice) {
    put_file("home/profiles.txt", "version = 1\nprofile.tiny = \"{ runs = 9 }\"\nprofile.gone = \"{ n = 1 }\"\n");
    capture_errors();
    open_game(ROGUE, 0);
    for (int i = 0; i < 3; i++) press(SDL_SCANCODE_DOWN);
    press(SDL_SCANCODE_RETURN);
    assert_screen("Mods");
    press(SDL_SCANCODE_UP);
    press(SDL_SCANCODE_UP);
    press(SDL_SCANCODE_RETURN);
    assert_screen("Progress");
    press(SDL_SCANCODE_RETURN);
    assert_contains(file_text("home/profiles.txt"), "runs = 9");
    press(SDL_SCANCODE_RETURN);
    quit();
    assert_shell_had_no_errors();
    assert_string_equal(file_text("home/profiles.txt"), "version = 1\nprofile.gone = \"{ n = 1 }\"\n");
}

TEST(options_are_chosen_before_a_game_remembered_and_ranked_apart) {
    capture_errors();
    open_game(ROGUE OPTIONS, 0);
    press(SDL_SCANCODE_RETURN);
    assert_screen("New game");
    const SDL_Scancode keys[] = {SDL_SCANCODE_DOWN,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT,
                                 SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,    SDL_SCANCODE_UP,   SDL_SCANCODE_RETURN};
    for (size_t i = 0; i < COUNT_OF(keys); i++) press(keys[i]);
    assert_screen("Playing");
    press(SDL_SCANCODE_K);
    quit();
    assert_contains(file_text("home/scores.txt"), "\"tiny?tiny.level=easy\"");
    assert_contains(file_text("home/scores.txt"), ", ranked,");
    open_game(ROGUE OPTIONS, 1);
    assert_false(play_status(window->session->play)->practice);
    assert_string_equal(ask("game.get 'tiny.level', game.get 'tiny.lives'"), "\"easy\"\t4");
    quit();
    assert_shell_had_no_errors();
}

TEST(a_remembered_value_that_no_longer_suits_is_passed_over) {
    put_file("home/settings.txt", "option.tiny.level = brutal\noption.tiny.gone = 1\noption.tiny.speed = 9\n");
    open_game(ROGUE OPTIONS "game.tunables('tiny', { speed = { default = 1 } })", 1);
    assert_string_equal(ask("game.get 'tiny.level', game.get 'tiny.speed'"), "\"normal\"\t1");
    quit();
}

TEST(an_unranked_end_and_a_bot_enter_no_score) {
    open_game("game.on('tick', function() game.finish { scores = { 500 }, title = 'WON', ranked = false } end)", 1);
    frames(90);
    assert_screen("Game over");
    quit();
    assert_int_equal(path_kind("home/scores.txt"), PATH_MISSING);
    open_game("game.about { min_players = 2 }\n"
              "game.on('tick', function() game.autopilot(2, true) game.finish { scores = { 500, 900 } } end)",
              1);
    frames(5);
    quit();
    assert_contains(file_text("home/scores.txt"), "score = 500");
    assert_null(strstr(file_text("home/scores.txt"), "900"));
}

TEST(one_person_beside_a_bot_has_a_lone_players_keys_and_pad) {
    open_game(ROGUE "game.on('start', function() game.autopilot(1, true) end)", 2);
    tap_key(SDL_SCANCODE_K);
    frames(1);
    assert_int_equal(state()->input.amount[0][0], 0);
    assert_int_equal(state()->input.amount[1][0], AMOUNT_FULL);
    frames(2);
    SDL_Joystick *pad = plug_pad();
    set_button(pad, SDL_CONTROLLER_BUTTON_Y, true);
    assert_int_equal(state()->input.amount[1][0], AMOUNT_FULL);
    unplug_pad(pad);
    quit();
}

TEST(a_pads_right_stick_moves_its_own_pointer_and_the_wheel_turns_once) {
    open_game(ROGUE, 2);
    SDL_Joystick *pad = plug_pad();
    window_handle_event(window, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 100, .y = 60}});
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, INT16_MAX);
    frames(90);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 0);
    window_handle_event(window, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}});
    frames(1);
    assert_int_equal(state()->input.wheel, -2);
    frames(1);
    assert_string_equal(ask("game.wheel, (game.pointer(1)), game.pointer(2)"), "0\t300.0\t1200.0\t360.0");
    unplug_pad(pad);
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(an_end_that_is_rewound_and_played_again_counts_once),
        HOME_TEST(neither_the_title_nor_a_replay_writes_a_profile),
        HOME_TEST(progress_is_reset_from_the_mods_screen_after_asking_twice),
        HOME_TEST(options_are_chosen_before_a_game_remembered_and_ranked_apart),
        HOME_TEST(a_remembered_value_that_no_longer_suits_is_passed_over),
        HOME_TEST(an_unranked_end_and_a_bot_enter_no_score),
        HOME_TEST(one_person_beside_a_bot_has_a_lone_players_keys_and_pad),
        HOME_TEST(a_pads_right_stick_moves_its_own_pointer_and_the_wheel_turns_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
