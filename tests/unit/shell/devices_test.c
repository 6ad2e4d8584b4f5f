/* Keyboards, pads and sound devices other than the usual, on SDL's dummy display. */
#include <stdatomic.h>

#include "shell/frames.h"

static const char GAME[] = "game.about { players = 2 }\n"
                           "game.define('action', 'fire', { keys = { 'Space' }, buttons = { 'a' } })\n"
                           "game.define('action', 'thrust', { buttons = { 'righttrigger' } })\n"
                           "game.define('action', 'shield', { buttons = { 'leftshoulder' } })\n"
                           "game.define('sound', 'hum', { file = 'hum.wav' })\n"
                           "game.on('tick', function() game.sound 'hum' end)\n";
enum { FIRE, THRUST, SHIELD };

static SDL_threadID main_thread;
static atomic_uint started_on_main, started_elsewhere, starts;

int __real_SDL_InitSubSystem(Uint32 flags);

/* These two take the place of SDL's, to see which thread calls them. */
int __wrap_SDL_InitSubSystem(Uint32 flags) {
    atomic_fetch_or(SDL_ThreadID() == main_thread ? &started_on_main : &started_elsewhere, flags);
    starts++;
    return __real_SDL_InitSubSystem(flags);
}

int __wrap_SDL_Init(Uint32 flags) { return __wrap_SDL_InitSubSystem(flags); }

/* A square wave, as an 8-bit WAV. */
static void put_hum(void) {
    enum { FRAMES = 4000, RATE = 8000 };
    Bytes wav = {0};
    bytes_printf(&wav, "RIFF");
    bytes_put_u32(&wav, 36 + FRAMES);
    bytes_printf(&wav, "WAVEfmt ");
    const uint32_t format[] = {16, 1 | 1 << 16, RATE, RATE, 1 | 8 << 16};
    for (size_t i = 0; i < COUNT_OF(format); i++) bytes_put_u32(&wav, format[i]);
    bytes_printf(&wav, "data");
    bytes_put_u32(&wav, FRAMES);
    for (int i = 0; i < FRAMES; i++) bytes_put_u8(&wav, i / 20 % 2 ? 200 : 56);
    assert_true(file_create("tiny/hum.wav", wav.items, wav.count, &(Error){0}));
    ARRAY_FREE(wav);
}

static void open_window(int players) {
    put_hum();
    open_game(GAME, players);
    assert_non_null(play_game(window->session->play));
}

TEST(video_sound_and_pads_start_on_the_main_thread) {
    open_window(1);
    quit();
    const unsigned all = SDL_INIT_VIDEO | SDL_INIT_AUDIO | SDL_INIT_GAMECONTROLLER;
    assert_int_equal(started_on_main & all, all);
    assert_int_equal(started_elsewhere, 0);
}

static bool has_sound(const char *path) {
    Bytes file = {0};
    bool heard = false;
    if (file_read(path, 64 << 20, &file, &(Error){0}))
        ARRAY_EACH (byte, file) heard |= *byte != 0;
    ARRAY_FREE(file);
    return heard;
}

/* The disk driver reports a write that fails as its device being unplugged. */
TEST(sound_comes_back_after_its_device_is_lost) {
    open_window(1);
    speakers_close(window->speakers);
    send_sound_to("device", true);
    session_set_speakers(window->session, window->speakers = speakers_open());
    assert_true(path_remove("device"));
    for (int tries = 0; tries < 2000 && !has_sound("device"); tries++) {
        frames(1);
        nap(0.01);
    }
    assert_true(has_sound("device"));
    unsigned starts_by_then = starts;
    frames(5);
    speakers_poll(window->speakers, clock_seconds() + 1000);
    assert_int_equal(starts, starts_by_then); /* It is not opened over and over. */
    quit();
}

TEST(every_key_has_a_name_that_finds_it) {
    char buffer[32];
    for (int key = 1; key < SDL_NUM_SCANCODES; key++) assert_int_equal(key_find(key_name(key, buffer)), key);
    assert_int_equal(key_find("#"), SDL_SCANCODE_NONUSHASH);
    const char *const wrong[] = {"", "Key ", "Key 0", "Key 512", "Key -4", "Key 4x"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) assert_int_equal(key_find(wrong[i]), -1);
}

TEST(a_pad_without_a_mapping_is_named) {
    capture_errors();
    open_window(1);
    SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    frames(2);
    assert_null(strstr(file_text("errors"), "cannot be used"));
    SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 2, 2, 0);
    frames(2);
    quit();
    assert_shell_had_no_errors();
    assert_contains(file_text("errors"), "cannot be used: its buttons are not known");
}

static void plug_make(Uint16 vendor, Uint16 product) {
#if SDL_VERSION_ATLEAST(2, 24, 0)
    SDL_VirtualJoystickDesc pad = {SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = 15,
                                   .vendor_id = vendor,
                                   .product_id = product};
    assert_true(SDL_JoystickAttachVirtualEx(&pad) >= 0);
    frames(2);
#else
    (void)vendor;
    (void)product;
    quit();
    skip_because("before SDL 2.24, a virtual pad has no make");
#endif
}

static void assert_prompt(int player, int action, const char *expected) {
    const Bindings *bindings = controls_bindings(&window->controls, window->session);
    assert_string_equal(bindings_prompt(bindings, &window->controls.devices, action, player, &(Seats){2, {0, 1}}),
                        expected);
}

TEST(each_player_is_shown_the_marks_of_their_own_pad) {
    open_window(2);
    assert_prompt(1, THRUST, "RT");
    plug_make(0x054c, 0x09cc); /* A DualShock 4. */
    plug_make(0x057e, 0x2009); /* A Switch Pro Controller. */
    assert_prompt(0, FIRE, "Cross");
    assert_prompt(0, THRUST, "R2");
    assert_prompt(0, SHIELD, "L1");
    assert_prompt(1, FIRE, "A");
    assert_prompt(1, THRUST, "ZR");
    assert_prompt(1, SHIELD, "L");
    quit();
}

int main(void) {
    main_thread = SDL_ThreadID();
    const struct CMUnitTest tests[] = {
        HOME_TEST(video_sound_and_pads_start_on_the_main_thread),
        HOME_TEST(sound_comes_back_after_its_device_is_lost),
        HOME_TEST(every_key_has_a_name_that_finds_it),
        HOME_TEST(a_pad_without_a_mapping_is_named),
        HOME_TEST(each_player_is_shown_the_marks_of_their_own_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
