/* What the scenes of `rubble bench` share. */
#pragma once

#include "cli/options.h"
#include "play/play.h"

typedef ARRAY(double) Samples; /* Seconds. */

typedef struct {
    const Options *options;
    const char *scene;
    int count;
    TextList mods, settings; /* What a scene that plays a game loads. */
    Samples samples;
    Bytes fields; /* Further JSON fields, each after a comma. */
} Bench;

/* The work of one sample. Both functions return false on a failure, which they have reported. */
typedef struct {
    bool (*prepare)(void *context); /* Before each step, and not timed. May be NULL. */
    bool (*step)(void *context);
    void *context;
    int warm_up; /* Steps before the first sample. */
    int samples; /* Unless --ticks says. Without that flag, slow steps are cut short. */
} Work;

bool bench_measure(Bench *bench, Work work); /* Into `samples`. Notes how many made the engine allocate. */
bool bench_compare(Bench *bench, const char *key, Work work); /* Notes its median, as a yardstick. */
void bench_note(Bench *bench, const char *key, double value);
double samples_ms(Samples *samples, double quantile); /* By nearest rank. Sorts them. */

/* Makes `mods` the game in assets/bench, set to play this scene. */
void bench_use_own_game(Bench *bench);
bool bench_loaded_whole(Play *play);

/* engine_scenes.c */
bool bench_swarm(Bench *bench);
bool bench_particles(Bench *bench);

/* play_scenes.c */
bool bench_own_ticks(Bench *bench);
bool bench_scripted(Bench *bench);
bool bench_steer(Bench *bench);
bool bench_snapshot(Bench *bench);
bool bench_history(Bench *bench);
bool bench_seek(Bench *bench);
enum { ROLLBACK_TICKS = 8 };
bool bench_rollback(Bench *bench);
bool bench_reload(Bench *bench);

/* window_scenes.c */
bool bench_draw(Bench *bench);
bool bench_frames(Bench *bench);
