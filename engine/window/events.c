/* Hands SDL's events to the devices and the shell. */
#include "window/window.h"

#include "os/host.h"
#include "shell/shell.h"

#define FULL_SCREEN_SETTLING 0.75 /* Some desktops take the focus away for a moment while the window changes. */

static bool send_key(App *app, const SDL_KeyboardEvent *key) {
    char symbol[32];
    SDL_strlcpy(symbol, key_label(key->keysym.scancode), sizeof symbol);
    return shell_send(app->shell, &(ShellEvent){.type = "key",
                                                .name = SDL_GetScancodeName(key->keysym.scancode),
                                                .symbol = symbol,
                                                .down = key->state == SDL_PRESSED,
                                                .repeated = key->repeat,
                                                .modifiers = key->keysym.mod});
}

static bool send_pointer(App *app, ShellEvent event) {
    Vec2 size = app_shell_size(app);
    event.place = (Vec2){app->mouse.x * size.x, app->mouse.y * size.y};
    event.has_place = true;
    event.modifiers = SDL_GetModState();
    return shell_send(app->shell, &event);
}

static void move_mouse(App *app, int x, int y) {
    Vec2 view = app_view(app);
    app->mouse = (Vec2){x / view.x, y / view.y};
    app->has_mouse = true;
}

/* The first only says where the window opened under the pointer, and must not move a menu's focus. */
static bool send_motion(App *app, const SDL_MouseMotionEvent *motion) {
    bool moved = app->has_mouse;
    move_mouse(app, motion->x, motion->y);
    return moved && send_pointer(app, (ShellEvent){.type = "move"});
}

static bool send_click(App *app, const SDL_MouseButtonEvent *click) {
    const char *button = mouse_button_name(click->button - 1);
    move_mouse(app, click->x, click->y);
    return button && send_pointer(app, (ShellEvent){.type = "click",
                                                    .name = button,
                                                    .down = click->state == SDL_PRESSED,
                                                    .repeated = click->clicks > 1});
}

static void handle_window(App *app, int change) {
    bool settled = clock_seconds() - app->last_full_screen > FULL_SCREEN_SETTLING;
    if (change == SDL_WINDOWEVENT_FOCUS_GAINED || (change == SDL_WINDOWEVENT_FOCUS_LOST && settled))
        shell_send(app->shell, &(ShellEvent){.type = change == SDL_WINDOWEVENT_FOCUS_LOST ? "unfocused" : "focused"});
    if (change == SDL_WINDOWEVENT_MINIMIZED) shell_send(app->shell, &(ShellEvent){.type = "minimized"});
    app->dirty = true;
}

static bool send_pad(App *app, DeviceNews news) {
    static const char *const TYPES[] = {NULL, "pad", "pad", "plugged", "unplugged"};
    char name[32];
    bool is_control = news.change == PAD_PRESSED || news.change == PAD_RELEASED;
    SDL_GameController *controller = app->devices.pads[news.pad].controller;
    return shell_send(app->shell, &(ShellEvent){.type = TYPES[news.change],
                                                .name = is_control ? pad_control_name(news.control, name) : NULL,
                                                .text = controller ? SDL_GameControllerName(controller) : NULL,
                                                .down = news.change == PAD_PRESSED});
}

/* True if the shell took the event for itself. */
static bool dispatch(App *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: app->quitting = true; break;
    case SDL_WINDOWEVENT: handle_window(app, event->window.event); break;
    case SDL_KEYMAPCHANGED: app->dirty = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: return send_key(app, &event->key);
    case SDL_TEXTINPUT: return shell_send(app->shell, &(ShellEvent){.type = "text", .text = event->text.text});
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return send_click(app, &event->button);
    case SDL_MOUSEWHEEL: return send_pointer(app, (ShellEvent){.type = "wheel", .amount = event->wheel.y});
    case SDL_MOUSEMOTION: return send_motion(app, &event->motion);
    case SDL_DROPFILE: shell_send(app->shell, &(ShellEvent){.type = "drop", .text = event->drop.file}); break;
    default: break;
    }
    return false;
}

static void handle_request(App *app, Request request) {
    const Game *game = play_game(app->play);
    bool in_game = app->mode == MODE_GAME && game && !game->outcome.over;
    if (request == REQUEST_QUIT || !in_game || app->interrupted) {
        app->quitting = true;
        return;
    }
    app->interrupted = true;
    error_report("rubble: paused. A second Ctrl-C will quit.");
    shell_send(app->shell, &(ShellEvent){.type = "interrupted"});
}

void app_handle_events(App *app) {
    for (Request request; (request = host_take_request());) handle_request(app, request);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        DeviceNews news = devices_handle(&app->devices, &event);
        bool taken = news.change ? send_pad(app, news) : dispatch(app, &event);
        if (taken && news.pressed) switch_swallow(news.pressed);
        if (news.pressed) app->interrupted = false; /* The player is back, so the next Ctrl-C is a first. */
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    }
}
