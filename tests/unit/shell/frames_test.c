/* The whole windowed program, a frame at a time, on SDL's dummy display with virtual gamepads. */
#include "mods/watch.h"
#include "play/internal.h"
#include "shell/frames.h"

static const char GAME[] =
    "game.field { width = 800, height = 600 }\n"
    "game.about { players = 2 }\n"
    "game.define('action', 'fire', { keys = { 'Space' }, shared_keys = { { 'F' }, { 'M' } }, buttons = { 'a' } })\n"
    "game.define('action', 'left', { keys = { 'Left' }, buttons = { 'leftx-' } })\n"
    "game.define('action', 'die', { buttons = { 'y' } })\n"
    "game.define('entity', 'ball', { radius = 20 })\n"
    "game.on('start', function() game.spawn('ball', { x = 100, y = 100, vx = 60 }) end)\n"
    "game.on('tick', function() if game.input('die') then game.finish { scores = { 500 } } end end)\n";
enum { FIRE, LEFT };

static void open_window(int players) { open_game(GAME, players); }

static int amount(int player, int action) {
    return play_game(window->session->play)->state.input.amount[player][action];
}

TEST(taps_between_two_ticks_each_count) {
    open_window(1);
    tap_key(SDL_SCANCODE_SPACE);
    tap_key(SDL_SCANCODE_SPACE);
    window_frame(window, 0);
    const int expected[] = {AMOUNT_FULL, 0, AMOUNT_FULL, 0, 0};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        frames(1);
        assert_int_equal(amount(0, FIRE), expected[i]);
    }
    quit();
}

TEST(a_second_takes_sixty_ticks_at_144_hertz) {
    open_window(1);
    uint64_t start = tick(), drawn = window->pace.frames;
    for (int i = 0; i < 144; i++) window_frame(window, 1.0 / 144);
    assert_int_equal(window->pace.frames, drawn + 144);
    assert_in_range(tick() - start, 59, 60);
    quit();
}

static size_t allocated_by_looks;

__typeof__(watch_poll) __real_watch_poll;

/* Looks at the disk come by the clock, so a slow machine would have more of them. mods/watch_test.c counts theirs. */
bool __wrap_watch_poll(Watch *watch, double now) {
    size_t before = mem_allocation_count();
    bool changed = __real_watch_poll(watch, now);
    allocated_by_looks += mem_allocation_count() - before;
    return changed;
}

static size_t allocations(void) { return mem_allocation_count() - allocated_by_looks; }

TEST(a_steady_frame_allocates_nothing) {
    open_window(1);
    frames(100);
    int clean_frames = 0;
    for (int i = 0; i < 60; i++) {
        size_t before = allocations();
        frames(1);
        clean_frames += allocations() == before;
    }
    assert_in_range(clean_frames, 55, 60); /* History grows now and then, until it is full. */
    quit();
}

TEST(a_paused_game_is_not_drawn_again) {
    open_window(1);
    tap_key(SDL_SCANCODE_ESCAPE);
    frames(30);
    assert_screen("Menu");
    uint64_t drawn = window->pace.frames, paused_at = tick();
    frames(300);
    assert_int_equal(window->pace.frames, drawn);
    assert_int_equal(tick(), paused_at);
    quit();
}

TEST(a_stick_has_a_dead_zone_and_then_degrees) {
    open_window(1);
    SDL_Joystick *pad = plug_pad();
    const int tilts[] = {-6000, -18842, -32768, 32767}, expected[] = {0, 128, AMOUNT_FULL, 0};
    for (size_t i = 0; i < COUNT_OF(tilts); i++) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)tilts[i]);
        frames(1);
        assert_int_equal(amount(0, LEFT), expected[i]);
    }
    unplug_pad(pad);
    quit();
}

TEST(unplugging_a_pad_pauses_and_it_works_again) {
    open_window(1);
    SDL_Joystick *pad = plug_pad();
    set_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_int_equal(amount(0, FIRE), AMOUNT_FULL);
    unplug_pad(pad);
    assert_screen("Paused");
    uint64_t paused_at = tick();
    pad = plug_pad();
    assert_int_equal(tick(), paused_at);
    push(pad, SDL_CONTROLLER_BUTTON_START);
    assert_screen("Playing");
    assert_int_equal(amount(0, FIRE), 0);
    set_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_int_equal(amount(0, FIRE), AMOUNT_FULL);
    unplug_pad(pad);
    quit();
}

static void assert_fires(SDL_Joystick *pad, int player) {
    set_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_int_equal(amount(player, FIRE), AMOUNT_FULL);
    assert_int_equal(amount(!player, FIRE), 0);
    set_button(pad, SDL_CONTROLLER_BUTTON_A, false);
}

TEST(two_players_share_the_keyboard_and_keep_their_pads) {
    open_window(2);
    tap_key(SDL_SCANCODE_M);
    frames(1);
    assert_true(!amount(0, FIRE) && amount(1, FIRE));
    SDL_Joystick *first = plug_pad();
    assert_fires(first, 1);
    SDL_Joystick *second = plug_pad();
    assert_fires(first, 0);
    assert_fires(second, 1);
    unplug_pad(second);
    push(first, SDL_CONTROLLER_BUTTON_START);
    assert_fires(first, 0);
    unplug_pad(first);
    quit();
}

TEST(a_pad_alone_gets_from_the_title_to_a_high_score) {
    open_window(0);
    SDL_Joystick *pad = plug_pad();
    set_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    frames(3);
    assert_screen("Playing");
    assert_int_equal(amount(0, FIRE), 0); /* The press that began the game is not a shot. */
    set_button(pad, SDL_CONTROLLER_BUTTON_A, false);
    push(pad, SDL_CONTROLLER_BUTTON_Y);
    for (int i = 0; i < 15; i++) window_frame(window, 0.1);
    assert_screen("Initials");
    push(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    for (int i = 0; i < 3; i++) push(pad, SDL_CONTROLLER_BUTTON_A);
    assert_contains(file_text("home/scores.txt"), "score = 500, BAA, tiny, ");
    push(pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen("Playing");
    unplug_pad(pad);
    quit();
}

static void drop(const char *path) {
    window_handle_event(window, &(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = (char *)path}});
    frames(2);
}

TEST(a_dropped_folder_is_installed_and_turned_on) {
    open_window(1);
    put_file("downloads/gift/init.lua", "game.patch('entity', 'tiny:ball', { radius = 5 })");
    drop("downloads");
    drop("no such thing");
    assert_int_equal(path_kind("home/mods/gift/init.lua"), PATH_FILE);
    assert_int_equal(mod_set_index(game_mods(play_game(window->session->play)), "gift"), 2);
    assert_screen("Playing");
    quit();
    assert_contains(file_text("home/settings.txt"), "mods.tiny = gift\n");
}

TEST(a_dropped_save_is_continued_and_a_dropped_replay_is_watched) {
    open_window(1);
    frames(20);
    Error error;
    uint64_t saved_at = tick();
    assert_true(play_save(window->session->play, "first", &error));
    assert_true(play_save_replay(window->session->play, "second", &error));
    frames(40);
    drop("first");
    assert_int_equal(window->session->mode, MODE_GAME);
    assert_in_range(tick(), saved_at, saved_at + 3);
    assert_int_equal(path_kind("home/saves/tiny.save"), PATH_FILE); /* The game that was left. */
    drop("second");
    assert_int_equal(window->session->mode, MODE_REPLAY);
    put_file("third", "RUBBLESV, and then nonsense");
    drop("third");
    assert_int_equal(window->session->mode, MODE_REPLAY);
    assert_screen("Message");
    quit();
}

TEST(ids_from_the_settings_and_the_menus_never_mean_a_folder_nearby) {
    put_file("home/settings.txt", "mods.tiny = kept\n");
    put_file("home/mods/kept/init.lua", "");
    put_file("home/mods/picked/init.lua", "");
    put_file("kept/init.lua", "error 'unrelated'");
    put_file("picked/init.lua", "error 'unrelated'");
    open_window(1);
    assert_true(session_enable_mod(window->session, "picked", true));
    assert_int_equal(game_mods(play_game(window->session->play))->mods.count, 4);
    quit();
}

static void tap_and_wait(SDL_Scancode key) {
    tap_key(key);
    frames(1);
}

TEST(the_title_plays_silently_and_starts_again) {
    open_window(0);
    put_file("brief/init.lua",
             "game.on('tick', function() if game.tick == 9 then game.finish { scores = { 1 } } end end)");
    drop("brief");
    unsigned games = window->session->games;
    for (int i = 0; i < 45; i++) window_frame(window, 0.1);
    assert_int_equal(window->session->games, games + 1);
    assert_int_equal(window->session->mode, MODE_ATTRACT);
    assert_true(play_game(window->session->play)->state.input.autopilot);
    assert_true(window->speakers && !window->session->play->audience.speakers);
    quit();
    assert_int_equal(path_kind("home/scores.txt"), PATH_MISSING);
    assert_int_equal(path_kind("home/saves"), PATH_MISSING);
}

TEST(choosing_another_game_saves_this_one_and_is_remembered) {
    put_file("home/mods/a/mod.lua", "return { id = 'a', name = '0 first', kind = 'game' }");
    put_file("home/mods/a/init.lua", "");
    open_window(1);
    const SDL_Scancode keys[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_RETURN};
    for (size_t i = 0; i < COUNT_OF(keys); i++) tap_and_wait(keys[i]);
    assert_screen("0 first");
    assert_int_equal(path_kind("home/saves/tiny.save"), PATH_FILE);
    quit();
    window = window_create(LAUNCH);
    assert_true(session_choose_first_mods(window->session, &(TextList){0}) && session_begin_attract(window->session));
    assert_string_equal(session_game_id(window->session), "a");
    window_destroy(window);
}

TEST(a_misspelt_key_in_the_settings_leaves_the_usual_ones) {
    put_file("home/settings.txt", "keys.tiny.fire = Spcae\nkeys.tiny.left = q\n");
    open_window(1);
    tap_key(SDL_SCANCODE_Q);
    tap_and_wait(SDL_SCANCODE_SPACE);
    assert_true(amount(0, FIRE) && amount(0, LEFT));
    assert_contains(names_text(&window->user->complaints, 0), "settings.txt:1: there is no key called 'Spcae'");
    quit();
}

TEST(a_line_typed_into_the_settings_may_name_an_action_with_capitals) {
    put_file("home/settings.txt", "keys.tiny.fireLeft = q\n");
    open_game("game.define('action', 'fireLeft', { keys = { 'Space' } })", 1);
    tap_and_wait(SDL_SCANCODE_Q);
    assert_int_equal(amount(0, 0), AMOUNT_FULL);
    quit();
}

static void assert_kept_after(SDL_EventType type, bool finishes) {
    open_window(1);
    frames(10);
    window_change_setting(window, SETTING_GLOW, 17);
    SDL_PushEvent(&(SDL_Event){.type = type});
    assert_int_equal(window_frame(window, FRAME) == HOST_FINISHED, finishes);
    assert_int_equal(path_kind("home/saves/tiny.save"), PATH_FILE);
    assert_int_equal(path_kind("home/replays/tiny-last.replay"), PATH_FILE);
    assert_contains(file_text("home/settings.txt"), "glow = 17");
    window_destroy(window);
}

TEST(the_last_frame_has_kept_everything_when_it_returns) { assert_kept_after(SDL_QUIT, true); }

TEST(going_into_the_background_keeps_everything_and_plays_on) { assert_kept_after(SDL_APP_WILLENTERBACKGROUND, false); }

TEST(closing_the_window_asks_once_if_the_settings_cannot_be_saved) {
    put_file("home", "a file, where the folder should be");
    open_window(0);
    tap_and_wait(SDL_SCANCODE_GRAVE);
    window_change_setting(window, SETTING_GLOW, 17);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_true(window_frame(window, FRAME) != HOST_FINISHED);
    frames(1);
    assert_screen("Not saved");
    assert_null(strstr(SDL_GetWindowTitle(screen_window(window->screen)), "Console"));
    quit();
}

static void do_something(Rng *random, SDL_Joystick *pad) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,
                                        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RETURN,
                                        SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DELETE,
                                        SDL_SCANCODE_P,      SDL_SCANCODE_COMMA,  SDL_SCANCODE_UNKNOWN};
    Vec2 size = screen_size(window->screen);
    int x = (int)rng_between(random, 0, size.x), y = (int)rng_between(random, 0, size.y);
    bool down = rng_up_to(random, 1);
    Uint32 click = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    switch (rng_up_to(random, 7)) {
    case 0: SDL_PushEvent(&(SDL_Event){.button = {.type = click, .button = 1, .state = down, .x = x, .y = y}}); break;
    case 1: SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}}); break;
    case 2: SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = down ? 1 : -1}}); break;
    case 3: SDL_JoystickSetVirtualButton(pad, (int)rng_up_to(random, SDL_CONTROLLER_BUTTON_START), down); break;
    default: tap_key(KEYS[rng_up_to(random, COUNT_OF(KEYS) - 1)]);
    }
}

/* Takes the place of SDL's, so that no file manager opens. */
int __wrap_SDL_OpenURL(const char *address) { return SDL_SetError("nothing opens %s", address); }

TEST(no_mashing_of_keys_pad_and_mouse_breaks_the_menus) {
    put_file("home/mods/odd/mod.lua", "return { id = 'odd', name = '%s\\27[2J\\255', description = ('w'):rep(999) }");
    put_file("home/mods/odd/init.lua",
             "game.about { title = '', help = { ' ', '\\n\\255' } } game.on('tick', function() if game.tick == 20 then "
             "game.finish { scores = { 1e15, 0.5 } } end end)");
    put_file("home/mods/bad/mod.lua", "return {");
    put_file("home/mods/bad/init.lua", "");
    capture_errors();
    open_window(0);
    SDL_Joystick *pad = plug_pad();
    Rng random = rng_seeded(4);
    for (int i = 0; i < 800; i++) {
        do_something(&random, pad);
        window_frame(window, 0.1);
    }
    unplug_pad(pad);
    quit();
    assert_shell_had_no_errors();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(taps_between_two_ticks_each_count),
        HOME_TEST(a_second_takes_sixty_ticks_at_144_hertz),
        HOME_TEST(a_steady_frame_allocates_nothing),
        HOME_TEST(a_paused_game_is_not_drawn_again),
        HOME_TEST(a_stick_has_a_dead_zone_and_then_degrees),
        HOME_TEST(unplugging_a_pad_pauses_and_it_works_again),
        HOME_TEST(two_players_share_the_keyboard_and_keep_their_pads),
        HOME_TEST(a_pad_alone_gets_from_the_title_to_a_high_score),
        HOME_TEST(a_dropped_folder_is_installed_and_turned_on),
        HOME_TEST(a_dropped_save_is_continued_and_a_dropped_replay_is_watched),
        HOME_TEST(ids_from_the_settings_and_the_menus_never_mean_a_folder_nearby),
        HOME_TEST(the_title_plays_silently_and_starts_again),
        HOME_TEST(choosing_another_game_saves_this_one_and_is_remembered),
        HOME_TEST(a_misspelt_key_in_the_settings_leaves_the_usual_ones),
        HOME_TEST(a_line_typed_into_the_settings_may_name_an_action_with_capitals),
        HOME_TEST(the_last_frame_has_kept_everything_when_it_returns),
        HOME_TEST(going_into_the_background_keeps_everything_and_plays_on),
        HOME_TEST(closing_the_window_asks_once_if_the_settings_cannot_be_saved),
        HOME_TEST(no_mashing_of_keys_pad_and_mouse_breaks_the_menus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
