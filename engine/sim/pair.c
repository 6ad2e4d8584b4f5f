#include "sim/internal.h"

/* A move is followed this many times round a wrapping field. After that only its end is tested. */
enum { MOST_LAPS = 64 };

static const Figure *place(Studio *studio, const Collider *collider) {
    return figure_place(studio, collider->shape, collider->angle, collider->scale);
}

static bool cannot_hold(const Collider *outer, const Collider *inner, Vec2 offset) {
    double room = outer->outer * BOUND_SLACK - inner->inner;
    return inner->outer > 2 * outer->outer || room < 0 || !vec2_within(offset, room);
}

static bool touches_at(World *world, const Collider *a, const Collider *b, Vec2 offset) {
    if (!vec2_within(offset, (a->outer + b->outer) * BOUND_SLACK)) return false;
    if (a->inner + b->inner >= 0 && vec2_within(offset, a->inner + b->inner)) return true;
    Crossing crossing = sketches_cross(a, b, offset);
    if (crossing == EDGES_CROSS) return true;
    if (crossing == EDGES_APART && cannot_hold(a, b, offset) && cannot_hold(b, a, offset)) return false;
    return figures_touch(place(&world->studios[0], a), place(&world->studios[1], b), offset);
}

bool pair_touches(World *world, const Collider *a, const Collider *b, Vec2 *offset) {
    Field field = world->field;
    *offset = field_offset(field, a->position, b->position);
    if (touches_at(world, a, b, *offset)) return true;
    double reach = (a->outer + b->outer) * BOUND_SLACK;
    if (field.edges != EDGES_WRAP || 2 * reach < MIN_OF(field.size.x, field.size.y)) return false;
    Images images = images_along(field, (Path){.offset = *offset}, (Vec2){reach, reach}, 1);
    for (Path image; images_next(&images, 0, &image);) {
        *offset = image.offset;
        if (touches_at(world, a, b, *offset)) return true;
    }
    return false;
}

Hit pair_overlap(World *world, const Collider *a, const Collider *b, Vec2 offset) {
    return figures_overlap(place(&world->studios[0], a), place(&world->studios[1], b), offset);
}

bool pair_meets(World *world, const Collider *a, const Collider *b, Vec2 motion, Meeting *meeting) {
    Path path = {field_offset(world->field, a->position, vec2_sub(b->position, motion)), motion};
    double reach = (a->outer + b->outer) * BOUND_SLACK;
    *meeting = (Meeting){.impact.time = 1};
    bool met = false;
    Images images = images_along(world->field, path, (Vec2){reach, reach}, MOST_LAPS);
    for (Path image; images_next(&images, meeting->impact.time, &image);) {
        if (time_to_reach(image, reach) >= meeting->impact.time) continue;
        if (touches_at(world, a, b, image.offset)) {
            *meeting = (Meeting){.offset = image.offset, .overlaps = true};
            return true;
        }
        if (!figures_meet(place(&world->studios[0], a), place(&world->studios[1], b), image, &meeting->impact))
            continue;
        meeting->offset = vec2_along(image.offset, motion, meeting->impact.time);
        met = true;
    }
    if (met) return true;
    meeting->overlaps = true;
    return pair_touches(world, a, b, &meeting->offset);
}
