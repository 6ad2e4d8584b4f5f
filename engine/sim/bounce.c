#include "sim/internal.h"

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

/* A little farther than `hit` says, so that they no longer count as touching. */
static void push_apart(World *world, const Side *a, const Side *b, Hit hit) {
    Vec2 at = a->now.position, size = world->field.size;
    double gap = 4 * (BOUND_SLACK - 1) * (a->now.outer + b->now.outer);
    double distance = hit.depth + gap + 0x1p-48 * (fabs(at.x) + fabs(at.y) + size.x + size.y);
    if (a->share > 0) move_to(world, a->slot, vec2_along(a->now.position, hit.normal, -distance * a->share));
    if (b->share > 0) move_to(world, b->slot, vec2_along(b->now.position, hit.normal, distance * b->share));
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

static Vec2 drift_since_search(const World *world, const Side *side) {
    return field_offset(world->field, world->search.colliders.items[side->slot].position, side->now.position);
}

/* A swept body that has since been moved, as by an earlier bounce, never got as far as its later meetings. Another body
 * may have been nudged. */
static bool kept_to_its_path(const World *world, const Side *side) {
    double leeway = vec2_length(world->search.moves.items[side->slot]) + side->now.outer;
    return vec2_within(drift_since_search(world, side), side->now.swept && side->share > 0 ? 0 : leeway);
}

static bool can_go_back(const World *world, const Side *side) {
    return side->share > 0 && vec2_within(drift_since_search(world, side), 0);
}

/* If only one can go back, it takes its place against the other where that is now. */
static void go_back(const World *world, Side *a, Side *b, const Meeting *meeting) {
    bool a_can = can_go_back(world, a), b_can = can_go_back(world, b);
    if (a_can && b_can)
        a->now.position = vec2_along(a->now.position, world->search.moves.items[a->slot], meeting->impact.time - 1);
    if (b_can || a->share == 0) b->now.position = vec2_add(a->now.position, meeting->offset);
    else a->now.position = vec2_sub(b->now.position, meeting->offset);
}

static bool met_head_on(World *world, const Side *a, const Side *b, Meeting *meeting, Hit *hit) {
    if (!contacts_find_meeting(world, a->slot, b->slot, meeting)) return false;
    if (!kept_to_its_path(world, a) || !kept_to_its_path(world, b)) return false;
    *hit = meeting->overlaps ? pair_overlap(world, &a->now, &b->now, meeting->offset)
                             : (Hit){.normal = meeting->impact.normal};
    const Vec2 *moves = world->search.moves.items;
    return vec2_dot(vec2_sub(moves[b->slot], moves[a->slot]), hit->normal) < 0;
}

static bool find_hit(World *world, Side *a, Side *b, Hit *hit) {
    Vec2 offset;
    Meeting meeting;
    Hit swept;
    bool met = met_head_on(world, a, b, &meeting, &swept);
    /* Going back on every tick would hold still a body that is sliding along another. */
    if ((!met || contacts_touched_before(world, a->slot, b->slot)) && pair_touches(world, &a->now, &b->now, &offset)) {
        *hit = pair_overlap(world, &a->now, &b->now, offset);
        if (!met || vec2_dot(hit->normal, swept.normal) > 0.5) return true;
    }
    if (!met) return false;
    go_back(world, a, b, &meeting);
    *hit = swept;
    return true;
}

static Side side_of(const World *world, Slot slot, Slot other) {
    const double *mass = world->bodies.number[BODY_MASS];
    const uint8_t *flags = world->bodies.flags;
    double share = flags[slot] & BODY_FIXED    ? 0
                   : flags[other] & BODY_FIXED ? 1
                                               : mass[other] / (mass[slot] + mass[other]);
    return (Side){slot, body_collider(world, slot), share};
}

double world_bounce(World *world, Slot a, Slot b) {
    Side first = side_of(world, MIN_OF(a, b), MAX_OF(a, b)), second = side_of(world, MAX_OF(a, b), MIN_OF(a, b));
    if (a == b || !first.now.shape || !second.now.shape || first.share + second.share == 0) return 0;
    Hit hit;
    if (!find_hit(world, &first, &second, &hit)) return 0;
    push_apart(world, &first, &second, hit);
    return exchange_momentum(world, &first, &second, hit.normal);
}
