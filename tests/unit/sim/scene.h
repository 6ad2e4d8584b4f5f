/* Worlds for tests, and slow, plain geometry to check them against. It shares no code with the engine's. */
#pragma once

#include "base/random.h"
#include "sim/collision/contacts.h"
#include "sim/queries.h"
#include "testing.h"

enum { MODEL_MAX_POINTS = 1024, MODEL_MAX_SIDE = 7 };

/* What a body's shape was made from. */
typedef struct {
    ShapeKind kind;
    double radius;
    int count, width, height;
    Vec2 points[MODEL_MAX_POINTS];
    uint8_t pixels[MODEL_MAX_SIDE * MODEL_MAX_SIDE];
} Model;

typedef struct {
    World *world;
    Bodies *bodies;
    Rng rng;
    NameId thing;        /* The type of every body. */
    ARRAY(Model) models; /* By slot, for those from scene_add_random. */
} Scene;

#define NUMBER(scene, name, slot) ((scene)->bodies->number[BODY_##name][slot])

Scene scene_open(double width, double height, Edges edges, uint64_t seed);
void scene_close(Scene *scene);
NameId scene_name(Scene *scene, const char *text);
double scene_random(Scene *scene, double low, double high);
Vec2 scene_random_point(Scene *scene, double low, double high); /* In fractions of the field. */
Vec2 scene_position(const Scene *scene, Slot slot);
Shape *scene_box(Scene *scene, double width, double height);

Slot scene_add(Scene *scene, Shape *shape, Vec2 position, Vec2 velocity); /* Takes over the reference to the shape. */
Slot scene_add_ball(Scene *scene, double radius, Vec2 position, Vec2 velocity);
Slot scene_add_random(Scene *scene, double radius); /* Of any kind, pose and scale, and about this large. */
ContactList scene_step(Scene *scene);               /* A tick, up to its contacts. */

/* Between a's shape and b's, with b's origin at `offset` from a's. 0 if they touch. SLOT_NONE is a point. */
double reference_gap(const Scene *scene, Slot a, Slot b, Vec2 offset);
/* When b first touches a or any image of it, as it goes from `offset` to `offset + motion`: 0 to 1, or INFINITY. */
double reference_time(const Scene *scene, Slot a, Slot b, Vec2 offset, Vec2 motion);
