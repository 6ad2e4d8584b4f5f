#include "game/culprit/journal.h"

#include "game/culprit/search.h"
#include "game/internal.h"

enum { LARGEST_SNAPSHOT = 4 << 20, MOST_TICKS = 600 }; /* Beyond these a search would be too slow to wait for. */

void journal_note_start(Journal *journal, Start start) {
    journal->kind = JOURNAL_FROM_START;
    profiles_free(&journal->profiles);
    journal->profiles = profiles_copy(start.profiles);
    journal->start = start;
    journal->start.profiles = &journal->profiles;
    journal->inputs.count = 0;
}

void journal_note_snapshot(Journal *journal, Reader snapshot, RestoreManner manner) {
    journal->kind = snapshot.left <= LARGEST_SNAPSHOT ? JOURNAL_FROM_SNAPSHOT : JOURNAL_UNUSABLE;
    journal->manner = manner;
    journal->snapshot.count = journal->inputs.count = 0;
    if (journal->kind == JOURNAL_FROM_SNAPSHOT) bytes_put(&journal->snapshot, snapshot.next, snapshot.left);
}

void journal_note_tick(Journal *journal, const Input *input) {
    if (journal->inputs.count >= MOST_TICKS) journal->kind = JOURNAL_UNUSABLE;
    if (journal->kind != JOURNAL_UNUSABLE) ARRAY_PUSH(journal->inputs, *input);
}

void journal_free(Journal *journal) {
    ARRAY_FREE(journal->snapshot);
    ARRAY_FREE(journal->inputs);
    profiles_free(&journal->profiles);
}

typedef struct {
    const Journal *journal;
    Game *game; /* A copy to try things in. */
    const char *problem;
    const Input *input; /* Of the tick that did it; NULL if it was the journal's beginning. */
    Bytes sound, scratch;
} Inquest;

static bool play_beginning(const Inquest *inquest, VmFailure *failure) {
    const Journal *journal = inquest->journal;
    if (journal->kind == JOURNAL_FROM_START) return game_start(inquest->game, journal->start, NULL, failure);
    return game_restore(inquest->game, reader_over(&journal->snapshot), journal->manner, NULL, failure);
}

/* Leaves the snapshot in `scratch` if one can be taken. */
static bool is_spoiled(Inquest *inquest, bool *is_sound) {
    VmFailure failure;
    *is_sound = game_snapshot_quietly(inquest->game, &inquest->scratch, &(uint64_t){0}, &failure);
    return !*is_sound && text_equal(error_parts(failure.error.text).cause, inquest->problem);
}

static bool find_tick(Inquest *inquest) {
    VmFailure ignored;
    if (!play_beginning(inquest, &ignored)) return false;
    bool is_sound;
    for (size_t played = 0; !is_spoiled(inquest, &is_sound); played++) {
        if (!is_sound || played == inquest->journal->inputs.count) return false;
        inquest->sound.count = 0;
        bytes_put(&inquest->sound, inquest->scratch.items, inquest->scratch.count);
        inquest->input = &inquest->journal->inputs.items[played];
        if (!game_tick(inquest->game, inquest->input, NULL, &ignored)) return false;
    }
    return true;
}

static TrialResult try_until(void *context, uint64_t instructions, VmFailure *stop) {
    Inquest *inquest = context;
    Game *game = inquest->game;
    if (inquest->input) game_restore(game, reader_over(&inquest->sound), RESTORE_PLAINLY, NULL, stop);
    game_stop_after(game, instructions, inquest->problem);
    bool finished = inquest->input ? game_tick(game, inquest->input, NULL, stop) : play_beginning(inquest, stop);
    game_stop_after(game, NEVER_STOP, NULL);
    return is_spoiled(inquest, &(bool){0}) ? TRIAL_HARMED : finished ? TRIAL_FINISHED : TRIAL_STOPPED;
}

static Game *load_copy(const Game *game) {
    static const GameHost SILENT;
    Overrides overrides = {0};
    ARRAY_EACH (tunable, game->code.tunables) {
        char value[32], from_files[32];
        if (tunable->overridden)
            overrides_set(&overrides, tunable->name, tunable_text(tunable, tunable->value, value),
                          tunable_text(tunable, tunable->from_files, from_files));
    }
    Game *copy = game_load(game->code.set, &overrides, &SILENT, NULL, &(VmFailure){0});
    overrides_free(&overrides);
    return copy;
}

void journal_blame(const Game *game, VmFailure *failure) {
    if (game->journal.kind == JOURNAL_UNUSABLE) return;
    Inquest inquest = {&game->journal, load_copy(game), .problem = error_parts(failure->error.text).cause};
    VmFailure found;
    if (inquest.game && find_tick(&inquest) && find_harmful_line(try_until, &inquest, &found)) *failure = found;
    game_destroy(inquest.game);
    ARRAY_FREE(inquest.sound);
    ARRAY_FREE(inquest.scratch);
}
