/* Console lines. One may set a global or change a file's table, which no snapshot holds. To undo that the Lua state is
 * loaded afresh, and the earlier such lines are run again, each on the state that it first met. */
#include "play/internal.h"

static const Audience NO_ONE;

static bool restore(Game *game, const Bytes *snapshot, VmFailure *failure) {
    return game_restore(game, reader_over(snapshot), RESTORE_PLAINLY, NULL, failure);
}

bool play_lines_lie_between(const Play *play, size_t changes) {
    for (size_t i = MIN_OF(changes, play->applied); i < MAX_OF(changes, play->applied); i++)
        if (play->timeline.changes.items[i].before.count) return true;
    return false;
}

/* The first of that many changes whose effects the Lua state still has. */
static size_t first_since_load(const Timeline *timeline, size_t changes) {
    while (changes && !timeline->changes.items[changes - 1].loaded) changes--;
    return changes;
}

static const Edition *edition_after(const Timeline *timeline, size_t changes) {
    while (changes--)
        if (timeline->changes.items[changes].edition) return timeline->changes.items[changes].edition;
    return timeline->keyframes.items[0].edition;
}

/* What `tuned` handlers do on the way is undone by the next restore. */
static bool run_again(Play *play, Game *game, size_t index, VmFailure *failure) {
    const Change *change = &play->timeline.changes.items[index];
    Bytes ignored = {0};
    bool ok = restore(game, &change->before, failure) &&
              play_tune_to(play, game, edition_after(&play->timeline, index), &NO_ONE, failure) &&
              restore(game, &change->before, failure) &&
              game_console(game, mod_set_index(game->code.set, change->mod), change->line, &ignored, NULL, failure);
    ARRAY_FREE(ignored);
    return ok;
}

bool play_load_as_at(Play *play, Edition *edition, size_t changes, const Audience *audience, VmFailure *failure) {
    Game *game = play_load_edition(play, edition, failure);
    bool ok = play_perform(play, audience, game != NULL);
    for (size_t i = first_since_load(&play->timeline, changes); ok && i < changes; i++)
        if (play->timeline.changes.items[i].before.count)
            ok = run_again(play, game, i, failure) && play_tune_to(play, game, edition, &NO_ONE, failure);
    if (ok) {
        play_adopt(play, game, edition);
        return true;
    }
    game_destroy(game);
    return false;
}

static bool undo_line(Play *play, const Bytes *before) {
    VmFailure ignored;
    if (game_is_altered(play->game) && !play_load_as_at(play, play->edition, play->applied, &NO_ONE, &ignored))
        return false;
    return restore(play->game, before, &ignored);
}

/* Leaves a snapshot of the result, or on failure puts everything back. */
static bool run_line(Play *play, Change *change, Bytes *result, const Audience *audience, VmFailure *failure) {
    int mod = mod_set_index(play->game->code.set, change->mod);
    *failure = (VmFailure){0};
    ARRAY_FREE(change->before);
    if (mod < 0) return error_set(&failure->error, "no mod '%s' is loaded", change->mod);
    if (!play_take_snapshot(play, play->game, failure)) return false;
    Bytes before = play_take_last_snapshot(play);
    bool ok = game_console(play->game, mod, change->line, result, &play->cues, failure) &&
              play_take_snapshot(play, play->game, failure);
    play_perform(play, audience, ok);
    if (!ok && !undo_line(play, &before)) failure->exhausted = true;
    if (ok && play->game->altered_by_console) change->before = before;
    else ARRAY_FREE(before);
    return ok;
}

/* Under a retried edition a line may fail where it once worked, and then it does nothing. */
bool play_recorded_line(Play *play, Change *change, const Audience *audience, VmFailure *failure) {
    Bytes ignored = {0};
    bool ok = run_line(play, change, &ignored, audience, failure) || play_take_snapshot(play, play->game, failure);
    ARRAY_FREE(ignored);
    return ok;
}

bool play_console(Play *play, const char *mod, const char *line, Bytes *result) {
    Change change = {.mod = text_copy(mod), .line = text_copy(line)};
    VmFailure failure = {0};
    size_t result_start = result->count;
    bool ok =
        play_has_wanted_edition(play, &failure.error) && run_line(play, &change, result, &play->audience, &failure);
    if (ok) {
        play_record(play, change);
        Overrides sets = overrides_copy(&play->game->console_sets);
        ARRAY_EACH (set, sets) ok = ok && play_tune(play, set->name, set->value, &failure.error);
        overrides_free(&sets);
    } else {
        free(change.mod);
        free(change.line);
        if (failure.exhausted) play_undo_failed_change(play);
    }
    if (ok) return true;
    result->count = result_start;
    bytes_printf(result, "%s", failure.error.text);
    return false;
}
