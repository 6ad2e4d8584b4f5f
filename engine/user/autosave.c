/* When the game in progress and its replay are written. */
#include "user/session.h"

#include "user/profile_file.h"

/* Seconds of play that are not on the disk. A batch goes with the last snapshot that history takes before the first,
 * or else at the second with one of its own. What is left of ten seconds is for the disk. */
#define USUAL_WAIT 5.5
#define LONGEST_WAIT 6.0
enum { REVISION_NONE, REVISION_ENDED };

static bool is_over(Session *session) { return game_outcome(play_game(session->play))->over; }
static bool has_own_game(Session *session) { return session->mode == MODE_GAME && play_game(session->play); }

/* The world goes on after the end, but that need not be kept. */
static uint64_t revision(Session *session) { return is_over(session) ? REVISION_ENDED : play_revision(session->play); }

static bool is_worth_keeping(Session *session) {
    return !session->launch.autopilot && play_status(session->play)->tick > 0 &&
           (!is_over(session) || session->keeping.concluded);
}

static void start_batch(Session *session, bool leaving) {
    Keeping *keeping = &session->keeping;
    Batch *batch = &session->batch;
    const char *record = session->launch.record;
    *batch = (Batch){.own = keeping->own, .superseded = leaving && !keeping->continued ? session->abandoned : 0};
    if (record && (leaving || path_kind(record) != PATH_OTHER)) batch->record = record; /* A pipe takes only one. */
    if (is_worth_keeping(session) && (!is_over(session) || keeping->revision != REVISION_ENDED)) {
        batch->save_path = session_kept_path(session, KEPT_SAVE);
        batch->last_path = session_kept_path(session, KEPT_LAST);
    }
    if (keeping->wants_best) batch->best_path = session_kept_path(session, KEPT_BEST);
    if (batch->save_path && !is_over(session)) batch->save = save_draft_create(session->play);
    if (batch->record || batch->last_path || batch->best_path) batch->replay = replay_draft_create(session->play);
    keeping->revision = revision(session);
    keeping->unsaved_seconds = 0;
    keeping->urgent = false;
    if (batch->replay) session->errand = errand_start(batch_write, batch);
}

static bool finish_batch(Session *session, Error *error) {
    if (!session->errand) return true;
    errand_finish(session->errand);
    session->errand = NULL;
    Batch *batch = &session->batch;
    bool ok = !batch->failed;
    *error = batch->error;
    session->keeping.own = batch->own;
    if (!ok) session->keeping.revision = REVISION_NONE;
    if (ok && batch->best_path) session->keeping.wants_best = false;
    if (batch->record) {
        session->recorded = true;
        session->record_failed = batch->record_failed;
    }
    if (batch->news) user_notice(session->user, batch->news);
    batch_free(batch);
    return ok;
}

void session_settle(Session *session) {
    if (!session->errand) return;
    Error error;
    bool failed = !finish_batch(session, &error);
    if (failed && !session->failing) {
        error_set(&error, "%s. Rubble will keep trying to save this game.", error.text);
        user_notice(session->user, error.text);
    }
    if (!failed && session->failing) user_tell(session->user, "saving_again", "");
    session->failing = failed;
}

void session_keep_up(Session *session, double seconds) {
    Keeping *keeping = &session->keeping;
    keeping->put_away = false;
    if (session->errand && errand_is_done(session->errand)) session_settle(session);
    if (!has_own_game(session) || (revision(session) == keeping->revision && !keeping->urgent)) return;
    keeping->unsaved_seconds += seconds;
    double to_next_snapshot = (double)play_status(session->play)->snapshot_ticks * TICK_SECONDS;
    double wait = play_is_at_keyframe(session->play) ? USUAL_WAIT - to_next_snapshot : LONGEST_WAIT;
    if (!session->errand && (keeping->urgent || keeping->unsaved_seconds >= wait)) start_batch(session, false);
}

static bool keep_profiles(Session *session, Error *error) {
    if (!has_own_game(session) || session->launch.autopilot || play_status(session->play)->tick == 0) return true;
    return profile_file_keep(&session->user->profiles, session->play, error);
}

void session_keep_profiles(Session *session) {
    Error error;
    if (!keep_profiles(session, &error)) user_notice(session->user, error.text);
}

bool session_put_away(Session *session, Error *error) {
    session_settle(session);
    Keeping *keeping = &session->keeping;
    if (!has_own_game(session) || (keeping->put_away && revision(session) == keeping->revision)) return true;
    Error profiles_error;
    bool profiles_kept = keep_profiles(session, &profiles_error); /* First, since the save says what has been kept. */
    start_batch(session, true);
    session->failing = !finish_batch(session, error);
    if (!session->failing && !profiles_kept) *error = profiles_error;
    keeping->put_away = profiles_kept && !session->failing;
    return keeping->put_away;
}

void session_note_tick(Session *session) {
    Keeping *keeping = &session->keeping;
    const PlayStatus *status = play_status(session->play);
    bool over = is_over(session);
    if (session->race.on) ghost_note_tick(session->race.ghost, session->own);
    keeping->concluded &= over;
    keeping->wants_best &= over;
    if (session->mode != MODE_GAME || !over || keeping->concluded || status->looping ||
        status->tick < status->last_tick)
        return;
    keeping->concluded = keeping->urgent = true;
    keeping->revision = REVISION_NONE;
    session_keep_profiles(session);
}

void session_keep_as_best(Session *session) { session->keeping.wants_best = session->keeping.urgent = true; }

void session_begin_keeping(Session *session) {
    session_settle(session);
    const Keeping *before = &session->keeping;
    if (before->own.save && !before->continued) session->abandoned = before->own.save;
    session->keeping = (Keeping){0};
}

void session_adopt_save(Session *session, FileMark save) {
    race_resume(session, save);
    if (session->abandoned == save) session->abandoned = 0;
    session->keeping = (Keeping){.own.save = save, .continued = true, .revision = revision(session)};
}
