/* The workshop, a frame at a time, where a real window could not say on which tick something happened. */
#include "shell/frames.h"

#include "game/inspect.h"

static const char GAME[] =
    "game.field { width = 800, height = 600 }\n"
    "tune = game.tunables('t', { speed = { default = 60, min = 0, max = 1e9 }, on = { default = true },\n"
    "  way = { default = 'a', choices = { 'a', '%s\\n' } }, free = { default = 0 }, gone = { default = 1 },\n"
    "  fixed = { default = 2, min = 2, max = 2 }, count = { default = 3, min = 0.5, integer = true } })\n"
    "game.remove('tunable', 't.gone')\n"
    "game.define('action', 'fire', { keys = { 'Space' } })\n"
    "game.define('entity', 'ball', { radius = 90, data = { hp = 3, deep = { { 1 } }, ['\\255'] = '\\0' } })\n"
    "game.define('entity', 'wedge', { polygon = { 0, 0, 900, 0, 0, 90 } })\n"
    "game.define('entity', 'point', {})\n"
    "state = game.state { shots = 0, far = 0 }\n"
    "trap = setmetatable({}, { __index = function() error 'ran' end, __pairs = function() error 'ran' end })\n"
    "game.on('start', function()\n"
    "  state.ball = game.spawn('ball', { x = 400, y = 300 }) state.wedge = game.spawn('wedge') game.spawn('point')\n"
    "end)\n"
    "game.on('tick', 'move', function()\n"
    "  state.far = state.far + tune.speed\n"
    "  if game.pressed 'fire' then state.shots = state.shots + 1 end\n"
    "  if game.tick == 400 and tune.speed == 60 then game.finish {} end\n"
    "  assert(tune.on or game.tick % 7 > 0)\n"
    "end)\n";

static void press(SDL_Scancode key) {
    tap_key(key);
    frames(1);
}

static void press_with(SDL_Keymod modifier, SDL_Scancode key) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = 1, .keysym = {.scancode = key, .mod = modifier}}});
    send_key(key, false);
    frames(1);
}

static void type(const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    window_handle_event(window, &event); /* sdl2-compat crashes on text that is pushed. */
    frames(1);
}

static void set_mouse_button(int button, bool down, int x, int y) {
    Uint32 kind = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&(SDL_Event){.button = {.type = kind, .button = (Uint8)button, .state = down, .x = x, .y = y}});
}

/* In frames of five ticks, so that one which ran past the end of the recording would show. */
static void play_ticks(int count) {
    for (int i = 0; i < count / 5; i++) window_frame(window, 5 * FRAME);
}

static uint64_t hash(void) {
    uint64_t result = 0;
    assert_true(play_hash(window->session->play, &result));
    return result;
}

static void assert_answer(const char *line, const char *expected) {
    Bytes answer = {0};
    VmFailure failure;
    assert_true(game_console(play_game(window->session->play), 1, line, &answer, NULL, &failure));
    assert_string_equal(bytes_text(&answer), expected);
    ARRAY_FREE(answer);
}

/* Ctrl+C copies what is typed, or else the last answer. */
static void assert_console(const char *expected) {
    press_with(KMOD_LCTRL, SDL_SCANCODE_C);
    char *text = SDL_GetClipboardText();
    assert_string_equal(text, expected);
    SDL_free(text);
    press_with(KMOD_LCTRL, SDL_SCANCODE_U);
}

TEST(a_retry_stops_exactly_where_the_recording_ends_and_waits_for_the_player) {
    open_game(GAME, 1);
    play_ticks(100);
    press(SDL_SCANCODE_SPACE);
    play_ticks(230);
    uint64_t end = tick(), original = hash();
    press(SDL_SCANCODE_F4);
    assert_int_equal(tick(), end - 300);
    press(SDL_SCANCODE_F7);
    press(SDL_SCANCODE_F7);
    press(SDL_SCANCODE_F6);
    assert_int_equal(tick(), end - 299);
    press(SDL_SCANCODE_F5);
    press(SDL_SCANCODE_SPACE);
    play_ticks(330);
    assert_screen("Caught up");
    assert_int_equal(tick(), end);
    assert_int_equal(hash(), original);
    press(SDL_SCANCODE_SPACE);
    frames(2);
    assert_true(tick() > end);
    assert_answer("state.shots", "2");
    quit();
}

TEST(a_lost_game_is_rewound_from_its_end_and_survived_under_new_rules) {
    open_game(GAME, 1);
    play_ticks(800);
    assert_screen("Game over");
    assert_true(play_tune(window->session->play, "t.speed", "1", &(Error){0}));
    press(SDL_SCANCODE_F4);
    uint64_t from = tick();
    assert_in_range(from, 100, 104);
    press(SDL_SCANCODE_F5);
    play_ticks(440);
    assert_screen("Caught up");
    assert_int_equal(tick(), from + 420);
    assert_answer("game.over", "false");
    quit();
}

TEST(taking_over_forgets_the_future_and_slow_motion_slows) {
    open_game(GAME, 1);
    play_ticks(100);
    press_with(KMOD_LSHIFT, SDL_SCANCODE_F6);
    uint64_t from = tick();
    press(SDL_SCANCODE_F10);
    press(SDL_SCANCODE_F8);
    assert_screen("Your turn");
    assert_int_equal(play_status(window->session->play)->last_tick, from);
    press(SDL_SCANCODE_SPACE);
    frames(20);
    assert_in_range(tick() - from, 10, 12);
    quit();
}

TEST(a_marked_stretch_loops) {
    open_game(GAME, 1);
    play_ticks(100);
    uint64_t end = tick();
    press(SDL_SCANCODE_F5);
    press_with(KMOD_LSHIFT, SDL_SCANCODE_F9);
    press_with(KMOD_LSHIFT, SDL_SCANCODE_F6);
    press(SDL_SCANCODE_F9);
    for (int i = 0; i < 40; i++) {
        play_ticks(5);
        assert_in_range(tick(), end - 60, end);
    }
    assert_screen("Looping");
    quit();
}

TEST(inspecting_and_completing_leave_the_hash_alone) {
    open_game(GAME, 1);
    press(SDL_SCANCODE_F5);
    uint64_t before = hash();
    press(SDL_SCANCODE_F2);
    for (int x = 10; x < 260; x += 30)
        set_mouse_button(1, true, x, 10 + x / 2), set_mouse_button(1, false, x, 0), frames(1);
    press(SDL_SCANCODE_F3);
    for (int page = 0; page < 3; page++) press(SDL_SCANCODE_TAB);
    press(SDL_SCANCODE_GRAVE);
    const char *const CASES[][2] = {
        {"gam", "game"},
        {"game.tic", "game.tick"},
        {"tune.spe", "tune.speed"},
        {"game.state().sh", "game.state().shots"},
        {"x = #state.ball.data.de", "x = #state.ball.data.deep"},
        {"state.wedge.data.", "state.wedge.data."},
        {"state.wedge:de", "state.wedge:destroy"},
        {"game.nearest(a, b).ra", "game.nearest(a, b).radius"},
        {"print(math.flo", "print(math.floor"},
        {"trap.a.b", "trap.a.b"},
        {"game.spawn('we", "game.spawn('tiny:wedge"},
        {"game.set(\"t.sp", "game.set(\"t.speed"},
        {"game.get 't.go", "game.get 't.go"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        type(CASES[i][0]);
        press(SDL_SCANCODE_TAB);
        assert_console(CASES[i][1]);
    }
    assert_int_equal(hash(), before);
    assert_false(play_status(window->session->play)->practice);
    quit();
}

TEST(the_inspector_reads_fields_and_data) {
    open_game(GAME, 1);
    Details found = {0};
    Bytes all = {0};
    inspect_fields(play_game(window->session->play), 1, &found);
    inspect_data(play_game(window->session->play), 1, &found);
    ARRAY_EACH (detail, found) bytes_printf(&all, "%s=%s;", detail->name, detail->text);
    assert_contains(bytes_text(&all), "x=400.0;y=300.0;");
    assert_contains(bytes_text(&all), "radius=90.0;mask=false;tags={};deep={ { 1 } };hp=3;");
    details_free(&found);
    ARRAY_FREE(all);
    quit();
}

TEST(the_console_takes_pasted_lines_and_lays_out_wide_tables) {
    open_game(GAME, 1);
    press(SDL_SCANCODE_GRAVE);
    SDL_SetClipboardText("\xef\xbb\xbflocal t = { a = ('x'):rep(40), -- é\r\n\tb = { ('}, '):rep(9) } }\r\n"
                         "print 'first'\r\nreturn t\r\n");
    press_with(KMOD_LCTRL, SDL_SCANCODE_V);
    press(SDL_SCANCODE_RETURN);
    assert_console("first\n{\n  a = \"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\",\n"
                   "  b = { \"}, }, }, }, }, }, }, }, }, \" },\n}");
    type("if state.wedge then");
    press(SDL_SCANCODE_RETURN);
    type("state.wedge.vx = 1234.5 ");
    type("return state.wedge end");
    press(SDL_SCANCODE_RETURN);
    assert_console(
        "tiny:wedge #2 {\n  angle = 0.0,\n  data = {},\n  tags = {},\n  vx = 1234.5, vy = 0.0, x = 0.0, y = 0.0,\n}");
    type("mine = 1");
    press(SDL_SCANCODE_RETURN);
    play_finish_checks(window->session->play);
    assert_int_equal(play_game(window->session->play)->warnings.texts.count, 0);
    quit();
}

static void do_something(Rng *random) {
    static const char *const TEXTS[] = {"é", "game.", "'", "(", "%", "state.ball", "1e9", "t", " ", "*", "]:", "\\"};
    static const char *const KEYS[] = {
        "F1",  "F2",        "F3",     "F3",     "F4",       "F5",   "F6",   "F7",   "F8",   "F9",    "F10",   "F12",
        "`",   "Return",    "Return", "Tab",    "Up",       "Down", "Down", "Down", "Left", "Right", "Right", "Home",
        "End", "Backspace", "Delete", "PageUp", "PageDown", "S",    "R",    "V",    "W",    "K",     "C",     "L"};
    static const SDL_Keymod MODIFIERS[] = {KMOD_NONE, KMOD_NONE, KMOD_LSHIFT, KMOD_LCTRL};
    Vec2 size = screen_size(window->screen);
    int x = (int)rng_between(random, 0, size.x), y = (int)rng_between(random, 0, size.y);
    bool down = rng_up_to(random, 1);
    switch (rng_up_to(random, 9)) {
    case 0: SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}}); break;
    case 1: SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = down ? 1 : -1}}); break;
    case 2:
    case 3: set_mouse_button(x % 4 ? 1 : 3, down, x, y); break;
    case 4: type(TEXTS[rng_up_to(random, COUNT_OF(TEXTS) - 1)]); break;
    default: press_with(MODIFIERS[x % 4], SDL_GetScancodeFromName(KEYS[rng_up_to(random, COUNT_OF(KEYS) - 1)]));
    }
}

TEST(no_mashing_of_keys_and_mouse_breaks_the_workshop) {
    Rng random = rng_seeded(1);
    capture_errors();
    open_game(GAME, 1);
    for (int i = 0; i < 600; i++) do_something(&random);
    quit();
    assert_shell_had_no_errors();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_retry_stops_exactly_where_the_recording_ends_and_waits_for_the_player),
        HOME_TEST(a_lost_game_is_rewound_from_its_end_and_survived_under_new_rules),
        HOME_TEST(taking_over_forgets_the_future_and_slow_motion_slows),
        HOME_TEST(a_marked_stretch_loops),
        HOME_TEST(inspecting_and_completing_leave_the_hash_alone),
        HOME_TEST(the_inspector_reads_fields_and_data),
        HOME_TEST(the_console_takes_pasted_lines_and_lays_out_wide_tables),
        HOME_TEST(no_mashing_of_keys_and_mouse_breaks_the_workshop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
