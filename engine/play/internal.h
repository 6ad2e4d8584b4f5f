/* What the files behind play.h share. */
#pragma once

#include "game/declare/declare.h"
#include "mods/watch.h"
#include "play/assets.h"
#include "play/play.h"
#include "play/timeline.h"

struct Play {
    PlaySetup setup;
    GameHost host;
    Audience audience; /* It owns the stage. */
    Cues cues;         /* Empty between calls. */
    PlayStatus status;
    Game *game;
    Edition *edition; /* The one that `game` runs. */
    Edition *wanted;  /* Today's. They differ only in the past. */
    Timeline timeline;
    size_t applied; /* How many of the timeline's changes lie behind. */
    Assets assets;
    size_t assets_noted;                      /* How many of the Game's. It may read more in play. */
    Profiles kept_profiles, offered_profiles; /* The second were given to the game that was last started. */
    size_t old_files_limit;                   /* OLD_FILES_MAX_BYTES, except in tests. */

    TextList names;
    Watch *watch;
    bool watching;               /* False while the mods are those that a replay carried. */
    bool polling, read_too_soon; /* In play_poll; and a file was saved again while it was being read. */
    NewGame unstarted;           /* While there is no game: the one to start once its mods load. */
    TextList unstarted_settings;

    bool broken_files; /* The files do not load, for the reason below. It outlasts a failure in play. */
    VmFailure broken_by;

    Bytes snapshot; /* The latest taken. */
    uint64_t snapshot_hash;
    bool careful;     /* Snapshot after every tick, to find the one that spoiled the state. */
    bool draw_failed; /* No script draws until the failure is lifted. */
    bool audit_draw;  /* `snapshot_hash` is current, and the next frame is checked against it. */
};

static inline Moment play_moment(const Play *play) { return (Moment){play->status.tick, play->applied}; }

/* play.c */
void play_warn(Play *play, const char *message);
void play_adopt(Play *play, Game *game, Edition *edition); /* Takes the Game, in place of the one before. */
void play_note_assets(Play *play);
bool play_take_snapshot(Play *play, Game *game, VmFailure *failure);
Bytes play_take_last_snapshot(Play *play); /* The caller frees it. */
bool play_snapshot_or_fail(Play *play);    /* Of now; or fails the game, going back to a state that can be saved. */
void play_remember(Play *play);            /* Keeps the snapshot just taken. */
/* Performs the cues of a call into a game, while that game lasts. Returns `ok`, the call's result. */
bool play_perform(Play *play, const Audience *audience, bool ok);
/* The tape's input is used where there is one. */
bool play_step(Play *play, const Input *input, const Audience *audience, VmFailure *failure);
void play_fail(Play *play, const VmFailure *failure, uint64_t last_good_tick);
void play_fail_to_load(Play *play, const VmFailure *failure);
void play_lift_failure(Play *play);

/* loading.c */
typedef struct {
    Game *game;
    Edition *edition;
    ModSet *resolved; /* With the mods that failed to load still in it. */
    ARRAY(ModProblem) problems;
} Loaded;
/* Makes a loaded Game ready to play: starts it, or pours a snapshot in. */
typedef bool (*Prepare)(Play *play, Game *game, void *context, VmFailure *failure);
/* A live play leaves out mods that fail, except those in `needed`. Release the result with loaded_free, even on
 * failure. */
bool play_load_mods(Play *play, const TextList *names, const Overrides *overrides, const TextList *needed,
                    Prepare prepare, void *context, Loaded *loaded, VmFailure *failure);
void play_accept(Play *play, const TextList *names, Loaded *loaded); /* Its names, problems and places to watch. */
void play_watch_unloaded(Play *play, const TextList *names, const Loaded *loaded);
void loaded_free(Loaded *loaded);
Game *play_load_edition(Play *play, const Edition *edition, VmFailure *failure);
void problems_clear(Play *play);

/* begin.c */
void play_clear_effects(Play *play);
bool play_start(Play *play, Game *game, Start start, VmFailure *failure);
void play_begin_started(Play *play, Loaded *loaded, uint64_t seed);       /* play_begin, after play_start. */
void play_begin(Play *play, Game *game, Edition *edition, uint64_t seed); /* From the snapshot just taken. */
bool overrides_add_settings(Overrides *overrides, const TextList *settings, Error *error);

/* changes.c */
bool play_apply_recorded(Play *play, const Audience *audience, VmFailure *failure); /* The changes that are due now. */
bool play_change_edition(Play *play, Edition *edition, VmFailure *failure);         /* And records the change. */
void play_branch(Play *play, bool wholly);
void play_record(Play *play, Change change); /* With a snapshot of its result just taken. */
void play_undo_failed_change(Play *play);
bool play_has_wanted_edition(Play *play, Error *error); /* Retries, if this is the past. */
/* Moves a game's sliders to where the edition has them. */
bool play_tune_to(Play *play, Game *game, const Edition *edition, const Audience *audience, VmFailure *failure);

/* console.c */
bool play_recorded_line(Play *play, Change *change, const Audience *audience, VmFailure *failure);
bool play_lines_lie_between(const Play *play, size_t changes); /* Now and then; those that left more than state. */
/* Adopts a fresh Game, with what console lines had left in it after that many changes. It awaits a snapshot. */
bool play_load_as_at(Play *play, Edition *edition, size_t changes, const Audience *audience, VmFailure *failure);

/* old_files.c */
void play_limit_old_files(Play *play); /* Just after a change of files has been recorded. */

/* seek.c */
bool play_begin_lap(Play *play);
void play_recover(Play *play, uint64_t tick, VmFailure *failure); /* To that tick, or the latest before that plays. */
