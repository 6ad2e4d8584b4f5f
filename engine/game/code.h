/* Code: all that the mods' files amount to once they have loaded. A reload makes it afresh, and no snapshot holds it.
 */
#pragma once

#include "game/game.h"

typedef struct {
    Vec2 size; /* Zero when it follows the window. */
    double short_side, long_side;
} Extent;

typedef struct {
    Extent extent, view;
    bool has_view;
    Edges edges;
    uint32_t background;
} FieldDef;

typedef enum { GIVES_SIZE = 1, GIVES_EDGES = 2, GIVES_BACKGROUND = 4, GIVES_VIEW = 8 } FieldPart;

typedef struct {
    FieldDef def;
    unsigned given; /* FieldParts. */
    int mod;
    const char *place;
} FieldCall;

typedef struct {
    int rule;     /* Its index among the rules, or -1 when it has no name. */
    int function; /* A registry reference, with all wraps. */
    int mod;
    const char *place;
} Handler;

typedef enum {
    EVENT_START,
    EVENT_AUTOPILOT,
    EVENT_TICK,
    EVENT_LATE,
    EVENT_DRAW,
    EVENT_SPAWN,
    EVENT_DESTROY,
    EVENT_WALL,
    EVENT_RESIZED,
    EVENT_RELOADED,
    EVENT_TUNED,
    EVENT_FROZEN,
    EVENT_FINISHED,
    ENGINE_EVENTS
} EngineEvent;

typedef struct {
    const char *name;
    ARRAY(Handler) handlers;
    bool emitted; /* It has been emitted, or a timer was set for it. */
} Event;

typedef struct {
    NameId a, b;
    Handler handler;
} ContactHandler;

typedef struct {
    const char *name;
    bool removed;
    BodyDef body;
    ARRAY(NameId) tags;
    int data, draw;    /* Registry references, or LUA_NOREF. */
    double draw_reach; /* Negative when it was not given. */
} EntityType;

typedef struct {
    Emitter emitter;
    double count;
    bool removed;
} Effect;

typedef struct {
    const Image *image; /* Its first frame. NULL if it was removed. */
    int frames;
    bool smooth;
    Shape *mask; /* Made when first asked for. */
} Picture;

typedef struct {
    const ModFile *file; /* Both are NULL if it was removed. */
    Typeface *typeface;
} OpenFont;

/* Data that a mod declares with first values. It holds the table in locals, so that is refilled and never replaced. */
typedef struct {
    int table, defaults, places; /* Registry references. */
    const char *place;           /* Where it was first asked for, or NULL. */
} ModData;

typedef struct {
    int table, make, hidden; /* Registry references. Its entries wait in the last while nothing is being drawn. */
    const char *place;
    bool made, is_out;
} ScratchTable;

typedef struct {
    int environment, game, modules; /* Registry references. */
    ModData state, profile;
    TextList totals; /* The keys of its profile that add up across games. */
    bool started;
} GameMod;

typedef struct {
    ModSet *set;
    GameMod *mods; /* By index in the set. */
    Names strings; /* Owns the text that declarations point to. */
    size_t string_bytes;
    ARRAY(Kind *) kinds;
    Tunables tunables; /* These are by index in their kind. */
    Actions actions;
    ARRAY(EntityType) types;
    ARRAY(Effect) effects;
    ARRAY(Picture) pictures;
    ARRAY(OpenFont) fonts;
    ARRAY(Sound) sounds;
    ARRAY(Track *) tracks;   /* NULL if it was removed. */
    const char *title_music; /* A full name, or NULL. */
    Names event_names;
    ARRAY(Event) events; /* By index in event_names; the engine's come first. */
    ARRAY(ContactHandler) contacts;
    ARRAY(ScratchTable) scratches;
    FieldDef field;
    ARRAY(FieldCall) field_calls;
    About about;
    ARRAY(const ModFile *) assets; /* The files other than Lua that were read. */
    uint64_t fingerprint;          /* Of the Lua files and the assets. */
    Bytes memo, tunable_memo;      /* What snapshots remember of the above, to tell later what has changed. */
} Code;
