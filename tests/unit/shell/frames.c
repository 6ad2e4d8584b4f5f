#include "shell/frames.h"

#include <unistd.h>

Window *window;

void frames(int count) {
    for (int i = 0; i < count; i++) window_frame(window, FRAME);
}

void open_game(const char *init, int players) {
    set_variable("SDL_VIDEODRIVER", "dummy");
    set_variable("SDL_AUDIODRIVER", "dummy");
    put_file("tiny/mod.lua", "return { id = 'tiny', kind = 'game' }");
    put_file("tiny/init.lua", init);
    window = window_create(LAUNCH);
    assert_true(session_choose_first_mods(window->session, &(TextList){(char *[]){"./tiny"}, 1, 1}));
    assert_true(players ? session_begin_game(window->session, players) : session_begin_attract(window->session));
    assert_true(window_open(window) && shell_attach(window));
    SDL_SetWindowSize(screen_window(window->screen), 400, 240);
    frames(2);
}

void quit(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_true(window_frame(window, 0) == HOST_FINISHED);
    window_destroy(window);
}

uint64_t tick(void) { return play_status(window->session->play)->tick; }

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
    FILE *log = file_open("errors", true, &(Error){0});
    terminal = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    fclose(log);
}

void assert_shell_had_no_errors(void) {
    dup2(terminal, STDERR_FILENO);
    close(terminal);
    const char *error = strstr(file_text("errors"), "shell/");
    if (error) fail_msg("%s", error);
}

SDL_Joystick *plug_pad(void) {
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    frames(2);
    return pad;
}

void unplug_pad(SDL_Joystick *pad) {
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == id) SDL_JoystickDetachVirtual(device);
    frames(2);
}

void set_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down);
    frames(1);
}

void push(SDL_Joystick *pad, SDL_GameControllerButton button) {
    set_button(pad, button, true);
    set_button(pad, button, false);
}
