/* One running game: loading, ticking, reloading, rewinding and replaying. It needs no window.
 *
 * A game is a line of ticks. Behind the present lie snapshots, the inputs between them and every change of edition
 * (files and sliders), so any recent tick can be had again exactly as it was. Failures are reported through the setup's
 * `warn` as they happen, and kept in the status. */
#pragma once

#include "game/game.h"

enum { HISTORY_TICKS = 60 * TICKS_PER_SECOND };

typedef struct Play Play;

typedef struct {
    ModPlaces places;
    void *context;
    void (*print)(void *context, const char *line, size_t size); /* These two may be NULL. */
    void (*warn)(void *context, const char *message);
    bool seen; /* It will be drawn, so particles are made. */
    /* In a window: mods are watched, one that cannot load is left out, history is kept, and a failed tick is undone.
     * Otherwise any problem is a failure. */
    bool live;
    bool record; /* Keep what play_save_replay needs. Implied by `live`. */
    /* What a new game takes from earlier ones. Either may be NULL. The caller frees the profiles. */
    Profiles (*read_profiles)(void *context);
    void (*add_options)(void *context, Overrides *overrides);
} PlaySetup;

typedef struct {
    const TextList *mods;     /* As for mod_set_resolve. */
    const TextList *settings; /* Each "NAME=VALUE". May be NULL. */
    uint64_t seed;
    int players; /* Brought within what the game allows. */
    Vec2 view;
    const Overrides *sliders; /* In place of those of the game before. May be NULL. */
    const Profiles *borrowed; /* In place of the player's own for those mods, and never kept. May be NULL. */
    uint64_t date;            /* Unless 0, the seed of a daily game. */
} NewGame;

typedef enum {
    FAILURE_NONE,
    FAILURE_LOAD, /* Nothing changed: the game in progress, if there is one, goes on under the old edition. */
    FAILURE_PLAY, /* The game stands just before what failed, until a reload, a change or a move in time. */
} FailureKind;

typedef struct {
    FailureKind failed;
    VmFailure failure;
    ARRAY(ModProblem) problems; /* Mods that were asked for and left out. */

    uint64_t tick;
    uint64_t first_tick, last_tick; /* What play_seek can reach. Before last_tick, recorded inputs drive the game. */
    bool recorded_only;             /* It stops at last_tick. */
    bool looping;
    uint64_t loop_start, loop_end;
    bool replay;   /* It came from a replay file, and has not been taken over. It stops at last_tick. */
    bool diverged; /* A replay's hash differed, first at `diverged_tick`. */
    uint64_t diverged_tick;

    uint64_t seed;
    bool practice;         /* It was tuned, rewound, reloaded, flown by the autopilot or changed from the console. */
    unsigned loads;        /* Goes up whenever play_game becomes another object. */
    unsigned reloads;      /* Goes up whenever changed files are applied. */
    double reload_seconds; /* How long the last of those took. */
    size_t history_bytes;
    uint64_t snapshot_ticks; /* How often history takes one at present. */
} PlayStatus;

Play *play_create(const PlaySetup *setup);
void play_destroy(Play *play);
const PlayStatus *play_status(Play *play);
/* NULL until a game has loaded. Borrowed until the next call that changes the play. */
Game *play_game(Play *play);
const VmFailure *play_broken_files(const Play *play); /* Why they do not load as they now stand, or NULL. */
const TextList *play_mod_names(const Play *play);     /* As they were asked for. */
const Overrides *play_overrides(const Play *play);
/* The profiles as this game began with them or last kept them. Whoever keeps them again brings this up to date. */
Profiles *play_kept_profiles(Play *play);

/* Where the cues of play go. Those of ticks played again on the way to another only ever make particles. */
void play_set_speakers(Play *play, Speakers *speakers); /* NULL, as at first, is silence. */
void play_see_from(Play *play, uint64_t tick);          /* Spares making particles that nobody will see. */
void play_time_into(Play *play, TimeSpent *spent);      /* Until it is called with NULL. */

/* Each of these begins another game. On failure the one before, if any, is untouched. A live play that has no game
 * keeps watching, and starts as soon as the files load. Sliders carry over to a new game. */
bool play_new_game(Play *play, const NewGame *new_game);
bool play_load(Play *play, const char *path, const NewGame *new_game); /* Which adds to the saved mods and settings. */
bool play_open_replay(Play *play, const char *path);
bool play_open_recording(Play *play, const Play *other); /* What that one has recorded, as a replay. */

typedef enum { STORED_OTHER, STORED_SAVE, STORED_REPLAY } StoredKind;
StoredKind stored_kind(const char *path); /* By how the file begins. */
bool play_save(Play *play, const char *path, Error *error);
bool play_save_replay(Play *play, const char *path, Error *error); /* From the game's beginning to last_tick. */
bool play_hash(Play *play, uint64_t *hash);

/* False when no tick was played: there is no game, it has failed, or a replay has ended. */
bool play_tick(Play *play, const Input *input);
bool play_draw(Play *play, Drawing drawing); /* It adds the stage. False if there is no game or a script failed. */
void play_finish_checks(Play *play);         /* Gives the warnings that later ticks would have. */

/* How much of the game to show in `seconds` of the clock: less during game.slow_motion, which lasts for `share` of the
 * time that it asked for. A seek or a reload ends it. */
double play_seconds_to_show(Play *play, double seconds, double share);
void play_end_slow_motion(Play *play);

/* Changing the edition. Each is all or nothing, and in the past implies play_retry. */
void play_poll(Play *play, double now); /* Reloads if watched files have changed. Call every frame, paused or not. */
void play_hurry_watch(Play *play);      /* The files are known to be whole, so the next poll need not wait. */
bool play_reload(Play *play);
bool play_set_mods(Play *play, const TextList *mods); /* Another game among them begins a new game. */
bool play_tune(Play *play, const char *name, const char *value, Error *error); /* A NULL value clears the slider. */
void play_make_practice(Play *play);                                           /* For help that no tick can see. */
/* Appends the values, or the error, to `result`. A line that fails changes nothing. */
bool play_console(Play *play, const char *mod, const char *line, Bytes *result);

/* Time. After a seek, ticks replay what happened, under the edition of that time. */
bool play_seek(Play *play, uint64_t tick);
/* Stops on the way after about that long. Call it again to go on. */
bool play_seek_for(Play *play, uint64_t tick, double seconds);
void play_keep_to_recording(Play *play, bool recorded_only);
bool play_retry(Play *play);     /* From here: today's edition, the recorded inputs. It also lifts a FAILURE_PLAY. */
bool play_take_over(Play *play); /* From here: today's edition, and the future is forgotten. */
/* Retries the stretch over and over; a replay shows it as recorded. `end` at or before `start` stops looping. */
bool play_loop(Play *play, uint64_t start, uint64_t end);
