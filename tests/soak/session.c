#include "session.h"

#include <malloc.h>
#include <stdio.h>
#include <sys/resource.h>

#include "play/tools/random_input.h"

enum { TICKS_A_DRAW = 61, TICKS_A_PICTURE = 20 * TICKS_A_DRAW, WIDTH = 320, HEIGHT = 180 };
#define MEGABYTE (1024.0 * 1024)
/* Megabytes in a tenth of a run. A game keeps its inputs, and the allocator a few blocks. */
#define ALLOWED_RISE 0.25

Error run_place;

void require(bool truth, const char *what) {
    if (truth) return;
    error_report("soak: %s: %s", run_place.text, what);
    _Exit(1);
}

static void refuse_warning(void *context, const char *message) {
    (void)context;
    require(false, message);
}

Play *strict_play(bool live) {
    return play_create(&(PlaySetup){.places = {.data = "."}, .warn = refuse_warning, .seen = live, .live = live});
}

uint64_t hash_of(Play *play) {
    uint64_t hash = 0;
    require(play_hash(play, &hash), "the state cannot be saved");
    return hash;
}

Session session_open(bool autopilot) {
    return (Session){.play = strict_play(true),
                     .input = {.view = DEFAULT_VIEW, .autopilot = autopilot},
                     .random = rng_seeded(1),
                     .list = draw_list_create(),
                     .renderer = renderer_create(1)};
}

void session_close(Session *session) {
    play_destroy(session->play);
    draw_list_destroy(session->list);
    renderer_destroy(session->renderer);
}

void session_tick(Session *session) {
    static uint32_t pixels[WIDTH * HEIGHT];
    if (!session->input.autopilot) random_input_next(&session->input, play_game(session->play), &session->random);
    require(play_tick(session->play, &session->input), "a tick failed");
    if (++session->ticks % TICKS_A_DRAW == 0)
        require(play_draw(session->play, (Drawing){session->list, .fraction = 0.5}), "drawing failed");
    if (session->ticks % TICKS_A_PICTURE == 0)
        renderer_draw(session->renderer, &(Frame){.game.list = session->list, .glow = 0.6},
                      (Surface){pixels, WIDTH, HEIGHT, 4 * WIDTH});
}

void memory_note(MemoryLog *log, Play *play, uint64_t done, uint64_t total) {
    struct mallinfo2 heap = mallinfo2();
    double used = fmax((double)(heap.uordblks + heap.hblkhd) - (double)play_status(play)->history_bytes, 0) / MEGABYTE;
    double *floor = &log->floor[done * COUNT_OF(log->floor) / total];
    if (*floor == 0 || used < *floor) *floor = used;
}

/* An array keeps the size of its busiest moment, which is one step up. A leak rises in most tenths. */
bool memory_report(const MemoryLog *log) {
    size_t rises = 0, tenths = COUNT_OF(log->floor);
    for (size_t i = 1; i < tenths; i++)
        rises += log->floor[i - 1] > 0 && log->floor[i] > log->floor[i - 1] + ALLOWED_RISE;
    double early = log->floor[1], late = log->floor[tenths - 1];
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    if (early > 0 && late > 0) printf(" %+.2f MB |", late - early);
    else printf(" too short to tell |");
    printf(" %.0f MB |\n", (double)usage.ru_maxrss * 1024 / MEGABYTE);
    return rises <= tenths / 2;
}
