#include "sim/internal.h"

static const double SHORT_OF_THE_STOP = 0.999;

typedef struct {
    Slot slot;
    Collider now;
    double share; /* Of any push or change of speed. The two add up to 1. */
} Side;

static void move_to(World *world, Slot slot, Vec2 position) {
    body_set_position(world, slot, position);
    body_keep_in_field(world, slot);
    index_note_change(world, slot);
}

/* Bodies are left this far apart, so that they no longer count as touching. */
static double clearance(const World *world, const Side *a, const Side *b) {
    Vec2 at = a->now.position, size = world->field.size;
    return 4 * (BOUND_SLACK - 1) * (a->now.outer + b->now.outer) +
           0x1p-48 * (fabs(at.x) + fabs(at.y) + size.x + size.y);
}

static void push_apart(World *world, const Side *a, const Side *b, Vec2 normal, double distance) {
    if (a->share > 0) move_to(world, a->slot, vec2_along(a->now.position, normal, -distance * a->share));
    if (b->share > 0) move_to(world, b->slot, vec2_along(b->now.position, normal, distance * b->share));
}

static double exchange_momentum(World *world, const Side *a, const Side *b, Vec2 normal) {
    double *const *number = world->bodies.number, *vx = number[BODY_VX], *vy = number[BODY_VY];
    double closing = vec2_dot((Vec2){vx[a->slot] - vx[b->slot], vy[a->slot] - vy[b->slot]}, normal);
    if (closing <= 0) return 0;
    double change = closing * (1 + MIN_OF(number[BODY_RESTITUTION][a->slot], number[BODY_RESTITUTION][b->slot]));
    vx[a->slot] = bounded(vx[a->slot] - normal.x * change * a->share);
    vy[a->slot] = bounded(vy[a->slot] - normal.y * change * a->share);
    vx[b->slot] = bounded(vx[b->slot] + normal.x * change * b->share);
    vy[b->slot] = bounded(vy[b->slot] + normal.y * change * b->share);
    const Side *lighter = a->share >= b->share ? a : b;
    return bounded(number[BODY_MASS][lighter->slot] * lighter->share * change);
}

static Collider *as_searched(const World *world, const Side *side) { return &world->search.colliders[side->slot]; }

static bool is_near_its_end(const World *world, const Side *side, bool strictly) {
    const Collider *seen = as_searched(world, side);
    double leeway = strictly && !seen->slid ? 0 : vec2_length(world->search.moves.items[side->slot]) + side->now.outer;
    return vec2_within(field_offset(world->field, seen->position, side->now.position), leeway);
}

/* A swept body that has since been moved, as by an earlier bounce, never got as far as its later meetings. Another body
 * may have been nudged. */
static bool kept_to_its_path(const World *world, const Side *side) {
    return is_near_its_end(world, side, side->now.swept && side->share > 0);
}

static bool can_go_back(const World *world, const Side *side) {
    return side->share > 0 && is_near_its_end(world, side, true);
}

/* Where b was when it ran into a in this tick's sweep, and how much of its move was left. */
typedef struct {
    Path rest;
    Vec2 normal;
    double time;
} Arrival;

static bool find_arrival(World *world, const Side *a, const Side *b, Arrival *arrival) {
    Meeting meeting;
    if (!contacts_find_meeting(world, a->slot, b->slot, &meeting)) return false;
    if (!kept_to_its_path(world, a) || !kept_to_its_path(world, b)) return false;
    Vec2 motion = vec2_sub(world->search.moves.items[b->slot], world->search.moves.items[a->slot]);
    Impact impact = meeting.impact;
    if (meeting.overlaps) {
        Hit hit = pair_overlap(world, &a->now, &b->now, meeting.offset);
        meeting.offset = vec2_along(meeting.offset, hit.normal, hit.depth + clearance(world, a, b));
        impact.normal = hit.normal;
        /* On its way out of one part of a concave body, it may run into another. */
        if (vec2_dot(motion, hit.normal) >= 0) {
            impact.time = 1;
            if (!pair_meets_on_path(world, &a->now, &b->now, (Path){meeting.offset, motion}, &impact)) return false;
            meeting.offset = vec2_along(meeting.offset, motion, impact.time);
        }
    }
    Vec2 offset = vec2_along(meeting.offset, impact.normal, clearance(world, a, b));
    *arrival = (Arrival){{offset, vec2_scale(motion, 1 - impact.time)}, impact.normal, impact.time};
    return true;
}

/* Going back on every tick would hold still a body that rests on another, so that one goes on along the surface. */
static bool find_slide(World *world, const Side *a, const Side *b, const Arrival *arrival, Vec2 *slide) {
    double pressing = -vec2_dot(arrival->rest.motion, arrival->normal);
    Vec2 along = vec2_along(arrival->rest.motion, arrival->normal, pressing);
    double gentle = MAX_OF(MIN_OF(a->now.outer, b->now.outer), vec2_length(along) / 4);
    if (pressing > gentle || !contacts_touched_before(world, a->slot, b->slot)) return false;
    Impact stop = {.time = 1};
    if (pair_meets_on_path(world, &a->now, &b->now, (Path){arrival->rest.offset, along}, &stop))
        stop.time *= SHORT_OF_THE_STOP;
    *slide = vec2_scale(along, stop.time);
    return true;
}

/* If only one can go back, it takes its place against the other where that is now. */
static void go_back(World *world, Side *a, Side *b, const Arrival *arrival) {
    bool a_can = can_go_back(world, a), b_can = can_go_back(world, b);
    Vec2 slide = {0, 0};
    bool slid = find_slide(world, a, b, arrival, &slide);
    if (a_can && b_can) {
        Vec2 step = slid ? vec2_scale(vec2_sub(arrival->rest.motion, slide), a->share)
                         : vec2_scale(world->search.moves.items[a->slot], arrival->time - 1);
        a->now.position = vec2_add(as_searched(world, a)->position, step);
    }
    Vec2 offset = vec2_add(arrival->rest.offset, slide);
    if (b_can || a->share == 0) b->now.position = vec2_add(a->now.position, offset);
    else a->now.position = vec2_sub(b->now.position, offset);
    as_searched(world, a)->slid = as_searched(world, b)->slid = slid;
}

static Side side_of(const World *world, Slot slot, Slot other) {
    const double *mass = world->bodies.number[BODY_MASS];
    const uint8_t *flags = world->bodies.flags;
    double share = flags[slot] & BODY_FIXED    ? 0
                   : flags[other] & BODY_FIXED ? 1
                                               : mass[other] / (mass[slot] + mass[other]);
    Side side = {slot, .share = share};
    body_collider(world, slot, &side.now);
    return side;
}

double world_bounce(World *world, Slot a, Slot b) {
    Side first = side_of(world, MIN_OF(a, b), MAX_OF(a, b)), second = side_of(world, MAX_OF(a, b), MIN_OF(a, b));
    if (a == b || !first.now.shape || !second.now.shape || first.share + second.share == 0) return 0;
    Arrival arrival;
    Hit hit;
    Vec2 offset;
    if (find_arrival(world, &first, &second, &arrival)) {
        go_back(world, &first, &second, &arrival);
        hit = (Hit){.normal = arrival.normal};
    } else if (pair_touches(world, &first.now, &second.now, &offset)) {
        hit = pair_overlap(world, &first.now, &second.now, offset);
        hit.depth += clearance(world, &first, &second);
    } else {
        return 0;
    }
    push_apart(world, &first, &second, hit.normal, hit.depth);
    return exchange_momentum(world, &first, &second, hit.normal);
}
