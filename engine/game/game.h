/* One Lua state with a set of mods loaded into it, and the world that they play in. Only game/ and play/ see inside.
 *
 * Each call that runs the mods' code appends what they want seen, heard or printed to `cues`, even if it then fails.
 * NULL drops them. */
#pragma once

#include "game/declare/declarations.h"
#include "game/profiles.h"
#include "mods/mod_set.h"
#include "stage/cues.h"

#define LAST_TICK (UINT64_C(1) << 52) /* Only a damaged file counts this far. */

typedef struct Game Game;

/* Seconds, which the engine only adds to. */
typedef struct {
    double movement, collision, effects, history;
    double mods[MOD_SET_MAX]; /* In each one's handlers, by its index in the set. */
} TimeSpent;

/* Lent for as long as the Game lasts. Any of it may be NULL. */
typedef struct {
    void *context;
    void (*warn)(void *context, const char *message);
    void (*load_more)(lua_State *L, void *context); /* Runs after the last mod, while it is still time to declare. */
    TimeSpent *spent;
    void (*warn_of_holes)(void *context, const char *message); /* As in VmHost. */
} GameHost;

typedef struct {
    bool over;
    int score_count;
    double scores[MAX_PLAYERS];
    char summary[128], title[64];
    int winner; /* From 1; 0 for none. */
    bool unranked;
} Outcome;

typedef struct {
    uint64_t seed;
    int players; /* Brought within what the game allows. */
    Vec2 view;
    const Profiles *profiles; /* May be NULL. */
} Start;

typedef struct {
    DrawList *list;
    double fraction;    /* How far from the last tick but one to the last. */
    bool outlines_only; /* No Lua runs. */
    Stage *stage;       /* This and `key_name` may be NULL. */
    const char *(*key_name)(void *context, int action, int player); /* Players count from 0. */
    void *context;
} Drawing;

/* Runs every mod's init.lua in a new state. NULL on failure. Overrides that have lapsed are taken out of the list; a
 * new one that names no tunable or is out of range is a failure with no mod. The Game retains `set`. It empties `cues`
 * first. */
Game *game_load(ModSet *set, Overrides *overrides, const GameHost *host, Cues *cues, VmFailure *failure);
/* The same mods and host in a new state, without repeating their warnings. */
Game *game_load_again(const Game *game, Overrides *overrides, Cues *cues, VmFailure *failure);
void game_destroy(Game *game); /* Accepts NULL. */

/* After any of these fails, the state is partly changed: restore a snapshot, or drop the Game. */
bool game_start(Game *game, Start start, Cues *cues, VmFailure *failure);
bool game_tick(Game *game, const Input *input, Cues *cues, VmFailure *failure);
bool game_tune(Game *game, int tunable, double value, bool overridden, Cues *cues, VmFailure *failure);
/* Runs a line in a mod's environment, and appends its values as text to `result`. */
bool game_console(Game *game, int mod, const char *line, Bytes *result, Cues *cues, VmFailure *failure);
bool game_is_altered(Game *game); /* Something that is not state may differ from when it was loaded. */
bool game_draw(Game *game, Drawing drawing, Cues *cues, VmFailure *failure);

/* Replaces the content of `out`. The hash covers state alone. A failure names the line that spoiled the state. */
bool game_snapshot(Game *game, Bytes *out, uint64_t *hash, VmFailure *failure);
bool game_snapshot_quietly(Game *game, Bytes *out, uint64_t *hash, VmFailure *failure); /* It seeks no culprit. */

typedef enum {
    RESTORE_PLAINLY,
    RESTORE_RELOADING,
    RESTORE_RELOADING_COPIES /* A reload in a version 1 replay, which made a copy of each constant in state. */
} RestoreManner;
/* Any bytes are safe. When reloading, or if the snapshot was taken under other code, state is brought up to date and
 * `start` (for new mods), `reloaded` and `tuned` run. */
bool game_restore(Game *game, Reader snapshot, RestoreManner manner, Cues *cues, VmFailure *failure);

/* `base` is the profile as this game last kept it, and `stored` is what is kept now. Each is NULL if there is none.
 * Adds to `own` the mod's profile, and to `merged` what to keep: `stored`, with the changes made since `base`. */
bool game_merge_profile(Game *game, int mod, const char *base, const char *stored, Profiles *own, Profiles *merged,
                        VmFailure *failure);
bool game_has_profile(const Game *game, int mod);

void game_check_drift(Game *game, int effort); /* As drift_check; warnings go to the host. */
void game_check_events(Game *game); /* Warns of handlers for an event that nothing defines, emits or even mentions. */
void game_warn(Game *game, const char *message); /* Once for each distinct message. It adds "warning:". */

/* What may be read from outside, borrowed from the Game. inspect.h looks closer. */
const ModSet *game_mods(const Game *game);
const About *game_about(const Game *game);
const Actions *game_actions(const Game *game);
const Tunables *game_tunables(const Game *game);
const Outcome *game_outcome(const Game *game);
const TextList *game_warnings(const Game *game); /* Those given so far, without the label. */
int game_players(const Game *game);
bool game_is_frozen(const Game *game);
bool game_has_scratch(const Game *game);
bool game_is_in_menu(const Game *game); /* One of its own. */
bool game_is_bot(const Game *game, int player);
Seats game_seats(const Game *game);
MusicWish game_music(const Game *game);
MusicWish game_title_music(const Game *game);                   /* With no track unless game.about names one. */
const Kind *game_kind(const Game *game, const char *name);      /* NULL when unknown. */
int game_find(const Game *game, KindId kind, const char *name); /* By full name; -1 when unknown. */
bool game_has_read(const Game *game, const ModFile *file);      /* Other than as Lua. */
const char *game_source(const Game *game, const char *file, size_t *size); /* Of "mod/path.lua"; NULL when unknown. */
