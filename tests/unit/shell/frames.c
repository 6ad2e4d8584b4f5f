#include "shell/frames.h"

#include <fcntl.h>
#include <unistd.h>

Options options;
App *app;

void frames(int count) {
    for (int i = 0; i < count; i++) app_frame(app, FRAME);
}

void open_game(const char *init, int players) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    put_file("tiny/mod.lua", "return { id = 'tiny', kind = 'game' }");
    put_file("tiny/init.lua", init);
    options = (Options){.places = {RUBBLE_SOURCE_DIR, "home"}};
    app = app_create(&options);
    assert_true(app_choose_first_mods(app, &(TextList){(char *[]){"./tiny"}, 1, 1}));
    assert_true(players ? app_begin_game(app, players) : app_begin_attract(app));
    assert_true(app_open_window(app));
    SDL_SetWindowSize(presenter_window(app->presenter), 400, 240);
    app_start_extras(app);
    frames(2);
}

void close_app(void) { assert_int_equal(app_close(app), STATUS_DONE); }

uint64_t tick(void) { return play_status(app->play)->tick; }

void send_key(SDL_Scancode key, bool down) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void tap_key(SDL_Scancode key) {
    send_key(key, true);
    send_key(key, false);
}

static int terminal;

void capture_errors(void) {
    int log = open("errors", O_WRONLY | O_CREAT, 0600);
    terminal = dup(STDERR_FILENO);
    dup2(log, STDERR_FILENO);
    close(log);
}

void assert_shell_had_no_errors(void) {
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    const char *error = strstr(file_text("errors"), "shell/");
    if (error) fail_msg("%s", error);
}
