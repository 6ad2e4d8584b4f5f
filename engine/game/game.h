/* One Lua state with a set of mods loaded into it, and the world that they play in. */
#pragma once

#include "game/declare/declarations.h"
#include "mods/mod_set.h"
#include "sim/timers.h"

#define LAST_TICK (UINT64_C(1) << 52) /* Only a damaged file counts this far. */

typedef struct Stage Stage;       /* game/draw/visuals.h: particles, shake and images, which outlive a reload. */
typedef struct Visuals Visuals;   /* game/draw/visuals.h: this load's emitters and images. */
typedef struct Speakers Speakers; /* audio/speakers.h: where sound goes. */
typedef struct Sounds Sounds;     /* game/bind/sounds.h: this load's sounds. */
typedef struct DrawList DrawList;
typedef struct Game Game;
typedef struct Loader Loader;
typedef struct EntityAccess EntityAccess;

/* The world outside, lent by whoever plays. The functions and `speakers` may be NULL. */
typedef struct {
    void *context;
    void (*print)(void *context, const char *line, size_t size);
    void (*warn)(void *context, const char *message);
    const char *(*key_name)(void *context, const Action *action, int player); /* Players count from 0. */
    void (*load_more)(lua_State *L, void *context); /* Runs after the last mod, while it is still time to declare. */
    Stage *stage;
    Speakers *speakers;
    bool quiet;   /* Ticks are being played again: no sound, print, shake or flash. */
    bool unseen;  /* Nothing will be drawn, so effects are checked but not made. */
    bool profile; /* Time each mod's handlers. */
} GameHost;

typedef enum {
    PHASE_LOAD = 1,
    PHASE_PLAY = 2,
    PHASE_AUTOPILOT = 4,
    PHASE_DRAW = 8,
    PHASE_REQUIRE = 16, /* A file first required in play: it may neither declare nor act. */
    PHASE_READ = PHASE_PLAY | PHASE_AUTOPILOT | PHASE_DRAW
} Phase;

typedef struct {
    int environment, game, modules, state, state_defaults, state_places; /* Registry references. */
    const char *state_place; /* Where it first called game.state, or NULL. */
    bool started;
    double seconds; /* Spent in its handlers while profiling; whoever reads it zeroes it. */
} GameMod;

typedef struct {
    bool over;
    int score_count;
    double scores[MAX_PLAYERS];
    char summary[128];
} Outcome;

typedef struct {
    double movement, collision, effects; /* Seconds, added up while profiling; whoever reads them zeroes them. */
} EngineTimes;

struct Game {
    Vm *vm;
    GameHost *host;
    ModSet *set;
    GameMod *mods; /* By index in the set. */
    Phase phase;
    int loading_mod; /* -1 in play. */
    Loader *loader;  /* Only while loading. */

    /* Code. */
    Names strings; /* Owns the text that declarations point to. */
    size_t string_bytes;
    ARRAY(Kind *) kinds;
    ARRAY(Tunable) tunables; /* These three are by index in their kind. */
    ARRAY(Action) actions;
    ARRAY(EntityType) types;
    Names event_names;
    ARRAY(Event) events; /* By index in event_names; the engine's come first. */
    ARRAY(ContactHandler) contacts;
    FieldDef field;
    About about;
    Visuals *visuals;
    Sounds *sounds;
    ARRAY(const ModFile *) assets; /* The files other than Lua that were read. */
    uint64_t fingerprint;          /* Of the Lua files and the assets. */

    Bytes code_memo, tunable_memo; /* What snapshots remember of the above, to tell later what has changed. */

    /* State, with the Lua data in each mod's `state` and each entity's `data`. */
    World *world;
    Bodies *bodies;
    Timers timers;
    Rng random;
    uint64_t tick;
    int players;
    Input input, previous_input;
    Outcome outcome;

    /* Neither. */
    EntityAccess *entities;
    int timer_handles, hit, none; /* Registry references. */
    size_t pending_timers;
    Rng side_random; /* For loading and drawing. */
    double fraction; /* In `draw`: how far from the last tick to this one. */
    int piloted_player;
    bool migrated; /* The last restore came from other code. */
    bool in_console;
    Overrides console_sets; /* What the last console line asked game.set for. */
    Names warnings;         /* Those already given. */
    EngineTimes times;
    int timed_mod; /* Whose handler the clock is running for, or -1. */
    double timed_since;
    int profile_switch; /* A registry reference. */
};

/* Runs every mod's init.lua in a new state. NULL on failure. Overrides that have lapsed are taken out of the list; a
 * new one that names no tunable or is out of range is a failure with no mod. The Game keeps its own reference to `set`.
 */
Game *game_load(ModSet *set, Overrides *overrides, GameHost *host, VmFailure *failure);
void game_destroy(Game *game); /* Accepts NULL. */

/* After any of these fails, the state is partly changed: restore a snapshot, or drop the Game. */
bool game_start(Game *game, uint64_t seed, int players, Vec2 view, VmFailure *failure); /* A new game. */
bool game_tick(Game *game, const Input *input, VmFailure *failure);
bool game_tune(Game *game, int tunable, double value, bool overridden, VmFailure *failure);
/* Runs a line in a mod's environment, and appends its values as text to `result`. */
bool game_console(Game *game, int mod, const char *line, Bytes *result, VmFailure *failure);
/* Without `scripted` no Lua runs, and entities are drawn as their outlines. */
bool game_draw(Game *game, DrawList *list, double fraction, bool scripted, VmFailure *failure);
void game_check_drift(Game *game, int effort); /* As drift_check; warnings go to the host. */
void game_check_events(Game *game); /* Warns of handlers for an event that nothing defines, emits or even mentions. */
void game_warn(Game *game, const char *message); /* Once for each distinct message. It adds "warning:". */

/* Replaces the content of `out`. The hash covers state alone. */
bool game_snapshot(Game *game, Bytes *out, uint64_t *hash, VmFailure *failure);
/* Any bytes are safe. If the snapshot was taken under other code, or `reloading` is set, state is brought up to date
 * and `start` (for new mods), `reloaded` and `tuned` run. */
bool game_restore(Game *game, const void *snapshot, size_t size, bool reloading, VmFailure *failure);

const Kind *game_kind(const Game *game, const char *name);                 /* NULL when unknown. */
int game_find(const Game *game, KindId kind, const char *name);            /* By full name; -1 when unknown. */
const char *game_source(const Game *game, const char *file, size_t *size); /* Of "mod/path.lua"; NULL when unknown. */

const char *tunable_text(const Tunable *tunable, double value, char buffer[32]); /* May return other text. */
bool tunable_parse(const Tunable *tunable, const char *text, double *value, Error *error);
int tunable_find(const Game *game, const char *name, Error *error); /* -1, with the nearest name, when unknown. */

void overrides_set(Overrides *overrides, const char *name, const char *value, const char *from_files);
void overrides_clear(Overrides *overrides, const char *name);
const Override *overrides_find(const Overrides *overrides, const char *name);
Overrides overrides_copy(const Overrides *overrides);
void overrides_free(Overrides *overrides);
