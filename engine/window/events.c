/* Hands SDL's events to the devices and the overlay. */
#include "window/window.h"

#include "os/files.h"
#include "os/host.h"

#define FULL_SCREEN_SETTLING 0.75 /* Some desktops take the focus away for a moment while the window changes. */

static bool send_key(Window *window, const SDL_KeyboardEvent *key) {
    char name[32], symbol[32];
    SDL_strlcpy(symbol, key_symbol(key->keysym), sizeof symbol);
    return window_send(window, (WindowEvent){.type = "key",
                                             .name = key_name(key->keysym.scancode, name),
                                             .symbol = symbol,
                                             .down = key->state == SDL_PRESSED,
                                             .repeated = key->repeat,
                                             .modifiers = key->keysym.mod});
}

static bool send_pointer(Window *window, WindowEvent event) {
    Vec2 size = window_overlay_size(window);
    event.place = (Vec2){window->controls.mouse.x * size.x, window->controls.mouse.y * size.y};
    event.has_place = true;
    event.modifiers = SDL_GetModState();
    return window_send(window, event);
}

static void move_mouse(Window *window, int x, int y) {
    Vec2 view = screen_size(window->screen);
    window->controls.mouse = (Vec2){x / view.x, y / view.y};
    window->controls.has_mouse = true;
    window->controls.pointers.pads[0].given = false;
}

/* The first only says where the window opened under the pointer, and must not move a menu's focus. */
static bool send_motion(Window *window, const SDL_MouseMotionEvent *motion) {
    bool moved = window->controls.has_mouse;
    move_mouse(window, motion->x, motion->y);
    return moved && send_pointer(window, (WindowEvent){.type = "move"});
}

static bool send_click(Window *window, const SDL_MouseButtonEvent *click) {
    const char *button = mouse_button_name(click->button - 1);
    move_mouse(window, click->x, click->y);
    return button && send_pointer(window, (WindowEvent){.type = "click",
                                                        .name = button,
                                                        .down = click->state == SDL_PRESSED,
                                                        .repeated = click->clicks > 1});
}

static bool send_wheel(Window *window, int notches) {
    bool taken = send_pointer(window, (WindowEvent){.type = "wheel", .amount = notches});
    if (!taken) window->controls.pointers.wheel += notches;
    return taken;
}

static void handle_window(Window *window, const SDL_WindowEvent *event) {
    if (event->windowID != SDL_GetWindowID(screen_window(window->screen))) return; /* One tried for a GPU. */
    int change = event->event;
    bool settled = clock_seconds() - window->last_full_screen > FULL_SCREEN_SETTLING;
    if (change == SDL_WINDOWEVENT_FOCUS_GAINED || (change == SDL_WINDOWEVENT_FOCUS_LOST && settled))
        window_send(window, (WindowEvent){.type = change == SDL_WINDOWEVENT_FOCUS_LOST ? "unfocused" : "focused"});
    if (change == SDL_WINDOWEVENT_MINIMIZED) window_send(window, (WindowEvent){.type = "minimized"});
    window->wishes.redraw = true;
}

static bool send_pad(Window *window, DeviceNews news) {
    static const char *const TYPES[] = {NULL, "pad", "pad", "plugged", "unplugged"};
    char name[32];
    bool is_control = news.change == PAD_PRESSED || news.change == PAD_RELEASED;
    SDL_GameController *controller = window->controls.devices.pads[news.pad].controller;
    return window_send(window, (WindowEvent){.type = TYPES[news.change],
                                             .name = is_control ? pad_control_name(news.control, name) : NULL,
                                             .text = controller ? SDL_GameControllerName(controller) : NULL,
                                             .down = news.change == PAD_PRESSED});
}

static void send_drop(Window *window, const char *file) {
    char *path = path_from_user(file);
    window_send(window, (WindowEvent){.type = "drop", .text = path});
    free(path);
}

static void tell_if_unmapped(Window *window, int device) {
    const char *name = SDL_JoystickNameForIndex(device);
    if (!name || SDL_IsGameController(device)) return;
    char *text = text_format("%s cannot be used: its buttons are not known. Give its mapping in "
                             "SDL_GAMECONTROLLERCONFIG.",
                             name);
    user_notice(window->user, text);
    free(text);
}

/* True if the overlay took the event for itself. */
static bool dispatch(Window *window, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: window_quit(window, QUIT_IF_SAVED); break;
    case SDL_APP_WILLENTERBACKGROUND: window_keep_everything(window, &(Error){0}); break; /* It may never come back. */
    case SDL_WINDOWEVENT: handle_window(window, &event->window); break;
    case SDL_KEYMAPCHANGED: window->wishes.redraw = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: return send_key(window, &event->key);
    case SDL_TEXTINPUT: return window_send(window, (WindowEvent){.type = "text", .text = event->text.text});
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return send_click(window, &event->button);
    case SDL_MOUSEWHEEL: return send_wheel(window, event->wheel.y);
    case SDL_MOUSEMOTION: return send_motion(window, &event->motion);
    case SDL_DROPFILE: send_drop(window, event->drop.file); break;
    case SDL_JOYDEVICEADDED: tell_if_unmapped(window, event->jdevice.which); break;
    case SDL_AUDIODEVICEADDED: speakers_device_added(window->speakers); break;
    case SDL_AUDIODEVICEREMOVED:
        if (!event->adevice.iscapture) speakers_device_removed(window->speakers);
        break;
    default: break;
    }
    return false;
}

static void handle_request(Window *window, Request request) {
    const Game *game = play_game(window->session->play);
    bool in_game = window->session->mode == MODE_GAME && game && !game_outcome(game)->over;
    if (request == REQUEST_QUIT || !in_game || window->interrupted) {
        window_quit(window, QUIT_ANYWAY);
        return;
    }
    window->interrupted = true;
    error_report("rubble: paused. A second Ctrl-C will quit.");
    window_send(window, (WindowEvent){.type = "interrupted"});
}

bool window_handle_event(Window *window, const SDL_Event *event) {
    DeviceNews news = devices_handle(&window->controls.devices, event);
    bool taken = news.change ? send_pad(window, news) : dispatch(window, event);
    if (taken && news.pressed) switch_swallow(news.pressed);
    if (news.pressed) window->interrupted = false; /* The player is back, so the next Ctrl-C is a first. */
    return taken;
}

void window_handle_events(Window *window) {
    window->session->view = screen_size(window->screen);
    for (Request request; (request = host_take_request());) handle_request(window, request);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        window_handle_event(window, &event);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    }
}
