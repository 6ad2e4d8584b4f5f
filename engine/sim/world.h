/* Moving bodies on a field. Lengths are in field units, time in seconds, angles in radians.
 *
 * Callers keep every number within WORLD_MAX_MAGNITUDE, and the world keeps them there, so nothing overflows. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/names.h"
#include "base/vec2.h"

enum { TICKS_PER_SECOND = 60, WORLD_MAX_BODIES = 262144, WORLD_MAX_TAGS = 65536, SHAPE_MAX_VERTICES = 1024 };
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)
#define WORLD_MAX_MAGNITUDE 1e15
#define LIFE_UNLIMITED (-1.0)

typedef struct World World;
typedef uint64_t BodyId; /* From 1 in spawn order, never reused. */
typedef int32_t Slot;    /* Where a body lies in the columns: in spawn order, and fixed until world_sweep. */
enum { SLOT_NONE = -1 };

typedef enum { EDGES_WRAP, EDGES_BOUNCE, EDGES_OPEN } Edges;
typedef struct {
    Vec2 size;
    Edges edges;
} Field;

/* Shapes never change. Equal ones are one object, counted by reference. They belong to one world. */
typedef struct Shape Shape;
typedef enum { SHAPE_CIRCLE, SHAPE_POLYGON, SHAPE_MASK } ShapeKind;
Shape *shape_circle(World *world, double radius);
Shape *shape_polygon(World *world, const Vec2 *points, int count); /* 3 or more points, in either winding. */
/* A byte for each pixel, row by row, not zero where solid. A pixel is one unit square; the middle is the origin. */
Shape *shape_mask(World *world, const uint8_t *solid, int width, int height);
void shape_release(World *world, Shape *shape); /* Accepts NULL. */
size_t world_vertex_count(const World *world);  /* In all polygons; equal ones count once. */
ShapeKind shape_kind(const Shape *shape);
double shape_radius(const Shape *shape);                  /* How far it reaches from its origin. */
const Vec2 *shape_points(const Shape *shape, int *count); /* A polygon's points as given; a mask's four corners. */

typedef enum {
    BODY_X,
    BODY_Y,
    BODY_VX,
    BODY_VY,
    BODY_ANGLE,
    BODY_SPIN,
    BODY_DRAG,        /* Not negative. It slows a body to rest and never reverses it. */
    BODY_MASS,        /* Above zero. */
    BODY_SCALE,       /* Not negative. */
    BODY_TIME_SCALE,  /* Not negative. Multiplies the time that movement, drag and life see. */
    BODY_RESTITUTION, /* 0 to 1. */
    BODY_LIFE,        /* Seconds left, or LIFE_UNLIMITED. */
    BODY_NUMBER_COUNT
} BodyNumber;

enum {
    BODY_ALIVE = 1,
    BODY_SWEPT = 2,    /* Tested along its whole move, not only where it ends. */
    BODY_FIXED = 4,    /* Bounces do not move it. */
    BODY_CONFINED = 8, /* The walls of a bouncing field hold it in. */
    BODY_SOLID = 16,   /* Takes part in contacts. */
    BODY_VISIBLE = 32, /* This one and the next are only stored. */
    BODY_ADDITIVE = 64,
};

/* Stored for the layers above; the world does not interpret it. */
typedef struct {
    uint32_t color, fill; /* 0xRRGGBBAA */
    double line_width, alpha;
    int32_t layer;
    NameId image;      /* In world_names, or NAME_NONE. */
    uint32_t set_here; /* A bit for each field that no longer follows the body's type. */
} Look;

/* The columns, by slot. Spawning may move them, so keep the Bodies pointer and no other. Write numbers, looks and
 * flags (except BODY_ALIVE) directly; after writing x, y or scale, call world_moved. */
typedef struct {
    Slot count; /* Dead bodies included. */
    BodyId *id;
    NameId *type;
    uint8_t *flags;
    double *number[BODY_NUMBER_COUNT];
    Shape **shape; /* NULL for a body that touches nothing; queries see it as a point. */
    Look *look;
} Bodies;

typedef struct {
    NameId type; /* Also one of its tags, and cannot be taken off. */
    const NameId *tags;
    size_t tag_count;
    double number[BODY_NUMBER_COUNT];
    uint8_t flags;
    Shape *shape; /* The body takes a reference of its own. */
    Look look;
} BodyDef;

World *world_create(Field field);
void world_destroy(World *world);   /* With all its shapes, released or not. */
Bodies *world_bodies(World *world); /* The same pointer for the world's whole life. */
Names *world_names(World *world);   /* Types, tags and images. Callers add at most WORLD_MAX_TAGS. Never shrinks. */
Field world_field(const World *world);
void world_set_field(World *world, Field field); /* Bodies wrap into the new field, or are put inside its walls. */

/* SLOT_NONE when WORLD_MAX_BODIES are alive, or twice as many with those killed since the last sweep. */
Slot world_spawn(World *world, const BodyDef *def);
void world_kill(World *world, Slot slot);       /* Repeatable. The slot stays readable until world_sweep. */
void world_sweep(World *world);                 /* Forgets the dead. Slots may change, and some may stay dead. */
Slot world_find(const World *world, BodyId id); /* SLOT_NONE once dead and swept. A swept slot's id matches no id. */
Slot world_alive_count(const World *world);
void world_set_shape(World *world, Slot slot, Shape *shape);
void world_moved(World *world, Slot slot);

void world_set_tag(World *world, Slot slot, NameId tag, bool present);
bool world_has_tag(const World *world, Slot slot, NameId tag);
const NameId *world_tags(const World *world, Slot slot, size_t *count); /* Without the type; in order of their text. */
Slot world_count_tagged(World *world, NameId tag);                      /* Of the living. */
Slot world_next_tagged(World *world, NameId tag, Slot from);            /* The first living one at or after `from`. */

/* Remembers each pose for world_pose_between. Call it before anything in a tick moves a body. */
void world_begin_tick(World *world);
typedef struct {
    Vec2 position;
    double angle;
} Pose;
/* From the tick's start (0) to now (1), the short way across a seam. A body that jumped or is new is where it is now.
 */
Pose world_pose_between(const World *world, Slot slot, double fraction);

typedef struct {
    Slot slot;
    Vec2 normal; /* Points into the field. */
    double impulse;
} WallHit;
typedef struct {
    const WallHit *wall_hits;
    size_t wall_hit_count;
    const Slot *expired; /* Their life ran out. They are still alive, for the caller to kill. */
    size_t expired_count;
} Movement;
/* One tick: position gains velocity * dt, then velocity loses drag * dt of itself. The lists are in spawn order, and
 * borrowed until the next move. */
Movement world_move(World *world);

/* Equal worlds give equal bytes, whatever their slots, name ids or history. Call between ticks. */
void world_save(World *world, Bytes *out);
/* Replaces the field, the bodies and the memory of who touched whom. Names, watched pairs and shapes that callers hold
 * stay. Any bytes are safe: damaged ones give false and an empty world. */
bool world_restore(World *world, Reader *in);
