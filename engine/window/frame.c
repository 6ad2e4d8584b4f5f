/* One frame: events, reloads, ticks, then drawing if anything changed. */
#include "window/window.h"

#include "audio/speakers.h"
#include "os/host.h"
#include "shell/shell.h"

#define SHELL_SMALLEST ((Vec2){960, 720}) /* The window is at least this wide and this high in the shell's units. */
#define MODS_FOLDER_INTERVAL 0.4
#define PIXEL_BUDGET (0.8 / TICKS_PER_SECOND) /* The rest of a frame is for ticks and scripts. */
#define LONGEST_TICKING 0.05                  /* Past this in one frame, the game slows rather than stops answering. */
enum { FEWEST_ROWS = 500, FEWEST_ROWS_FOR_TEXT = 1080 }; /* Of pixels, however slow the machine. */

Vec2 app_view(const App *app) { return app->presenter ? presenter_size(app->presenter) : DEFAULT_VIEW; }

Vec2 app_shell_size(const App *app) {
    Vec2 view = app_view(app);
    return vec2_scale(view, MAX_OF(SHELL_SMALLEST.x / view.x, SHELL_SMALLEST.y / view.y));
}

bool app_field_rect(App *app, Rect *where) {
    Vec2 size = app_shell_size(app), field = draw_list_backdrop(app->game_list)->size;
    if (field.x <= 0 || field.y <= 0) return false;
    Rect share = app->viewport;
    *where =
        viewport_fit((Rect){share.x * size.x, share.y * size.y, share.width * size.x, share.height * size.y}, field);
    return where->width > 0 && where->height > 0;
}

const Bindings *app_bindings(App *app) {
    const Game *game = play_game(app->play);
    unsigned loads = play_status(app->play)->loads;
    if (!game) app->bindings.count = 0;
    else if (game != app->bound_game || loads != app->bound_loads)
        bindings_build(&app->bindings, game->actions.items, game->actions.count, app_game_id(app), &app->settings);
    app->bound_game = game;
    app->bound_loads = loads;
    return &app->bindings;
}

static void read_pointer(App *app, Input *input) {
    Rect where;
    input->has_pointer = app->has_mouse && app_field_rect(app, &where);
    if (!input->has_pointer) return;
    Vec2 size = app_shell_size(app), field = draw_list_backdrop(app->game_list)->size;
    input->pointer = (Vec2){clamp((app->mouse.x * size.x - where.x) / where.width, 0, 1) * field.x,
                            clamp((app->mouse.y * size.y - where.y) / where.height, 0, 1) * field.y};
}

static bool tick(App *app) {
    const Game *game = play_game(app->play);
    Input input = {.view = app_view(app), .autopilot = app->mode == MODE_ATTRACT || app->options->autopilot};
    devices_sample(&app->devices);
    if (game && app->listening && !input.autopilot) {
        bindings_fill_input(app_bindings(app), &app->devices, game->players, &input);
        read_pointer(app, &input);
    }
    if (!play_tick(app->play, &input)) return false;
    app->ticks++;
    app_note_tick(app);
    return true;
}

static bool reached_tick_limit(const App *app) { return app->options->has_ticks && app->ticks >= app->options->ticks; }

static bool can_tick(App *app) {
    const PlayStatus *status = play_status(app->play);
    return play_game(app->play) && status->failed != FAILURE_PLAY &&
           !(status->replay && status->tick >= status->last_tick && !status->looping);
}

/* True while the game is moving. */
static bool play_ticks(App *app, double seconds, FrameTimes *times) {
    double start = clock_seconds();
    bool running = !app->paused && !presenter_hidden(app->presenter) && can_tick(app);
    int due = app->steps + (running ? tick_clock_advance(&app->clock, seconds, app->speed) : 0);
    app->steps = 0;
    while (times->ticks < due && !reached_tick_limit(app) && clock_seconds() - start < LONGEST_TICKING && tick(app))
        times->ticks++;
    if (!running) tick_clock_rest(&app->clock);
    if (!running || !app->listening) devices_drop_presses(&app->devices);
    if (!running) speakers_hush_loops(app->speakers);
    app->quitting |= reached_tick_limit(app);
    times->ticking = clock_seconds() - start;
    return running;
}

static void deliver_messages(App *app) {
    Messages messages = app->messages;
    app->messages = (Messages){0};
    ARRAY_EACH (message, messages) {
        shell_send(app->shell, &(ShellEvent){.type = message->type, .text = message->text});
        free(message->text);
    }
    ARRAY_FREE(messages);
}

static void look_at_files(App *app) {
    double now = clock_seconds();
    const PlayStatus *status = play_status(app->play);
    unsigned loads = status->loads;
    play_poll(app->play, now);
    app->dirty |= status->loads != loads;
    shell_poll(app->shell, now);
    if (app->mods_folder && now - app->last_mods_look > MODS_FOLDER_INTERVAL) {
        app->last_mods_look = now;
        if (watch_poll(app->mods_folder, now)) shell_send(app->shell, &(ShellEvent){.type = "mods_changed"});
    }
    if (app->settings_due && now > app->settings_due) {
        app->settings_due = 0;
        user_file_save(&app->settings);
    }
}

/* A still picture has no frame rate to hold, and beside menus and tools readable text matters more. */
static Presented present(App *app, Frame frame, bool running) {
    if (!running) return presenter_show(app->presenter, frame, 1);
    double scale = resolution_scale(&app->resolution), rows = presenter_pixel_rows(app->presenter);
    bool reading = !app->listening || app->viewport.width < 1 || app->viewport.height < 1;
    double least = MIN_OF((reading ? FEWEST_ROWS_FOR_TEXT : FEWEST_ROWS) / rows, 1);
    Presented shown = presenter_show(app->presenter, frame, MAX_OF(scale, least));
    if (!reading || scale >= least)
        resolution_note_frame(&app->resolution, shown.render + shown.present, PIXEL_BUDGET, FEWEST_ROWS / rows);
    return shown;
}

static void draw(App *app, bool running, FrameTimes *times) {
    double start = clock_seconds();
    app->dirty = false;
    if (play_game(app->play)) play_draw(app->play, app->game_list, app->clock.owed);
    else draw_list_clear(app->game_list);
    double drawn = clock_seconds();
    shell_draw(app->shell);
    times->drawing = drawn - start;
    times->shell += clock_seconds() - drawn;
    Frame frame = {.game = {app->game_list, app->viewport, app->hide_hud},
                   .menus = {.list = app->menu_list},
                   .tools = {.list = app->tool_list},
                   .glow = app->setting[SETTING_GLOW] / 100.0,
                   .shake = running ? app->setting[SETTING_SHAKE] / 100.0 : 0,
                   .reduce_flashing = app->setting[SETTING_REDUCE_FLASHING],
                   .seconds = MIN_OF(start - app->last_shown, LONGEST_FRAME)};
    app->last_shown = start;
    Presented shown = present(app, frame, running);
    app->dirty |= shown.report.settling;
    times->presented = shown;
    app->times = *times;
    app->frames++;
}

bool app_frame(App *app, double seconds) {
    FrameTimes times = {0};
    app_handle_events(app);
    look_at_files(app);
    deliver_messages(app);
    double start = clock_seconds();
    shell_update(app->shell, seconds);
    times.shell = clock_seconds() - start;
    bool running = play_ticks(app, seconds, &times);
    app->dirty |= running || times.ticks;
    if (!app->dirty || presenter_hidden(app->presenter)) return false;
    draw(app, running, &times);
    app->dirty |= running; /* So that the picture on which it stops is drawn exactly, and sharp. */
    return true;
}
