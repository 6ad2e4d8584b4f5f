/* Changing a game between ticks: reloads and sliders, made now or played again from the timeline. */
#include "os/host.h"
#include "play/internal.h"

void play_branch(Play *play, bool wholly) {
    play->status.practice |= play->status.replay;
    play->status.replay = play->status.diverged = false;
    timeline_branch(&play->timeline, play_moment(play), wholly);
}

void play_record(Play *play, Change change) {
    play_branch(play, false);
    change.tick = play->status.tick;
    timeline_insert_change(&play->timeline, play->applied++, change);
    play->status.practice = true;
    play_remember(play);
}

static bool pour_in(Play *play, Game *game, const Bytes *snapshot, RestoreManner manner, VmFailure *failure) {
    return game_restore(game, reader_over(snapshot), manner, &play->cues, failure);
}

static bool swap_vm(Play *play, Edition *edition, RestoreManner manner, const Audience *audience, VmFailure *failure) {
    if (!play_take_snapshot(play, play->game, failure)) return false;
    Bytes before = play_take_last_snapshot(play);
    Game *game = play_load_edition(play, edition, failure);
    bool ok = game && pour_in(play, game, &before, manner, failure) && play_take_snapshot(play, game, failure);
    if (play_perform(play, audience, ok)) play_adopt(play, game, edition);
    else game_destroy(game);
    ARRAY_FREE(before);
    return ok;
}

static bool needs_load(const Play *play, const Edition *edition) {
    if (edition->set != play->edition->set) return true;
    bool overridden;
    ARRAY_EACH (tunable, play->game->code.tunables)
        if (tunable->read_while_loading &&
            tunable_value_under(tunable, &edition->overrides, &overridden) != tunable->value)
            return true;
    return false;
}

bool play_tune_to(Play *play, Game *game, const Edition *edition, const Audience *audience, VmFailure *failure) {
    for (int i = 0; i < (int)game->code.tunables.count; i++) {
        const Tunable *tunable = &game->code.tunables.items[i];
        bool overridden;
        double value = tunable_value_under(tunable, &edition->overrides, &overridden);
        if ((value != tunable->value || overridden != tunable->overridden) &&
            !play_perform(play, audience, game_tune(game, i, value, overridden, &play->cues, failure)))
            return false;
    }
    return true;
}

static bool apply_edition(Play *play, Change *change, const Audience *audience, VmFailure *failure) {
    change->loaded = needs_load(play, change->edition);
    RestoreManner manner = change->copies_constants ? RESTORE_RELOADING_COPIES : RESTORE_RELOADING;
    if (change->loaded) return swap_vm(play, change->edition, manner, audience, failure);
    if (!play_tune_to(play, play->game, change->edition, audience, failure) ||
        !play_take_snapshot(play, play->game, failure))
        return false;
    edition_replace(&play->edition, change->edition);
    return true;
}

void play_undo_failed_change(Play *play) {
    if (play->setup.live) play_recover(play, play->status.tick, &(VmFailure){0});
}

bool play_change_edition(Play *play, Edition *edition, VmFailure *failure) {
    Change change = {.edition = edition};
    if (!apply_edition(play, &change, &play->audience, failure)) {
        if (!change.loaded) play_undo_failed_change(play);
        return false;
    }
    edition_retain(edition);
    play_record(play, change);
    edition_replace(&play->wanted, edition);
    return true;
}

static bool apply(Play *play, Change *change, const Audience *audience, VmFailure *failure) {
    if (!change->edition) return play_recorded_line(play, change, audience, failure);
    if (!apply_edition(play, change, audience, failure)) return false;
    if (play->status.replay) edition_replace(&play->wanted, play->edition);
    return true;
}

bool play_apply_recorded(Play *play, const Audience *audience, VmFailure *failure) {
    while (play->applied < play->timeline.changes.count) {
        Change *change = &play->timeline.changes.items[play->applied];
        if (change->tick > play->status.tick) break;
        if (!apply(play, change, audience, failure)) return false;
        play->applied++;
        play_remember(play);
    }
    return true;
}

static TextList running_ids(const Play *play) {
    TextList ids = {0};
    ARRAY_EACH (mod, play->wanted->set->mods) ARRAY_PUSH(ids, text_copy((*mod)->manifest.id));
    return ids;
}

typedef struct {
    Bytes snapshot;
    bool other_game;
} Handover;

static bool hand_over(Play *play, Game *game, void *context, VmFailure *failure) {
    Handover *handover = context;
    handover->other_game = !text_equal(mod_set_game(game->code.set)->id, mod_set_game(play->game->code.set)->id);
    if (!handover->other_game) return pour_in(play, game, &handover->snapshot, RESTORE_RELOADING, failure);
    const State *before = &play->game->state;
    return play_start(play, game, (Start){play->status.seed, before->players, .view = before->input.view}, failure);
}

static bool switch_to(Play *play, const TextList *names, const TextList *needed) {
    if (!play_snapshot_or_fail(play) && !(play->setup.live && play_snapshot_or_fail(play))) return false;
    Handover handover = {play_take_last_snapshot(play), false};
    Loaded loaded;
    VmFailure failure;
    bool ok = play_load_mods(play, names, play_overrides(play), needed, hand_over, &handover, &loaded, &failure);
    if (ok) {
        play_accept(play, names, &loaded);
        if (handover.other_game) {
            play_begin_started(play, &loaded, play->status.seed);
        } else {
            play_adopt(play, loaded.game, loaded.edition);
            play_record(play, (Change){.edition = edition_retain(loaded.edition), .loaded = true});
            edition_replace(&play->wanted, loaded.edition);
            play_limit_old_files(play);
        }
        loaded.game = NULL;
        play_lift_failure(play);
        play->status.failed = FAILURE_NONE;
        play->broken_files = false;
    } else if (!play->read_too_soon) {
        play->broken_files = true;
        play->broken_by = failure;
        play_fail_to_load(play, &failure);
    }
    loaded_free(&loaded);
    ARRAY_FREE(handover.snapshot);
    return ok;
}

bool play_reload(Play *play) {
    if (!play->watching) return false;
    double start = clock_seconds();
    TextList needed = play->game ? running_ids(play) : (TextList){0};
    bool ok = play->game ? switch_to(play, &play->names, &needed) : play_new_game(play, &play->unstarted);
    text_list_free(&needed);
    if (!ok) return false;
    play->status.reloads++;
    play->status.reload_seconds = clock_seconds() - start;
    return true;
}

void play_poll(Play *play, double now) {
    if (!play->watching || !watch_poll(play->watch, now)) return;
    play->polling = true;
    play_reload(play);
    play->polling = play->read_too_soon = false;
}

void play_hurry_watch(Play *play) {
    if (play->watching) watch_hurry(play->watch);
}

bool play_set_mods(Play *play, const TextList *mods) {
    if (play->game) return switch_to(play, mods, &(TextList){0});
    NewGame new_game = play->unstarted;
    new_game.mods = mods;
    return play_new_game(play, &new_game);
}

static bool edition_with(const Play *play, const char *name, const char *text, Edition **edition, Error *error) {
    int index = tunable_find(play->game, name, error);
    if (index < 0) return false;
    const Tunable *tunable = &play->game->code.tunables.items[index];
    double value = 0;
    if (text && !tunable_parse(tunable, text, &value, error)) return false;
    char shown[32], from_files[32];
    const Override *old = overrides_find(&play->edition->overrides, name);
    if (text) text = tunable_text(tunable, value, shown);
    if (old && text ? text_equal(old->value, text) : !old && !text) return true;
    *edition = edition_create(play->edition->set, &play->edition->overrides);
    if (text) overrides_set(&(*edition)->overrides, name, text, tunable_text(tunable, tunable->from_files, from_files));
    else overrides_clear(&(*edition)->overrides, name);
    return true;
}

bool play_has_wanted_edition(Play *play, Error *error) {
    if (!play->game) return error_set(error, "no game is running");
    if (play->wanted == play->edition || play_retry(play)) return true;
    return error_set(error, "%s", play->status.failure.error.text);
}

bool play_tune(Play *play, const char *name, const char *value, Error *error) {
    /* The arguments may point into a Game that is about to go. */
    char *own_name = text_copy(name), *own_value = value ? text_copy(value) : NULL;
    Edition *edition = NULL;
    VmFailure failure;
    bool ok = play_has_wanted_edition(play, error) && edition_with(play, own_name, own_value, &edition, error);
    if (edition) {
        ok = play_change_edition(play, edition, &failure);
        if (ok) play_lift_failure(play);
        else *error = failure.error;
    }
    edition_release(edition);
    free(own_name);
    free(own_value);
    return ok;
}
