#include "scene.h"

#include "base/maths.h"

Scene scene_open(double width, double height, Edges edges, uint64_t seed) {
    Scene scene = {.world = world_create((Field){{width, height}, edges}), .rng = rng_seeded(seed)};
    scene.bodies = world_bodies(scene.world);
    scene.thing = scene_name(&scene, "thing");
    world_watch_pair(scene.world, scene.thing, scene.thing);
    return scene;
}

void scene_close(Scene *scene) {
    world_destroy(scene->world);
    ARRAY_FREE(scene->models);
}

NameId scene_name(Scene *scene, const char *text) { return names_add(world_names(scene->world), text); }
double scene_random(Scene *scene, double low, double high) { return rng_between(&scene->rng, low, high); }
Vec2 scene_position(const Scene *scene, Slot slot) { return (Vec2){NUMBER(scene, X, slot), NUMBER(scene, Y, slot)}; }

Vec2 scene_random_point(Scene *scene, double low, double high) {
    Vec2 point = world_field(scene->world).size;
    point.x *= scene_random(scene, low, high);
    point.y *= scene_random(scene, low, high);
    return point;
}

Shape *scene_box(Scene *scene, double width, double height) {
    double x = width / 2, y = height / 2;
    return shape_polygon(scene->world, (Vec2[]){{-x, -y}, {x, -y}, {x, y}, {-x, y}}, 4);
}

Slot scene_add(Scene *scene, Shape *shape, Vec2 position, Vec2 velocity) {
    BodyDef def = {.type = scene->thing,
                   .number = {position.x, position.y, velocity.x, velocity.y, [BODY_MASS] = 1, [BODY_SCALE] = 1,
                              [BODY_TIME_SCALE] = 1, [BODY_RESTITUTION] = 1, [BODY_LIFE] = LIFE_UNLIMITED},
                   .flags = BODY_SOLID | BODY_CONFINED,
                   .shape = shape,
                   .look.image = NAME_NONE};
    Slot slot = world_spawn(scene->world, &def);
    shape_release(scene->world, shape);
    return slot;
}

Slot scene_add_ball(Scene *scene, double radius, Vec2 position, Vec2 velocity) {
    return scene_add(scene, shape_circle(scene->world, radius), position, velocity);
}

/* A star, or a crescent, which no point sees all of. Either may lie to one side of its origin. */
static Shape *random_polygon(Scene *scene, Model *model, double radius) {
    int count = model->count = 3 + (int)rng_up_to(&scene->rng, rng_up_to(&scene->rng, 5) ? 20 : 70);
    double winding = rng_up_to(&scene->rng, 1) ? 1 : -1, thinnest = scene_random(scene, 0.01, 0.9);
    double shift = rng_up_to(&scene->rng, 3) ? 0 : radius * scene_random(scene, 0.5, 3);
    bool crescent = count >= 16 && count % 2 == 0;
    for (int i = 0; i < count; i++) {
        double turn = (i + scene_random(scene, 0.01, 0.99)) / count, reach = scene_random(scene, thinnest, 1);
        if (crescent) {
            turn = 1.7 * MIN_OF(i, count - 1 - i) / count;
            reach = i < count / 2 ? 1 : 0.9 * thinnest;
        }
        model->points[i] = vec2_add(vec2_scale(exact_turn(winding * turn * TAU), reach * radius), (Vec2){shift, 0});
    }
    return shape_polygon(scene->world, model->points, count);
}

static Shape *random_mask(Scene *scene, Model *model) {
    model->width = 1 + (int)rng_up_to(&scene->rng, MODEL_MAX_SIDE - 1);
    model->height = 1 + (int)rng_up_to(&scene->rng, MODEL_MAX_SIDE - 1);
    double density = scene_random(scene, 0.1, 1.1);
    for (int i = 0; i < model->width * model->height; i++) model->pixels[i] = rng_unit(&scene->rng) < density ? 200 : 0;
    return shape_mask(scene->world, model->pixels, model->width, model->height);
}

Slot scene_add_random(Scene *scene, double radius) {
    static const ShapeKind KINDS[] = {SHAPE_CIRCLE, SHAPE_POLYGON, SHAPE_POLYGON, SHAPE_MASK};
    ARRAY_RESERVE(scene->models, scene->bodies->count + 1);
    Model *model = &scene->models.items[scene->bodies->count];
    model->kind = KINDS[rng_up_to(&scene->rng, 3)];
    double scale = model->kind == SHAPE_MASK ? radius / 3 : scene_random(scene, 0.5, 2);
    model->radius = rng_up_to(&scene->rng, 5) ? radius / scale : 0;
    Shape *shape = model->kind == SHAPE_CIRCLE    ? shape_circle(scene->world, model->radius)
                   : model->kind == SHAPE_POLYGON ? random_polygon(scene, model, radius / scale)
                                                  : random_mask(scene, model);
    Slot slot = scene_add(scene, shape, scene_random_point(scene, 0, 1), (Vec2){0, 0});
    NUMBER(scene, ANGLE, slot) = scene_random(scene, -7, 7);
    NUMBER(scene, SCALE, slot) = scale;
    world_moved(scene->world, slot);
    return slot;
}

ContactList scene_step(Scene *scene) {
    world_sweep(scene->world);
    world_begin_tick(scene->world);
    world_move(scene->world);
    return world_find_contacts(scene->world);
}
