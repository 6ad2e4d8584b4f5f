/* Moving in time. */
#include "os/host.h"
#include "play/internal.h"

/* Particles are not state, so ticks this near the goal make them again. */
enum { TICKS_WITH_EFFECTS = 90 };

static bool restore_keyframe(Play *play, const Keyframe *keyframe, bool fresh_vm, const Audience *audience,
                             VmFailure *failure) {
    fresh_vm |= keyframe->edition != play->edition || play_lines_lie_between(play, keyframe->at.changes);
    if (fresh_vm && !play_load_as_at(play, keyframe->edition, keyframe->at.changes, audience, failure)) return false;
    play->status.tick = keyframe->at.tick;
    play->applied = keyframe->at.changes;
    play->status.snapshot_ticks = ticks_between_snapshots(keyframe->snapshot.count);
    if (play->status.replay) edition_replace(&play->wanted, play->edition);
    play_clear_effects(play);
    Reader snapshot = reader_over(&keyframe->snapshot);
    bool restored = game_restore(play->game, snapshot, RESTORE_PLAINLY, &play->cues, failure);
    return play_perform(play, audience, restored) && play_apply_recorded(play, audience, failure);
}

/* It may stop short after `deadline`, but never on the way from one keyframe to the next. */
static bool play_go_to(Play *play, uint64_t tick, bool fresh_vm, double deadline, VmFailure *failure) {
    Audience on_the_way = {play->audience.stage, tick + 1 - MIN_OF(tick + 1, TICKS_WITH_EFFECTS), .steady = true,
                           .notices = &play->notices};
    play_end_slow_motion(play);
    const Keyframe *keyframe = timeline_keyframe_for(&play->timeline, tick);
    bool ahead = !fresh_vm && keyframe->at.tick <= play->status.tick && play->status.tick <= tick;
    bool ok = ahead || restore_keyframe(play, keyframe, fresh_vm, &on_the_way, failure);
    for (uint64_t steps = 0; ok && play->status.tick < tick; steps++) {
        if (steps >= play->status.snapshot_ticks && clock_seconds() > deadline) break;
        ok = play_step(play, NULL, &on_the_way, failure);
    }
    play->audit_draw = false;
    return ok;
}

/* A fresh VM, since the old one may be full, or changed in ways that are not state. Each tick is checked on the way:
 * state that cannot be saved is noticed only at a snapshot, some ticks after it went wrong. */
void play_recover(Play *play, uint64_t tick, VmFailure *failure) {
    uint64_t earliest = timeline_keyframe_for(&play->timeline, tick)->at.tick;
    if (failure->outgrown) tick = earliest; /* Any later, and it might not be saved either. */
    VmFailure earlier;
    play->careful = tick - earliest <= LONGEST_KEYFRAME_TICKS;
    while (!play_go_to(play, tick, true, INFINITY, &earlier) && tick > earliest) {
        *failure = earlier;
        tick = MIN_OF(play->status.tick, tick - 1);
        tick = MAX_OF(tick, earliest);
    }
    play->careful = false;
}

bool play_seek(Play *play, uint64_t tick) { return play_seek_for(play, tick, INFINITY); }

bool play_seek_for(Play *play, uint64_t tick, double seconds) {
    const PlayStatus *status = play_status(play);
    if (!play->game || !play->timeline.keyframes.count) return false;
    tick = MAX_OF(MIN_OF(tick, status->last_tick), status->first_tick);
    play->status.practice |= tick != status->tick;
    play_lift_failure(play);
    VmFailure failure;
    if (play_go_to(play, tick, false, clock_seconds() + seconds, &failure)) return true;
    play_fail(play, &failure, status->tick);
    return false;
}

static bool resume_with_wanted_edition(Play *play, bool wholly) {
    if (!play->game) return false;
    play_branch(play, wholly);
    play_lift_failure(play);
    VmFailure failure;
    if (play->wanted == play->edition || play_change_edition(play, play->wanted, &failure)) return true;
    play_fail_to_load(play, &failure);
    return false;
}

bool play_retry(Play *play) { return resume_with_wanted_edition(play, false); }

bool play_take_over(Play *play) {
    play->status.looping = false;
    return resume_with_wanted_edition(play, true);
}

bool play_begin_lap(Play *play) {
    return play_seek(play, play->status.loop_start) && (play->status.replay || play_retry(play));
}

bool play_loop(Play *play, uint64_t start, uint64_t end) {
    PlayStatus *status = &play->status;
    status->loop_start = MAX_OF(start, status->first_tick);
    status->loop_end = MIN_OF(end, play_status(play)->last_tick);
    status->looping = play->game && status->loop_start < status->loop_end;
    return !status->looping || play_begin_lap(play);
}
