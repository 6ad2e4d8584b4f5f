/* Scenes that run whole frames of the windowed program, one tick to each, without waiting in between. */
#include "cli/bench/bench.h"

#include "game/inspect.h"
#include "os/host.h"
#include "shell/shell.h"

/* With no display the frames are still drawn, into memory. */
static void prepare_video(void) {
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
    if (host_may_have_display()) return;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 0);
    SDL_setenv("RUBBLE_PRESENT", "software", 0);
}

static bool play_frame(void *context) {
    Window *window = context;
    uint64_t ticks = window->pace.ticks;
    bool finished = window_frame(window, TICK_SECONDS) == HOST_FINISHED;
    if (play_status(window->session->play)->failed != FAILURE_NONE) return false;
    if (window->pace.ticks > ticks && !finished) return true;
    error_report("rubble bench: the window was paused, hidden or closed, so there is no figure");
    return false;
}

/* The window would otherwise hold its frame rate by drawing fewer pixels, and play no tick in some frames. */
static bool keep_full_work(void *context) {
    Window *window = context;
    window->pace.resolution = (Resolution){0};
    play_end_slow_motion(window->session->play);
    return true;
}

static bool time_frames(Bench *bench, int rows) {
    Launch launch = {.settings = &bench->settings,
                     .seed = bench->options->has_seed ? bench->options->seed : 1,
                     .has_seed = true,
                     .autopilot = true,
                     .places = {.data = bench->options->places.data}}; /* No home: nothing is read or saved. */
    prepare_video();
    Window *window = window_create(launch);
    window->bare = true;
    session_adopt_mods(window->session, &bench->mods);
    bool ok = session_begin_game(window->session, 1) && bench_loaded_whole(window->session->play) &&
              window_open(window) && shell_attach(window);
    if (ok) SDL_SetWindowSize(screen_window(window->screen), (int)(rows * DEFAULT_VIEW.x / DEFAULT_VIEW.y), rows);
    ok = ok && bench_measure(bench, (Work){keep_full_work, play_frame, window, 10, 600});
    if (ok) {
        bench_note(bench, "width", window->pace.times.presented.width);
        bench_note(bench, "height", window->pace.times.presented.height);
        bench_note(bench, "entities", inspect_count(play_game(window->session->play), NULL));
        bytes_printf(&bench->fields, ",\"video\":");
        bytes_put_json(&bench->fields, host_is_page() ? "canvas" : SDL_GetCurrentVideoDriver());
    }
    window_destroy(window);
    return ok;
}

bool bench_draw(Bench *bench) {
    bench_use_own_game(bench);
    return time_frames(bench, (int)DEFAULT_VIEW.y);
}

bool bench_frames(Bench *bench) { return time_frames(bench, bench->count); }
