#include "session.h"

#include <malloc.h>
#include <stdio.h>
#include <sys/resource.h>

#include "play/tools/random_input.h"

enum { TICKS_A_DRAW = 61, TICKS_A_PICTURE = 20 * TICKS_A_DRAW, TICKS_A_REST_FRAME = 20, WIDTH = 320, HEIGHT = 180 };
#define MEGABYTE (1024.0 * 1024)
/* In megabytes. Small arrays keep their size, and in a tenth of a run a game keeps its inputs. */
#define ALLOWED_STEP 1.0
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

static void draw(Session *session) {
    require(play_draw(session->play, (Drawing){session->list, .fraction = 0.5}), "drawing failed");
}

static void paint(Session *session) {
    static uint32_t pixels[WIDTH * HEIGHT];
    renderer_draw(session->renderer, &(Frame){.game.list = session->list, .glow = 0.6},
                  (Surface){pixels, WIDTH, HEIGHT, 4 * WIDTH});
}

void session_tick(Session *session) {
    if (!session->input.autopilot) random_input_next(&session->input, play_game(session->play), &session->random);
    require(play_tick(session->play, &session->input), "a tick failed");
    if (++session->ticks % TICKS_A_DRAW == 0) draw(session);
    if (session->ticks % TICKS_A_PICTURE == 0) paint(session);
}

static double megabytes_used(Play *play) {
    struct mallinfo2 heap = mallinfo2();
    return fmax((double)(heap.uordblks + heap.hblkhd) - (double)play_status(play)->history_bytes, 0) / MEGABYTE;
}

void memory_note(MemoryLog *log, Play *play, uint64_t done, uint64_t total) {
    double used = megabytes_used(play), *floor = &log->floor[done * COUNT_OF(log->floor) / total];
    if (*floor == 0 || used < *floor) *floor = used;
}

/* Always the same second of the same game, so whatever more is held has been left by the games between. */
void memory_note_rest(MemoryLog *log, Session *session, const TextList *mods) {
    NewGame same_game = {.mods = mods, .seed = 1, .players = 1, .view = DEFAULT_VIEW};
    require(play_new_game(session->play, &same_game), "a game did not start");
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        require(play_tick(session->play, &(Input){.view = DEFAULT_VIEW, .autopilot = true}), "a tick failed");
        if (tick % TICKS_A_REST_FRAME) continue;
        draw(session);
        paint(session);
    }
    double used = megabytes_used(session->play);
    if (!log->first_rest) log->first_rest = used;
    log->highest_rest = fmax(log->highest_rest, used);
}

bool memory_report(const MemoryLog *log) {
    size_t rises = 0, tenths = COUNT_OF(log->floor);
    for (size_t i = 1; i < tenths; i++)
        rises += log->floor[i - 1] > 0 && log->floor[i] > log->floor[i - 1] + ALLOWED_RISE;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    double step = log->highest_rest - log->first_rest;
    printf(" %.2f MB | %.0f MB |\n", step, (double)usage.ru_maxrss * 1024 / MEGABYTE);
    return step <= ALLOWED_STEP && rises <= tenths / 2;
}
