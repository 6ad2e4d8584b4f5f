/* Scenes that play a game with no window. */
#include "cli/bench/bench.h"

#include "cli/headless.h"

void bench_use_own_game(Bench *bench) {
    ARRAY_PUSH(bench->mods, text_format("%s/assets/bench", bench->options->places.data));
    ARRAY_PUSH(bench->settings, text_format("bench.scene=%s", bench->scene));
    ARRAY_PUSH(bench->settings, text_format("bench.count=%d", bench->count));
}

/* A live play leaves out what it cannot load, and the figure would then be of another game. */
bool bench_loaded_whole(Play *play) { return play_game(play) && !play_status(play)->problems.count; }

static Play *start(Bench *bench, bool live) {
    PlaySetup setup = headless_setup(bench->options);
    setup.live = live;
    setup.seen = true;
    NewGame new_game = headless_game(bench->options);
    new_game.mods = &bench->mods;
    new_game.settings = &bench->settings;
    Play *play = play_create(&setup);
    if (play_new_game(play, &new_game) && bench_loaded_whole(play)) return play;
    play_destroy(play);
    return NULL;
}

static bool play_one(void *play) { return play_tick(play, &(Input){.view = DEFAULT_VIEW, .autopilot = true}); }

static bool play_many(Play *play, int ticks) {
    while (ticks--)
        if (!play_one(play)) return false;
    return true;
}

/* With a `key`, as a yardstick. */
static bool time_ticks(Bench *bench, const char *key) {
    Play *play = start(bench, false);
    Work work = {NULL, play_one, play, 10, 100};
    bool ok = play && (key ? bench_compare(bench, key, work) : bench_measure(bench, work));
    play_destroy(play);
    return ok;
}

bool bench_own_ticks(Bench *bench) {
    bench_use_own_game(bench);
    return time_ticks(bench, NULL);
}

static bool time_against_plain(Bench *bench, const char *key) {
    if (!bench_own_ticks(bench)) return false;
    ARRAY_PUSH(bench->settings, text_copy("bench.plain=true"));
    return time_ticks(bench, key);
}

bool bench_scripted(Bench *bench) { return time_against_plain(bench, "tables_ms"); }
bool bench_steer(Bench *bench) { return time_against_plain(bench, "unsteered_ms"); }

static bool take_snapshot(void *play) { return play_hash(play, &(uint64_t){0}); }

bool bench_snapshot(Bench *bench) {
    bench_use_own_game(bench);
    Play *play = start(bench, false);
    bool ok = play && bench_measure(bench, (Work){play_one, take_snapshot, play, 5, 100});
    play_destroy(play);
    return ok;
}

bool bench_history(Bench *bench) {
    Play *play = start(bench, true);
    bool ok = play != NULL;
    TimeSpent spent = {0};
    if (ok) play_time_into(play, &spent);
    for (int tick = 0; ok && tick < bench->count; tick++) {
        double before = spent.history;
        ok = play_one(play);
        if (spent.history > before) ARRAY_PUSH(bench->samples, spent.history - before);
    }
    if (ok) bench_note(bench, "percent_of_frame", 100 * spent.history / (bench->count * TICK_SECONDS));
    if (ok) bench_note(bench, "bytes", (double)play_status(play)->history_bytes);
    play_destroy(play);
    return ok;
}

typedef struct {
    Play *play;
    Rng random;
} Past;

static bool time_after_playing(Bench *bench, bool (*step)(void *past), int samples) {
    Past past = {start(bench, true), rng_seeded(1)};
    bool ok =
        past.play && play_many(past.play, bench->count) && bench_measure(bench, (Work){NULL, step, &past, 1, samples});
    play_destroy(past.play);
    return ok;
}

static bool seek_anywhere(void *context) {
    Past *past = context;
    const PlayStatus *status = play_status(past->play);
    return play_seek(past->play, status->first_tick + rng_up_to(&past->random, status->last_tick - status->first_tick));
}

/* To a snapshot, and then on through the recorded inputs. */
static bool roll_back(void *context) {
    Play *play = ((Past *)context)->play;
    const PlayStatus *status = play_status(play);
    uint64_t from = (status->last_tick - ROLLBACK_TICKS) / status->snapshot_ticks * status->snapshot_ticks;
    return play_seek(play, from) && play_seek(play, from + ROLLBACK_TICKS);
}

static bool reload(void *past) { return play_reload(((Past *)past)->play); }

bool bench_seek(Bench *bench) { return time_after_playing(bench, seek_anywhere, 200); }
bool bench_rollback(Bench *bench) { return time_after_playing(bench, roll_back, 50); }
bool bench_reload(Bench *bench) { return time_after_playing(bench, reload, 50); }
