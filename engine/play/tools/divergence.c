#include "play/tools/divergence.h"

#include "game/culprit/search.h"

enum { STRAIGHT, RESTORED, GAMES };

typedef struct {
    const Divergence *divergence;
    const char *message;
    Game *games[GAMES];
    size_t agreed; /* Ticks after which they were still alike. */
    Bytes snapshot;
    VmFailure ignored;
} Rerun;

static bool load(Rerun *rerun, int which) {
    static const GameHost SILENT;
    Overrides overrides = overrides_copy(rerun->divergence->overrides);
    game_destroy(rerun->games[which]);
    rerun->games[which] = game_load(rerun->divergence->set, &overrides, &SILENT, NULL, &rerun->ignored);
    overrides_free(&overrides);
    return rerun->games[which] != NULL;
}

static uint64_t hash_of(Rerun *rerun, int which) {
    uint64_t hash = 0;
    game_snapshot_quietly(rerun->games[which], &rerun->snapshot, &hash, &rerun->ignored);
    return hash;
}

static bool tick(Rerun *rerun, int which, size_t input, VmFailure *failure) {
    return game_tick(rerun->games[which], &rerun->divergence->inputs->items[input], NULL, failure);
}

/* What makes the straight game differ is in no snapshot, so it has to be played from the start each time. */
static bool play_both_to(Rerun *rerun, size_t ticks) {
    const Divergence *divergence = rerun->divergence;
    bool ok = load(rerun, STRAIGHT) && load(rerun, RESTORED) &&
              game_start(rerun->games[STRAIGHT], (Start){divergence->seed, divergence->players, .view = DEFAULT_VIEW},
                         NULL, &rerun->ignored);
    for (size_t i = 0; ok && i < divergence->restored_at; i++) ok = tick(rerun, STRAIGHT, i, &rerun->ignored);
    ok = ok && hash_of(rerun, STRAIGHT) &&
         game_restore(rerun->games[RESTORED], reader_over(&rerun->snapshot), RESTORE_PLAINLY, NULL, &rerun->ignored);
    for (size_t i = divergence->restored_at; ok && i < ticks; i++)
        ok = tick(rerun, STRAIGHT, i, &rerun->ignored) && tick(rerun, RESTORED, i, &rerun->ignored);
    return ok;
}

static bool find_tick(Rerun *rerun) {
    const Divergence *divergence = rerun->divergence;
    if (!play_both_to(rerun, divergence->restored_at)) return false;
    for (rerun->agreed = divergence->restored_at; rerun->agreed < divergence->inputs->count; rerun->agreed++) {
        for (int which = 0; which < GAMES; which++) tick(rerun, which, rerun->agreed, &rerun->ignored);
        if (hash_of(rerun, STRAIGHT) != hash_of(rerun, RESTORED)) return true;
    }
    return false;
}

/* They have parted if they hold different state, or stop at different lines. */
static TrialResult try_until(void *context, uint64_t instructions, VmFailure *stop) {
    Rerun *rerun = context;
    if (!play_both_to(rerun, rerun->agreed)) return TRIAL_FINISHED;
    VmFailure stops[GAMES] = {0};
    bool finished = true;
    for (int which = 0; which < GAMES; which++) {
        game_stop_after(rerun->games[which], instructions, rerun->message);
        finished &= tick(rerun, which, rerun->agreed, &stops[which]);
        game_stop_after(rerun->games[which], NEVER_STOP, NULL);
    }
    *stop = stops[STRAIGHT];
    bool alike = text_equal(stop->error.text, stops[RESTORED].error.text) &&
                 hash_of(rerun, STRAIGHT) == hash_of(rerun, RESTORED);
    return !alike ? TRIAL_HARMED : finished ? TRIAL_FINISHED : TRIAL_STOPPED;
}

bool divergence_find(const Divergence *divergence, const char *message, Error *found) {
    Rerun rerun = {.divergence = divergence, .message = message};
    VmFailure stop;
    bool ok = find_tick(&rerun) && find_harmful_line(try_until, &rerun, &stop);
    if (ok) *found = stop.error;
    for (int which = 0; which < GAMES; which++) game_destroy(rerun.games[which]);
    ARRAY_FREE(rerun.snapshot);
    return ok;
}
