/* Turns what happens in a page into SDL's events. They are handled at once, since a browser wants to know then
 * whether a key was used, and allows full screen and the clipboard only then. */
#include "cli/commands.h"
#include "cli/web/page.h"
#include "window/window.h"

int page_key(const char *name, int symbol, bool down, bool repeated, int modifiers) {
    Window *window = command_window();
    int key = key_find(name);
    if (key < 0) return 0;
    window->controls.devices.keys[key].forced = down;
    SDL_KeyboardEvent event = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down,
                               .repeat = repeated,
                               .keysym = {.scancode = (SDL_Scancode)key, .sym = symbol, .mod = (Uint16)modifiers}};
    bool taken = window_handle_event(window, &(SDL_Event){.key = event});
    bool bound = window->wishes.listening && controls_use_key(&window->controls, window->session, key);
    return (taken ? KEY_TAKEN : 0) | (bound ? KEY_BOUND : 0);
}

void page_text(const char *text) { window_send(command_window(), (WindowEvent){.type = "text", .text = text}); }

void page_move(int x, int y, int modifiers) {
    SDL_SetModState((SDL_Keymod)modifiers);
    window_handle_event(command_window(), &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

void page_click(int button, bool down, int clicks, int x, int y) {
    if (button < 1 || button > MOUSE_BUTTONS) return;
    Window *window = command_window();
    window->controls.devices.mouse[button - 1].forced = down;
    SDL_MouseButtonEvent event = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = (Uint8)button,
                                  .state = down,
                                  .clicks = (Uint8)MIN_OF(clicks, UINT8_MAX),
                                  .x = x,
                                  .y = y};
    window_handle_event(window, &(SDL_Event){.button = event});
}

void page_wheel(int notches) {
    window_handle_event(command_window(), &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}});
}

void page_set_action(const char *name, double amount) { controls_touch(&command_window()->controls, name, amount); }

void page_set_by_touch(bool on) { command_window()->controls.by_touch = on; }

void page_resized(void) { command_window()->wishes.redraw = true; }
void page_hide(void) { window_send(command_window(), (WindowEvent){.type = "minimized"}); }

/* The browser has the last word, and may leave full screen by itself. */
void page_note_full_screen(bool full) {
    command_window()->user->setting[SETTING_FULL_SCREEN] = full;
    page_resized();
}
