/* Code: all that the mods' files amount to once they have loaded. A reload makes it afresh, and no snapshot holds it.
 */
#pragma once

#include "game/game.h"

typedef struct {
    Vec2 size; /* Zero when it follows the window. */
    double short_side, long_side;
    Edges edges;
    uint32_t background;
} FieldDef;

typedef enum { GIVES_SIZE = 1, GIVES_EDGES = 2, GIVES_BACKGROUND = 4 } FieldPart;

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
    int data, draw; /* Registry references, or LUA_NOREF. */
} EntityType;

typedef struct {
    Emitter emitter;
    double count;
    bool removed;
} Effect;

typedef struct {
    const Image *image; /* NULL if it was removed. */
    bool smooth;
    Shape *mask; /* Made when first asked for. */
} Picture;

typedef struct {
    int environment, game, modules, state, state_defaults, state_places; /* Registry references. */
    const char *state_place; /* Where it first called game.state, or NULL. */
    bool started;
} GameMod;

typedef struct {
    ModSet *set;
    GameMod *mods; /* By index in the set. */
    Names strings; /* Owns the text that declarations point to. */
    size_t string_bytes;
    ARRAY(Kind *) kinds;
    ARRAY(Tunable) tunables; /* These six are by index in their kind. */
    Actions actions;
    ARRAY(EntityType) types;
    ARRAY(Effect) effects;
    ARRAY(Picture) pictures;
    ARRAY(Sound) sounds;
    Names event_names;
    ARRAY(Event) events; /* By index in event_names; the engine's come first. */
    ARRAY(ContactHandler) contacts;
    FieldDef field;
    ARRAY(FieldCall) field_calls;
    About about;
    ARRAY(const ModFile *) assets; /* The files other than Lua that were read. */
    uint64_t fingerprint;          /* Of the Lua files and the assets. */
    Bytes memo, tunable_memo;      /* What snapshots remember of the above, to tell later what has changed. */
} Code;
