/* Ticking and drawing, and what happens when either fails. */
#include "os/host.h"
#include "play/internal.h"

#define DRAW_CHANGED_STATE "state was changed in 'draw', which breaks rewinds and replays"

enum { DRIFT_EFFORT = 32, SNAPSHOTS_TO_AN_AUDIT = 20 };

Play *play_create(const PlaySetup *setup) {
    Play *play = NEW(Play);
    play->setup = *setup;
    play->setup.record |= setup->live;
    play->host = (GameHost){.context = setup->context, .warn = setup->warn};
    play->audience = (Audience){setup->seen ? stage_create() : NULL, .notices = &play->notices, .print = setup->print,
                                .context = setup->context};
    play->watch = watch_create();
    play->status.snapshot_ticks = KEYFRAME_TICKS;
    play->old_files_limit = OLD_FILES_MAX_BYTES;
    return play;
}

void play_destroy(Play *play) {
    if (!play) return;
    game_destroy(play->game);
    stage_destroy(play->audience.stage);
    ARRAY_FREE(play->notices);
    cues_free(&play->cues);
    edition_release(play->edition);
    edition_release(play->wanted);
    timeline_free(&play->timeline);
    watch_destroy(play->watch);
    problems_clear(play);
    text_list_free(&play->names);
    text_list_free(&play->unstarted_settings);
    ARRAY_FREE(play->assets);
    profiles_free(&play->kept_profiles);
    profiles_free(&play->offered_profiles);
    ARRAY_FREE(play->snapshot);
    free(play);
}

const PlayStatus *play_status(Play *play) {
    play->status.last_tick = MAX_OF(play->timeline.tape.last_tick, play->status.tick);
    play->status.history_bytes = play->timeline.bytes;
    return &play->status;
}

void play_set_speakers(Play *play, Speakers *speakers) { play->audience.speakers = speakers; }
void play_see_from(Play *play, uint64_t tick) { play->audience.seen_from = tick; }
void play_time_into(Play *play, TimeSpent *spent) { play->host.spent = spent; }
void play_keep_to_recording(Play *play, bool recorded_only) { play->status.recorded_only = recorded_only; }
Game *play_game(Play *play) { return play->game; }
const VmFailure *play_broken_files(const Play *play) { return play->broken_files ? &play->broken_by : NULL; }
Profiles *play_kept_profiles(Play *play) { return &play->kept_profiles; }
const TextList *play_mod_names(const Play *play) { return &play->names; }

const Overrides *play_overrides(const Play *play) {
    static const Overrides NONE = {0};
    return play->wanted ? &play->wanted->overrides : &NONE;
}

void play_warn(Play *play, const char *message) {
    if (play->setup.warn) play->setup.warn(play->setup.context, message);
}

void play_note_assets(Play *play) {
    if (!play->game || play->assets_noted == play->game->code.assets.count) return;
    play->assets_noted = play->game->code.assets.count;
    assets_add(&play->assets, play->game);
}

void play_adopt(Play *play, Game *game, Edition *edition) {
    game_destroy(play->game);
    play->game = game;
    play->status.loads++;
    play_end_slow_motion(play);
    edition_replace(&play->edition, edition);
    play->assets_noted = 0;
    play_note_assets(play);
}

bool play_take_snapshot(Play *play, Game *game, VmFailure *failure) {
    double start = clock_seconds();
    play->audit_draw = false;
    bool ok = game_snapshot(game, &play->snapshot, &play->snapshot_hash, failure);
    if (ok) play->status.snapshot_ticks = ticks_between_snapshots(play->snapshot.count);
    if (play->host.spent) play->host.spent->history += clock_seconds() - start;
    return ok;
}

Bytes play_take_last_snapshot(Play *play) {
    Bytes taken = play->snapshot;
    play->snapshot = (Bytes){0};
    return taken;
}

bool play_snapshot_or_fail(Play *play) {
    VmFailure failure;
    if (!play->game) return false;
    if (play_take_snapshot(play, play->game, &failure)) return true;
    play_fail(play, &failure, play->status.tick);
    return false;
}

void play_remember(Play *play) {
    if (!play->setup.record) return;
    double start = clock_seconds();
    Timeline *timeline = &play->timeline;
    PlayStatus *status = &play->status;
    const Checkpoint *recorded = timeline_checkpoint(timeline, play_moment(play));
    if (recorded && recorded->hash != play->snapshot_hash && status->replay && !status->diverged) {
        status->diverged = true;
        status->diverged_tick = status->tick;
    }
    timeline_add_checkpoint(timeline, (Checkpoint){play_moment(play), play->snapshot_hash});
    bool forgets =
        play->setup.live && !status->replay && !play->game->state.outcome.over; /* An end can always be undone. */
    if (forgets && status->tick > status->first_tick + HISTORY_TICKS) {
        status->first_tick = status->tick - HISTORY_TICKS;
        timeline_forget_before(timeline, status->first_tick);
    }
    if (play->setup.live || !timeline->keyframes.count)
        timeline_add_keyframe(timeline, play_moment(play), play->edition, play->snapshot.items, play->snapshot.count);
    if (play->host.spent) play->host.spent->history += clock_seconds() - start;
}

bool play_perform(Play *play, const Audience *audience, bool ok) {
    double start = play->host.spent ? clock_seconds() : 0;
    cues_perform(&play->cues, audience);
    play_note_assets(play);
    if (play->host.spent) play->host.spent->effects += clock_seconds() - start;
    return ok;
}

bool play_step(Play *play, const Input *input, const Audience *audience, VmFailure *failure) {
    Tape *tape = &play->timeline.tape;
    uint64_t tick = play->status.tick + 1;
    Input recorded;
    if (tick <= tape->last_tick) {
        tape_read(tape, play->game, tick, &recorded);
        input = &recorded;
    } else if (play->setup.record) {
        tape_append(tape, play->game, input);
    }
    play->status.practice |= input->autopilot;
    play->audit_draw = false;
    if (!play_perform(play, audience, game_tick(play->game, input, &play->cues, failure))) return false;

    Moment next = {tick, play->applied};
    uint64_t interval = play->status.snapshot_ticks;
    bool due = tick % interval == 0 || (play->status.replay && timeline_checkpoint(&play->timeline, next));
    if ((due || play->careful) && !play_take_snapshot(play, play->game, failure)) return false;
    play->status.tick = tick;
    if (due) play_remember(play);
    play->audit_draw = tick % (SNAPSHOTS_TO_AN_AUDIT * interval) == interval;
    return play_apply_recorded(play, audience, failure);
}

void play_fail(Play *play, const VmFailure *failure, uint64_t last_good_tick) {
    PlayStatus *status = &play->status;
    status->failure = *failure;
    if (play->setup.live) play_recover(play, last_good_tick, &status->failure);
    status->failed = FAILURE_PLAY;
    play_warn(play, status->failure.error.text);
}

void play_fail_to_load(Play *play, const VmFailure *failure) {
    play->status.failure = *failure;
    if (play->status.failed != FAILURE_PLAY) play->status.failed = FAILURE_LOAD;
    play_warn(play, failure->error.text);
}

void play_lift_failure(Play *play) {
    play->draw_failed = false;
    if (play->status.failed != FAILURE_PLAY) return;
    play->status.failed = play->broken_files ? FAILURE_LOAD : FAILURE_NONE;
    if (play->broken_files) play->status.failure = play->broken_by;
}

bool play_tick(Play *play, const Input *input) {
    PlayStatus *status = &play->status;
    if (!play->game || status->failed == FAILURE_PLAY) return false;
    if (status->looping && status->tick >= status->loop_end && !play_begin_lap(play)) return false;
    if ((status->replay || status->recorded_only) && status->tick >= play->timeline.tape.last_tick) return false;
    VmFailure failure;
    if (!play_step(play, input, &play->audience, &failure)) {
        play_fail(play, &failure, status->tick);
        return false;
    }
    game_check_drift(play->game, DRIFT_EFFORT);
    return true;
}

double play_seconds_to_show(Play *play, double seconds, double share) {
    return play->audience.stage ? slow_motion_pass(&play->audience.stage->slow_motion, seconds, share) : seconds;
}

void play_end_slow_motion(Play *play) {
    if (play->audience.stage) play->audience.stage->slow_motion = (SlowMotion){0};
}

static void audit_draw(Play *play) {
    uint64_t before = play->snapshot_hash;
    VmFailure failure;
    if (play_take_snapshot(play, play->game, &failure) && play->snapshot_hash == before) return;
    game_warn(play->game, host_is_page() ? DRAW_CHANGED_STATE : DRAW_CHANGED_STATE "; `rubble check` names the line");
}

bool play_draw(Play *play, Drawing drawing) {
    if (!play->game) return false;
    drawing.stage = play->audience.stage;
    drawing.notices = &play->notices;
    drawing.outlines_only = play->draw_failed;
    VmFailure failure;
    if (play_perform(play, &play->audience, game_draw(play->game, drawing, &play->cues, &failure))) {
        if (play->audit_draw) audit_draw(play);
        return !play->draw_failed;
    }
    if (play->status.failed != FAILURE_PLAY) play_fail(play, &failure, play->status.tick);
    play->draw_failed = drawing.outlines_only = true;
    game_draw(play->game, drawing, NULL, &failure);
    return false;
}

void play_finish_checks(Play *play) {
    if (play->game) game_check_drift(play->game, 0);
}

bool play_hash(Play *play, uint64_t *hash) {
    if (!play_snapshot_or_fail(play)) return false;
    *hash = play->snapshot_hash;
    play->audit_draw = true;
    return true;
}
