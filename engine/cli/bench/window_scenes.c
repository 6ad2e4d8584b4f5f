/* Scenes that run whole frames of the windowed program, one tick to each, without waiting in between. */
#include "cli/bench/bench.h"

#include "os/host.h"
#include "window/window.h"

/* With no display the frames are still drawn, into memory. */
static void prepare_video(void) {
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
    if (host_may_have_display()) return;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 0);
    SDL_setenv("RUBBLE_PRESENT", "software", 0);
}

static bool play_frame(void *context) {
    App *app = context;
    uint64_t ticks = app->ticks;
    app_frame(app, TICK_SECONDS);
    if (play_status(app->play)->failed != FAILURE_NONE) return false;
    if (app->ticks > ticks && !app->quitting) return true;
    error_report("rubble bench: the window was paused, hidden or closed, so there is no figure");
    return false;
}

/* The window would otherwise hold its frame rate by drawing fewer pixels. */
static bool keep_full_resolution(void *app) {
    ((App *)app)->resolution = (Resolution){0};
    return true;
}

static bool time_frames(Bench *bench, int rows) {
    Options options = {.settings = bench->settings,
                       .seed = bench->options->has_seed ? bench->options->seed : 1,
                       .has_seed = true,
                       .autopilot = true,
                       .places = {.data = bench->options->places.data}}; /* No home: nothing is read or saved. */
    prepare_video();
    App *app = app_create(&options);
    app_adopt_mods(app, &bench->mods);
    bool ok = app_begin_game(app, 1) && bench_loaded_whole(app->play) && app_open_window(app);
    if (ok) SDL_SetWindowSize(presenter_window(app->presenter), (int)(rows * DEFAULT_VIEW.x / DEFAULT_VIEW.y), rows);
    ok = ok && bench_measure(bench, (Work){keep_full_resolution, play_frame, app, 10, 600});
    if (ok) {
        bench_note(bench, "width", app->times.presented.width);
        bench_note(bench, "height", app->times.presented.height);
        bench_note(bench, "entities", world_alive_count(play_game(app->play)->world));
        bytes_printf(&bench->fields, ",\"video\":");
        bytes_put_json(&bench->fields, SDL_GetCurrentVideoDriver());
    }
    app_close(app);
    return ok;
}

bool bench_draw(Bench *bench) {
    bench_use_own_game(bench);
    return time_frames(bench, (int)DEFAULT_VIEW.y);
}

bool bench_frames(Bench *bench) { return time_frames(bench, bench->count); }
