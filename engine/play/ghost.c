#include "play/ghost.h"

#include "os/host.h"
#include "play/internal.h"

enum { MOST_TICKS_BEHIND = TICKS_PER_SECOND / 2 }; /* Past this it is hidden until it has caught up. */

/* From this game time on, so many frozen ticks lie behind. */
typedef struct {
    uint64_t time, frozen_ticks;
} Thaw;

struct Ghost {
    Play *play;
    GhostStart start;
    ARRAY(Thaw) thaws; /* In order. The first is where the replay begins. */
    uint64_t goal;     /* The rival's time, or that at which it ended. */
    bool rival_ended;
    double overspent; /* Seconds. */

    Report report, rival_report;
    Standing standing;
    bool report_failed, told;
    unsigned failed_load; /* The rival's, whose report failed. A reload may mend it. */
};

static uint64_t time_of(const Play *play) { return play->game->state.tick - play->game->state.frozen_ticks; }

static void read_sliders(const Play *play, Overrides *sliders) {
    ARRAY_EACH (tunable, play->game->code.tunables) {
        if (!tunable->is_option && !tunable->overridden) continue;
        /* Either mark lets it lapse, should the player's edition have no use for it. */
        char value[32], from_files[32];
        overrides_set(sliders, tunable->name, tunable_text(tunable, tunable->value, value),
                      tunable->is_option ? NULL : tunable_text(tunable, tunable->from_files, from_files));
        ARRAY_LAST(*sliders).remembered = tunable->is_option;
    }
}

static bool read_start(const Play *play, const Profiles *own, GhostStart *start, VmFailure *failure) {
    Game *game = play->game;
    Input first = game->state.input;
    const Tape *tape = &play->timeline.tape;
    if (play->status.tick < tape->last_tick) tape_read(tape, game, play->status.tick + 1, &first);
    *start = (GhostStart){.ids = text_list_copy(&play->names),
                          .seed = play->status.seed,
                          .players = game->state.players,
                          .shapes_field = game->code.field.extent.size.x <= 0,
                          .first_view = game->state.input.view,
                          .view = first.view};
    read_sliders(play, &start->sliders);
    return game_profiles_unlike(game, own, &start->profiles, failure);
}

/* Live, so that it keeps snapshots to rewind to, and stands on a sound state if it fails. */
static Play *create_play(void) { return play_create(&(PlaySetup){.live = true}); }

static Ghost *create(Play *play, bool opened, const Profiles *own, Error *error) {
    Ghost *ghost = NEW(Ghost);
    ghost->play = play;
    VmFailure failure = play->status.failure;
    if (opened && read_start(play, own, &ghost->start, &failure)) {
        ARRAY_PUSH(ghost->thaws, (Thaw){time_of(play), play->game->state.frozen_ticks});
        return ghost;
    }
    *error = failure.error;
    ghost_destroy(ghost);
    return NULL;
}

Ghost *ghost_open(const char *path, const Profiles *own, Error *error) {
    Play *play = create_play();
    return create(play, play_open_replay(play, path), own, error);
}

Ghost *ghost_of_recording(const Play *recorded, const Profiles *own, Error *error) {
    Play *play = create_play();
    return create(play, play_open_recording(play, recorded), own, error);
}

Ghost *ghost_again(const Ghost *ghost, const Profiles *own, Error *error) {
    return ghost_of_recording(ghost->play, own, error);
}

void ghost_destroy(Ghost *ghost) {
    if (!ghost) return;
    play_destroy(ghost->play);
    text_list_free(&ghost->start.ids);
    overrides_free(&ghost->start.sliders);
    profiles_free(&ghost->start.profiles);
    ARRAY_FREE(ghost->thaws);
    ARRAY_FREE(ghost->report.text);
    ARRAY_FREE(ghost->rival_report.text);
    free(ghost);
}

const GhostStart *ghost_start(const Ghost *ghost) { return &ghost->start; }

void ghost_note_tick(Ghost *ghost, Play *rival) {
    bool over = rival->game->state.outcome.over;
    ghost->goal = over && ghost->rival_ended ? MIN_OF(ghost->goal, time_of(rival)) : time_of(rival);
    ghost->rival_ended = over;
}

/* The first tick at a time that it has already reached. */
static uint64_t tick_at(const Ghost *ghost, uint64_t time) {
    const Thaw *thaw = &ARRAY_LAST(ghost->thaws);
    while (thaw > ghost->thaws.items && thaw->time > time) thaw--;
    return MAX_OF(time, thaw->time) + thaw->frozen_ticks;
}

static bool has_gone_wrong(const Play *play) {
    return play->status.failed || (play->status.diverged && play->status.tick >= play->status.diverged_tick);
}

static bool has_ended(const Play *play) {
    return play->game->state.outcome.over || play->status.tick >= play->timeline.tape.last_tick;
}

/* While the rival is in a menu, the ghost may as well get through its own. */
static bool has_ticks_due(const Ghost *ghost, const Play *rival) {
    const Play *play = ghost->play;
    if (has_gone_wrong(play) || has_ended(play)) return false;
    return time_of(play) < ghost->goal || (game_is_frozen(play->game) && rival->game->state.was_frozen);
}

static void step(Ghost *ghost) {
    Play *play = ghost->play;
    play_tick(play, NULL);
    Thaw now = {time_of(play), play->game->state.frozen_ticks}, last = ARRAY_LAST(ghost->thaws);
    if (now.time > last.time && now.frozen_ticks > last.frozen_ticks && !play->game->state.was_frozen)
        ARRAY_PUSH(ghost->thaws, now);
}

static void forget_what_rival_has(Ghost *ghost, const Play *rival) {
    uint64_t now = time_of(rival), reach = rival->status.tick - rival->status.first_tick;
    uint64_t earliest = MIN_OF(now - MIN_OF(now, reach), time_of(ghost->play));
    timeline_forget_before(&ghost->play->timeline, tick_at(ghost, earliest));
}

bool ghost_follow(Ghost *ghost, Play *rival, double seconds) {
    Play *play = ghost->play;
    ghost_note_tick(ghost, rival);
    uint64_t before = play->status.tick;
    double deadline = clock_seconds() + seconds - ghost->overspent;
    if (seconds > ghost->overspent && time_of(play) > MAX_OF(ghost->goal, ghost->thaws.items[0].time))
        play_seek_for(play, tick_at(ghost, ghost->goal), seconds - ghost->overspent);
    while (has_ticks_due(ghost, rival) && clock_seconds() < deadline) step(ghost);
    forget_what_rival_has(ghost, rival);
    ghost->overspent = fmax(clock_seconds() - deadline, 0);
    return play->status.tick != before;
}

static void tell(Ghost *ghost, Play *rival, const char *reason) {
    if (ghost->told) return;
    ghost->told = true;
    char *text = text_format("The ghost is lost: %s", reason);
    play_warn(rival, text);
    free(text);
}

/* An outcome has the last word, since a game may add to its scores as it ends. */
static double score_of(const Game *game, const Report *report) {
    const Outcome *outcome = &game->state.outcome;
    double total = 0;
    for (int seat = 0; seat < outcome->score_count; seat++)
        total += game_is_bot(game, seat) ? 0 : outcome->scores[seat];
    return outcome->score_count ? total : report->score;
}

static bool take_reports(Ghost *ghost, Play *rival, double fraction) {
    if (ghost->report_failed && ghost->failed_load == rival->status.loads) return false;
    ghost->told &= !ghost->report_failed;
    VmFailure failure;
    ghost->report_failed = !game_report(rival->game, rival->game, 1, &ghost->rival_report, &failure) ||
                           !game_report(ghost->play->game, rival->game, fraction, &ghost->report, &failure);
    ghost->failed_load = rival->status.loads;
    if (ghost->report_failed) tell(ghost, rival, failure.error.text);
    return !ghost->report_failed;
}

static GhostState state_of(const Ghost *ghost) {
    const Play *play = ghost->play;
    uint64_t time = time_of(play);
    if (time > ghost->goal) return GHOST_WAITING;
    if (has_gone_wrong(play)) return GHOST_LOST;
    if (has_ended(play)) return GHOST_ENDED;
    return ghost->goal - time > MOST_TICKS_BEHIND ? GHOST_WAITING : GHOST_FLYING;
}

const Standing *ghost_standing(Ghost *ghost, Play *rival, double fraction) {
    const Play *play = ghost->play;
    Standing *standing = &ghost->standing;
    ghost_note_tick(ghost, rival);
    bool in_step = time_of(play) == time_of(rival) && !rival->game->state.was_frozen;
    *standing = (Standing){.state = GHOST_LOST};
    if (!take_reports(ghost, rival, in_step ? fraction : 1)) return standing;
    standing->state = state_of(ghost);
    standing->score = score_of(play->game, &ghost->report);
    standing->lead = score_of(rival->game, &ghost->rival_report) - standing->score;
    if (standing->state == GHOST_FLYING && !ghost->rival_ended) standing->report = bytes_text(&ghost->report.text);
    if (standing->state == GHOST_LOST)
        tell(ghost, rival,
             play->status.failed ? play->status.failure.error.text
                                 : "its replay differs from the game that was recorded");
    return standing;
}
