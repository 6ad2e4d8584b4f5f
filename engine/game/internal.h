/* The inside of a Game, for game/ and play/ alone. Functions that take a lua_State may raise, so they run in vm_run. */
#pragma once

#include "game/code.h"
#include "game/culprit/journal.h"
#include "game/view/cameras.h"
#include "sim/timers.h"
#include "vm/codec/codec.h"

enum { MAX_NESTING = 64, MAX_TIMER_ARGUMENTS = 32, NAME_SIZE = 256, NOBODY = -1 };

typedef struct Canvas Canvas;
typedef struct EntityAccess EntityAccess;
typedef struct Loader Loader;

typedef struct {
    int tunable;
    char *label; /* "mod:name" */
    double plus, times;
    int player; /* Or NO_PLAYER, for all. */
} Modifier;
typedef ARRAY(Modifier) Modifiers; /* In order of tunable, label and player. */

enum { NO_TRACK = -1 };
typedef struct {
    int track;       /* Its index in its kind. With NO_TRACK, the rest is only heard, and no snapshot holds it. */
    int mod;         /* That asked for it. */
    uint64_t began;  /* A tick. */
    float fade;      /* That it began with. */
    bool only_named; /* A layer that a reload adds is left out. */
    MusicMix mix;
} MusicState;

/* All that a snapshot holds, with the Lua data in each mod's state and profile, each entity's `data` and each timer. */
typedef struct {
    World *world;
    Bodies *bodies;
    Timers timers;
    Rng random;
    uint64_t seed, tick;
    uint64_t timer_clock; /* Stands still in a frozen tick. Only its differences mean anything. */
    int players;
    unsigned bots; /* A bit for each seat that the autopilot has. */
    Input input, previous_input;
    Outcome outcome;
    int frozen_by;  /* A mod, or NOBODY. */
    TextList holds; /* Freezes that have a label, as "mod:label". */
    uint64_t frozen_ticks;
    bool was_frozen; /* In the last tick. */
    Vec2 view_size;
    Cameras cameras;
    Modifiers modifiers;
    MusicState music, music_before_tick;
    bool is_ticking; /* Only then does the last of those mean anything. */
} State;

/* How Lua gets at code and state. */
typedef struct {
    EntityAccess *entities;
    int timers, hit, none, timing_switch; /* Registry references. */
    int absent_profiles;                  /* Likewise: by id, those of mods that were turned off in this game. */
    size_t pending_timers;
    Canvas *canvas;
    Bytes text_read;                        /* Here, since pushing it may raise. */
    ARRAY(const Picture *) picture_by_name; /* By NameId in the world, filled in as names are met. */
} Handles;

typedef enum {
    PHASE_LOAD = 1,
    PHASE_PLAY = 2,
    PHASE_AUTOPILOT = 4,
    PHASE_DRAW = 8,
    PHASE_REQUIRE = 16, /* A file first required in play: it may neither declare nor act. */
    PHASE_READ = PHASE_PLAY | PHASE_AUTOPILOT | PHASE_DRAW
} Phase;

/* The call into Lua that is under way. */
typedef struct {
    Phase phase;
    Cues *cues;
    int loading_mod; /* -1 in play. */
    Loader *loader;  /* Only while loading. */
    Rng side_random; /* For loading and drawing. */
    Drawing drawing;
    Lens lenses[MAX_LENSES]; /* As the frame being drawn has them. */
    int piloted_player;
    bool in_console;
    int timed_mod; /* Whose handler the clock is running for, or -1. */
    double timed_since;
} CurrentCall;

typedef struct {
    uint64_t instructions_left;
    const char *message;
} Stop;

struct Game {
    Code code;
    State state;
    Vm *vm;
    const GameHost *host;
    Handles handles;
    CurrentCall now;
    Names warnings; /* Those already given. */
    bool migrated;  /* The last restore came from other code. */
    bool in_menu;   /* The last tick read an action that works menus. */
    int late_files; /* How many were first required in play. */
    Journal journal;
    Stop stop;
    Weight heaviest;         /* Of the last snapshot. */
    uint64_t warning_weight; /* 0 before the first. */
    bool altered_by_console; /* A line has changed something that is not state. */
    Overrides console_sets;  /* What the last console line asked game.set for. */
};

static inline bool is_piloted(const State *state, int player) {
    return state->bots >> player & 1 || (state->input.autopilot && player < state->players);
}
static inline Game *game_of(lua_State *L) { return vm_host(L)->owner; }
static inline const char *mod_id(const Game *game, int mod) { return game->code.set->mods.items[mod]->manifest.id; }
static inline int mod_count(const Game *game) { return (int)game->code.set->mods.count; }
static inline Kind *kind_at(const Game *game, int kind) { return game->code.kinds.items[kind]; }
static inline Definition *definition_at(const Game *game, int kind, int index) {
    return &kind_at(game, kind)->definitions.items[index];
}

/* game.c */
Game *game_create(ModSet *set, const GameHost *host); /* Ready to load. */
void loader_free(Game *game);

/* snapshot/weight.c */
void weight_note(Game *game, const Weight *heaviest);    /* Warns when it has grown large. */
void weight_blame(const Game *game, VmFailure *failure); /* For a snapshot that ran out of time or memory. */

/* phases.c */
bool run_guarded(Game *game, VmBody *body, void *context, double budget, Cues *cues, VmFailure *failure);
void set_phase(Game *game, Phase phase);
_Noreturn void refuse_phase(lua_State *L, Phase allowed, const char *what);
static inline Game *game_in_phase(lua_State *L, Phase allowed, const char *what) {
    Game *game = game_of(L);
    if (!(game->now.phase & allowed)) refuse_phase(L, allowed, what);
    return game;
}
void call_for_mod(lua_State *L, Game *game, int mod, int arguments, int results); /* lua_call, timed if wanted. */
int mod_of_file(const Game *game, const char *file); /* Of "mod/path.lua", or a place in it; -1 when unknown. */
int running_mod(lua_State *L, const Game *game);     /* Whose file the innermost Lua function is in. */
int acting_mod(lua_State *L, const Game *game);      /* The same, looking past the library. */
/* Adds functions to the table on top of the stack. In them, calling_mod gives `mod`. */
void bind_functions(lua_State *L, const luaL_Reg *functions, int mod);
static inline int calling_mod(lua_State *L) { return (int)lua_tointeger(L, lua_upvalueindex(1)); }
const char *keep_text(Game *game, const char *text); /* A copy that lasts as long as the Game. */
