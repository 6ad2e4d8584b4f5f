/* The windowed program: a session, shown a frame at a time, with an overlay of menus and tools. */
#pragma once

#include "window/controls.h"
#include "window/music.h"
#include "window/overlay.h"
#include "window/pacing.h"
#include "window/presenter.h"

typedef enum { QUIT_NOT, QUIT_IF_SAVED, QUIT_ANYWAY } Quitting;

/* What the overlay asks for. */
typedef struct {
    bool paused, listening, hide_hud;
    Quitting quitting;
    bool redraw; /* Even if no tick is played. */
    double speed;
    int steps;
    bool typing;   /* The console or a field is waiting for text. */
    Rect viewport; /* The game's share of the window, each number from 0 to 1. */
} Wishes;

/* Seconds, for the last frame that was drawn. */
typedef struct {
    double ticking, drawing, overlay;
    int ticks;
    Presented presented;
} FrameTimes;

typedef struct {
    TickClock clock;
    Resolution resolution;
    FrameTimes times;
    uint64_t frames, ticks;
    uint64_t most_ticks; /* It quits after this many. */
    double due, last_shown;
} Pace;

typedef struct Window {
    User *user;
    Session *session;
    Screen *screen; /* NULL until window_open. */
    Renderer *renderer;
    Speakers *speakers;
    MusicFollower music;
    Overlay overlay;
    DrawList *game_list, *menu_list, *tool_list;
    Controls controls;
    Wishes wishes;
    Pace pace;
    unsigned games_followed;
    double last_full_screen;
    bool bare;        /* For benchmarks: it never starts sound or pads. */
    bool ready;       /* The first frame is up, and what could wait for that has started. */
    bool interrupted; /* By a first Ctrl-C. */
} Window;

Window *window_create(Launch launch); /* With the user's files and a session, but no game and nothing on the screen. */
bool window_open(Window *window);     /* Reports a failure. Set `overlay` before the first frame. */
void window_destroy(Window *window);  /* Only frees: the frame that finishes has saved everything. */
double window_frame(void *window, double seconds); /* A HostFrame: events, reloads, ticks and drawing. */

/* Saves the game, its replay, settings and scores. Play can go on. A failure is reported only to the terminal. */
bool window_keep_everything(Window *window, Error *error);
bool window_handle_event(Window *window, const SDL_Event *event); /* As if from SDL. True if the overlay took it. */
void window_change_setting(Window *window, Setting setting, int value);
static inline void window_quit(Window *window, Quitting how) {
    window->wishes.quitting = MAX_OF(window->wishes.quitting, how);
}
Vec2 window_overlay_size(const Window *window);      /* In the overlay's units. */
bool window_field_rect(Window *window, Rect *where); /* The view's place, in those units. False without a game. */

/* For frame.c. */
void window_start_extras(Window *window);
void window_handle_events(Window *window);
static inline bool window_send(Window *window, WindowEvent event) {
    return window->overlay.send(window->overlay.context, &event);
}
