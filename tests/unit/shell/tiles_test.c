/* The title's tiles, through the whole windowed program. */
#include "shell/frames.h"

static void open_title(void) {
    set_variable("SDL_VIDEODRIVER", "dummy");
    set_variable("SDL_AUDIODRIVER", "dummy");
    capture_errors();
    window = window_create(LAUNCH);
    assert_true(session_choose_first_mods(window->session, &(TextList){0}));
    session_offer_first_tile(window->session);
    assert_true(session_begin_attract(window->session) && window_open(window) && shell_attach(window));
    SDL_SetWindowSize(screen_window(window->screen), 400, 240);
    frames(2);
}

static void close_title(void) {
    quit();
    assert_shell_had_no_errors();
}

static void press(SDL_Scancode key) {
    tap_key(key);
    frames(2);
}

static void assert_board(const char *expected) {
    char *board = session_board(window->session);
    assert_string_equal(board, expected);
    free(board);
    assert_int_equal(play_status(window->session->play)->problems.count, 0);
}

static void walk_to(const char *tile) {
    for (int steps = 0; !text_equal(session_tile_id(window->session), tile); steps++) {
        assert_true(steps < 30);
        press(SDL_SCANCODE_RIGHT);
        assert_int_equal(play_status(window->session->play)->problems.count, 0);
    }
}

static uint64_t play_and_leave(int count) {
    assert_true(session_begin_game(window->session, 1));
    frames(count);
    uint64_t reached = tick();
    assert_true(session_begin_attract(window->session));
    frames(2);
    return reached;
}

TEST(a_newcomer_is_offered_voyage_and_every_tile_loads_cleanly) {
    open_title();
    assert_string_equal(session_tile_id(window->session), "voyage");
    press(SDL_SCANCODE_RIGHT);
    assert_board("asteroids");
    walk_to("voyage");
    close_title();
}

TEST(each_tile_continues_its_own_game) {
    put_file("home/settings.txt", "version = 1\ngame = arcade\n");
    open_title();
    uint64_t in_arcade = play_and_leave(10);
    press(SDL_SCANCODE_RIGHT);
    assert_board("asteroids/astronaut");
    assert_true(play_and_leave(40) > in_arcade);
    press(SDL_SCANCODE_LEFT);
    press(SDL_SCANCODE_RETURN);
    assert_int_equal(window->session->mode, MODE_GAME);
    assert_board("asteroids/arcade");
    assert_int_equal(play_status(window->session->play)->first_tick, in_arcade);
    assert_false(play_status(window->session->play)->practice);
    close_title();
}

TEST(the_first_releases_list_of_mods_becomes_tiles) {
    put_file("home/settings.txt", "version = 1\ngame = asteroids\nmods.asteroids = classic, meteors\n");
    open_title();
    assert_board("asteroids/classic/meteors");
    assert_true(session_choose_game(window->session, "arcade"));
    assert_board("asteroids/arcade/meteors");
    assert_true(session_enable_mod(window->session, "meteors", false));
    assert_true(session_choose_game(window->session, "asteroids"));
    assert_board("asteroids/meteors");
    close_title();
    open_title();
    assert_board("asteroids/meteors");
    assert_true(session_choose_game(window->session, "arcade"));
    assert_board("asteroids/arcade");
    close_title();
}

TEST(an_installed_tile_leaves_out_a_mod_that_it_conflicts_with) {
    put_file("home/mods/zen/mod.lua", "return { id = 'zen', tile = true, conflicts = { 'mayhem' } }");
    put_file("home/mods/zen/init.lua", "");
    put_file("home/mods/zen/screenshot.png", "not a picture");
    put_file("home/settings.txt", "version = 1\ngame = asteroids\nmods.asteroids = mayhem, meteors\n");
    open_title();
    press(SDL_SCANCODE_LEFT);
    press(SDL_SCANCODE_LEFT);
    frames(20);
    assert_board("asteroids/meteors/zen");
    close_title();
}

TEST(two_players_and_each_day_have_tables_of_their_own) {
    put_file("home/mods/today/init.lua", "game.about { daily = true }");
    put_file("home/settings.txt", "version = 1\ngame = asteroids\nmods.asteroids = today\n");
    uint64_t before = utc_date();
    open_title();
    assert_true(session_begin_game(window->session, 2));
    uint64_t seed = play_status(window->session->play)->seed;
    assert_true(before > 20200000 && (seed == before || seed == utc_date()));
    char *expected = text_format("asteroids/today?players=2?day=%d", (int)seed);
    assert_board(expected);
    free(expected);
    close_title();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_newcomer_is_offered_voyage_and_every_tile_loads_cleanly),
        HOME_TEST(each_tile_continues_its_own_game),
        HOME_TEST(the_first_releases_list_of_mods_becomes_tiles),
        HOME_TEST(an_installed_tile_leaves_out_a_mod_that_it_conflicts_with),
        HOME_TEST(two_players_and_each_day_have_tables_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
