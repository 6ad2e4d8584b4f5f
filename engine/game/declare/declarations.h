/* What the mods declared while loading. It never changes in play, and all of it belongs to its Game. */
#pragma once

#include "game/declare/schema.h"
#include "game/input.h"
#include "sim/world.h"

static inline const char *bare_name(const char *name) { return strchr(name, ':') ? strchr(name, ':') + 1 : name; }

/* Who did something to a declaration, and where. */
typedef struct {
    const char *verb;  /* "defined", "patched", "wrapped", "replaced", "removed" or "set". */
    const char *place; /* "mod/file.lua:line" */
    int mod;           /* Its index in the mod set. */
    const char *field; /* For a patch, one entry for each field changed, such as "data.hp". Else NULL. */
    const char *value; /* For a patch or a set, the new value as text. Else NULL. */
} Origin;
typedef ARRAY(Origin) Origins; /* In order; the first is where it was declared. */

typedef struct {
    const char *name; /* In full. */
    Origins origins;
    bool removed;
    bool has_namesakes; /* Unrelated mods declared this action too, and theirs are "mod:name". */
    int mod;            /* Who defined it, or for a rule who gave its innermost function. */
    int value;          /* A registry reference: a definition's table, a rule's wrapped function, a tunable's group. */
} Definition;

typedef struct {
    const char *name;
    bool global; /* Its names need no "mod:" part. */
    Schema schema;
    Names names; /* The NameId of a name is its index in `definitions`. */
    ARRAY(Definition) definitions;
} Kind;

/* The kinds that mods declare follow these. */
typedef enum {
    KIND_ENTITY,
    KIND_EVENT,
    KIND_ACTION,
    KIND_PARTICLES,
    KIND_SOUND,
    KIND_MUSIC,
    KIND_IMAGE,
    KIND_FONT,
    KIND_KIND,
    KIND_RULE,
    KIND_TUNABLE,
    BUILT_IN_KINDS
} KindId;

typedef enum { TUNABLE_NUMBER, TUNABLE_INTEGER, TUNABLE_BOOLEAN, TUNABLE_CHOICE } TunableType;
/* Every value is a number: a boolean is 0 or 1, and a choice is its index. */
typedef struct {
    const char *name, *help;
    TunableType type;
    double min, max;                    /* Infinite where none was given. */
    const char **choices;               /* NULL ends them. */
    double declared, from_files, value; /* The default; that after game.set; that after --set or the slider. */
    double modified;                    /* That after game.modify, which is what mods read. */
    bool overridden, read_while_loading;
    bool is_option, separate_scores; /* The rest is for options. */
    const char *label;
    double step, order;
} Tunable;
typedef ARRAY(Tunable) Tunables;

static inline bool is_number(const Tunable *tunable) { return tunable->type <= TUNABLE_INTEGER; }
const char *tunable_text(const Tunable *tunable, double value, char buffer[32]); /* May return other text. */
bool tunable_parse(const Tunable *tunable, const char *text, double *value, Error *error);

/* A value from --set or a slider. It outlives a load, so it is text. */
typedef struct {
    char *name, *value;
    char *from_files; /* What the files said when it was made: when that changes, it lapses. NULL until first loaded. */
    bool remembered;  /* From an earlier game, so it is dropped unless it suits an option of this one. */
} Override;
typedef ARRAY(Override) Overrides;

void overrides_set(Overrides *overrides, const char *name, const char *value, const char *from_files);
void overrides_clear(Overrides *overrides, const char *name);
const Override *overrides_find(const Overrides *overrides, const char *name);
double tunable_value_under(const Tunable *tunable, const Overrides *overrides, bool *overridden);
Overrides overrides_copy(const Overrides *overrides);
void overrides_free(Overrides *overrides);

typedef struct {
    const char *name, *label;
    bool removed, has_shared_keys;
    bool in_menus; /* It works only menus, so it may share keys and needs no button on a touch screen. */
    TextList keys, shared_keys[MAX_PLAYERS]; /* Names that SDL_GetScancodeFromName knows, or ISO_KEY. */
    TextList buttons; /* SDL's names for a controller's buttons and axes; a stick's ends in + or -. */
    TextList mouse;   /* "left", "middle", "right" */
} Action;
typedef ARRAY(Action) Actions;

typedef struct {
    const char *title, *tagline;
    uint32_t color;
    int players, min_players;
    bool pointer;
    TextList help;
} About;
