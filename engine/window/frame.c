/* One frame: events, reloads, ticks, drawing if anything changed, then saving. */
#include "game/inspect.h"
#include "os/host.h"
#include "window/window.h"

#define IDLE_PERIOD 0.025 /* Divides WATCH_INTERVAL, so that a paused game reloads as promptly as a running one. */
#define VSYNC_MARGIN 0.75 /* Where the display sets the pace, our wait only stands in if it does not. */
#define PIXEL_BUDGET (0.8 / TICKS_PER_SECOND) /* The rest of a frame is for ticks and scripts. */
#define LONGEST_TICKING 0.05                  /* Past this in one frame, the game slows rather than stops answering. */
enum { FEWEST_ROWS = 500, FEWEST_ROWS_FOR_TEXT = 1080 }; /* Of pixels, however slow the machine. */

static Pointer read_mouse(Window *window) {
    Rect where;
    if (!window->controls.has_mouse || !window_field_rect(window, &where)) return (Pointer){0};
    Vec2 size = window_overlay_size(window), view = draw_list_backdrop(window->game_list)->size;
    return (Pointer){{clamp((window->controls.mouse.x * size.x - where.x) / where.width, 0, 1) * view.x,
                      clamp((window->controls.mouse.y * size.y - where.y) / where.height, 0, 1) * view.y},
                     true};
}

static void read_devices(Window *window, const Game *game, Input *input) {
    Controls *controls = &window->controls;
    const Bindings *bindings = controls_bindings(controls, window->session);
    Seats seats = game_seats(game);
    bindings_fill_input(bindings, &controls->devices, &seats, input);
    controls_add_touches(controls, game_actions(game), seats.of[0], input);
    input->pointer = read_mouse(window);
    pointers_take_wheel(&controls->pointers, input);
    if (game_about(game)->pointer)
        pointers_steer(&controls->pointers, bindings, &controls->devices, &seats, inspect_view_size(game), input);
}

static bool tick(Window *window) {
    Session *session = window->session;
    Controls *controls = &window->controls;
    const Game *game = play_game(session->play);
    Input input = {.view = screen_size(window->screen),
                   .autopilot = session->mode == MODE_ATTRACT || session->launch.autopilot};
    controls_sample(controls);
    if (game && window->wishes.listening && !input.autopilot) read_devices(window, game, &input);
    if (!play_tick(session->play, &input)) return false;
    window->pace.ticks++;
    session_note_tick(session);
    return true;
}

static bool can_tick(Play *play) {
    const PlayStatus *status = play_status(play);
    return play_game(play) && status->failed != FAILURE_PLAY &&
           !(status->replay && status->tick >= status->last_tick && !status->looping);
}

/* True while the game is moving. */
static bool play_ticks(Window *window, double seconds, FrameTimes *times) {
    Wishes *wishes = &window->wishes;
    Pace *pace = &window->pace;
    double start = clock_seconds();
    bool running = !wishes->paused && !screen_hidden(window->screen) && can_tick(window->session->play);
    int due = wishes->steps + (running ? tick_clock_advance(&pace->clock, seconds, wishes->speed) : 0);
    wishes->steps = 0;
    while (times->ticks < due && pace->ticks < pace->most_ticks && clock_seconds() - start < LONGEST_TICKING &&
           tick(window))
        times->ticks++;
    if (!running) tick_clock_rest(&pace->clock);
    if (!running || !wishes->listening) controls_drop_presses(&window->controls);
    if (!running) speakers_hush_loops(window->speakers);
    if (pace->ticks >= pace->most_ticks) window_quit(window, QUIT_ANYWAY);
    times->ticking = clock_seconds() - start;
    return running;
}

static void deliver_messages(Window *window) {
    Messages messages = window->user->messages;
    window->user->messages = (Messages){0};
    ARRAY_EACH (message, messages) {
        window_send(window, (WindowEvent){.type = message->type, .text = message->text});
        free(message->text);
    }
    ARRAY_FREE(messages);
}

static void look_at_files(Window *window, double now) {
    const PlayStatus *status = play_status(window->session->play);
    unsigned loads = status->loads;
    play_poll(window->session->play, now);
    window->wishes.redraw |= status->loads != loads;
    window->overlay.poll(window->overlay.context, now);
    user_save_if_due(window->user, now);
}

static void update_overlay(Window *window, double seconds, FrameTimes *times) {
    double start = clock_seconds();
    window->overlay.update(window->overlay.context, seconds);
    times->overlay = clock_seconds() - start;
    if (window->games_followed == window->session->games) return;
    window->games_followed = window->session->games;
    tick_clock_rest(&window->pace.clock);
    devices_reseat(&window->controls.devices);
    window->controls.pointers = (Pointers){0};
}

/* A still picture has no frame rate to hold, and beside menus and tools readable text matters more. */
static Presented present(Window *window, Frame frame, bool running) {
    if (!running) return present_frame(window->screen, window->renderer, frame, 1);
    double scale = resolution_scale(&window->pace.resolution), rows = screen_pixel_rows(window->screen);
    bool reading = !window->wishes.listening || window->wishes.viewport.width < 1 || window->wishes.viewport.height < 1;
    double least = MIN_OF((reading ? FEWEST_ROWS_FOR_TEXT : FEWEST_ROWS) / rows, 1);
    Presented shown = present_frame(window->screen, window->renderer, frame, MAX_OF(scale, least));
    if (!reading || scale >= least)
        resolution_note_frame(&window->pace.resolution, shown.render + shown.present, PIXEL_BUDGET, FEWEST_ROWS / rows);
    return shown;
}

static const char *prompt(void *context, int action, int player) {
    Window *window = context;
    const Bindings *bindings = controls_bindings(&window->controls, window->session);
    Seats seats = game_seats(play_game(window->session->play));
    return bindings_prompt(bindings, &window->controls.devices, action, player, &seats);
}

static void draw(Window *window, bool running, FrameTimes *times) {
    double start = clock_seconds();
    window->wishes.redraw = false;
    Drawing drawing = {window->game_list, window->pace.clock.owed, .key_name = prompt, .context = window};
    if (play_game(window->session->play)) play_draw(window->session->play, drawing);
    else draw_list_clear(window->game_list);
    double drawn = clock_seconds();
    window->overlay.draw(window->overlay.context);
    times->drawing = drawn - start;
    times->overlay += clock_seconds() - drawn;
    Frame frame = {.game = {window->game_list, window->wishes.viewport, window->wishes.hide_hud},
                   .menus = {.list = window->menu_list},
                   .tools = {.list = window->tool_list},
                   .glow = window->user->setting[SETTING_GLOW] / 100.0,
                   .shake = running ? window->user->setting[SETTING_SHAKE] / 100.0 : 0,
                   .reduce_flashing = window->user->setting[SETTING_REDUCE_FLASHING],
                   .seconds = MIN_OF(start - window->pace.last_shown, LONGEST_FRAME)};
    window->pace.last_shown = start;
    Presented shown = present(window, frame, running);
    window->wishes.redraw |= shown.report.settling;
    times->presented = shown;
    window->pace.times = *times;
    window->pace.frames++;
    window->wishes.redraw |= running; /* So that the picture on which it stops is drawn exactly, and sharp. */
}

/* False if something could not be saved, and the overlay is asking the player what to do. */
static bool finish(Window *window) {
    bool may_stay = window->wishes.quitting == QUIT_IF_SAVED;
    window->wishes.quitting = QUIT_NOT;
    window_send(window, (WindowEvent){.type = "quit"});
    Error error;
    if (window_keep_everything(window, &error) || !may_stay) return true;
    return !window_send(window, (WindowEvent){.type = "unsaved", .text = error.text});
}

static double next_due(Window *window, double began, bool drew) {
    double period = drew ? screen_period(window->screen) : IDLE_PERIOD;
    bool synced = drew && screen_sets_pace(window->screen);
    return window->pace.due = synced ? began + period * VSYNC_MARGIN : next_frame_time(window->pace.due, began, period);
}

double window_frame(void *context, double seconds) {
    Window *window = context;
    double began = clock_seconds();
    FrameTimes times = {0};
    window_handle_events(window);
    speakers_poll(window->speakers, began);
    look_at_files(window, began);
    deliver_messages(window);
    update_overlay(window, seconds, &times);
    bool running = play_ticks(window, seconds, &times);
    speakers_play_music(window->speakers, music_follow(&window->music, window->session, running, times.ticks, began));
    window->wishes.redraw |= running || times.ticks;
    bool draws = window->wishes.redraw && !screen_hidden(window->screen);
    if (draws) draw(window, running, &times);
    if (window->wishes.quitting && finish(window)) return HOST_FINISHED;
    session_keep_up(window->session, seconds);
    if (!window->ready && !window->bare) window_start_extras(window);
    return next_due(window, began, draws);
}
