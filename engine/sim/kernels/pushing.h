/* A force, on a vector of bodies at a time. */
#pragma once

#include "base/lanes.h"
#include "sim/forces.h"
#include "sim/slot_set.h"

#define RING_EASING 2.0 /* A pull is at most this many times the distance that is left. */
#define NEXT_TO_NOTHING 1e-100

typedef struct {
    Doubles x, y;
} Arrows;

INLINE Doubles load_doubles(const double *from) { return (Doubles)load(from); }
INLINE Doubles doubles_within(Doubles value, double low, double high) {
    return lesser_doubles(greater_doubles(value, doubles(low)), doubles(high));
}

/* Adding the large number rounds to a whole one. */
INLINE Doubles the_short_way(Doubles offset, double size, double per_size) {
    return offset - (offset * per_size + 0x1.8p52 - 0x1.8p52) * size;
}

/* From 0 to 1, and spread evenly over any run of ids: the multiplier is the golden section of 65536. */
INLINE Doubles share_by_id(const BodyId *ids) {
    Longs share = (Longs)((Halves)load(ids) * 40503) & 0xffff;
    return ((Doubles)(share | (Longs)doubles(0x1p52)) - 0x1p52) * (1.0 / 0xffff);
}

INLINE Doubles strength_at(const Force *force, Doubles distance, Doubles per_distance) {
    switch (force->falloff) {
    case FALLOFF_NONE: return doubles(1);
    case FALLOFF_LINEAR: return 1 - distance / (force->range + NEXT_TO_NOTHING);
    case FALLOFF_SPRING: return distance / force->core;
    default: {
        Doubles share = lesser_doubles(force->core * per_distance, doubles(1));
        return force->falloff == FALLOFF_INVERSE ? share : share * share;
    }
    }
}

INLINE Arrows held_to_limits(Arrows velocity, SpeedLimits limits) {
    Doubles speed = root_of_doubles(velocity.x * velocity.x + velocity.y * velocity.y) + NEXT_TO_NOTHING;
    Doubles scale = doubles_within(speed, limits.least_speed, limits.most_speed) / speed;
    return (Arrows){velocity.x * scale, velocity.y * scale};
}

INLINE void store_where(Ints mask, double *to, Doubles value) {
    value = doubles_within(value, -WORLD_MAX_MAGNITUDE, WORLD_MAX_MAGNITUDE);
    store(to, (Words)choose(mask, (Ints)value, (Ints)load(to)));
}

/* A vector of bodies, on its way through two short loops. One long one would keep the processor waiting. */
typedef struct {
    Arrows inward;
    Doubles distance, per_distance;
    Slot first;
    uint32_t members; /* A bit for each. */
} Push;

INLINE void measure_push(const Bodies *bodies, Vec2 period, Vec2 per_period, const Force *force, Push *push) {
    Arrows inward = {force->centre.x - load_doubles(bodies->number[BODY_X] + push->first),
                     force->centre.y - load_doubles(bodies->number[BODY_Y] + push->first)};
    if (period.x)
        inward =
            (Arrows){the_short_way(inward.x, period.x, per_period.x), the_short_way(inward.y, period.y, per_period.y)};
    push->inward = inward;
    push->distance = root_of_doubles(inward.x * inward.x + inward.y * inward.y);
    push->per_distance = 1 / (push->distance + NEXT_TO_NOTHING);
}

INLINE void change_velocity(const Bodies *bodies, const Force *force, const Push *push) {
    double *vx = bodies->number[BODY_VX] + push->first, *vy = bodies->number[BODY_VY] + push->first;
    Doubles pull = doubles(force->pull);
    if (force->has_ring) {
        Doubles ring = force->ring.x + (force->ring.y - force->ring.x) * share_by_id(bodies->id + push->first);
        pull = lesser_doubles(pull, RING_EASING * (push->distance - ring));
    }
    Arrows inward = {push->inward.x * push->per_distance, push->inward.y * push->per_distance};
    Arrows velocity = {load_doubles(vx), load_doubles(vy)};
    Arrows change = {force->wind.x + inward.x * pull + inward.y * force->swirl,
                     force->wind.y + inward.y * pull - inward.x * force->swirl};
    Doubles amount = TICK_SECONDS * load_doubles(bodies->number[BODY_TIME_SCALE] + push->first) *
                     strength_at(force, push->distance, push->per_distance);
    if (force->has_grip) {
        change = (Arrows){change.x - velocity.x, change.y - velocity.y};
        amount = lesser_doubles(amount * force->grip, doubles(1));
    }
    velocity = (Arrows){velocity.x + change.x * amount, velocity.y + change.y * amount};
    if (force->limits.least_speed > 0 || force->limits.most_speed < INFINITY)
        velocity = held_to_limits(velocity, force->limits);
    Words lane_bits = words(1) << ((Words)LANE_INDICES / 2);
    Ints reached = ((push->members & lane_bits) != 0) & (Ints)(push->distance <= force->range);
    store_where(reached, vx, velocity.x);
    store_where(reached, vy, velocity.y);
}

/* The columns are whole words of slots long, so a vector never passes their end. */
static void push_bodies(Bodies *bodies, const SlotSet *members, Field field, const Force *given) {
    const Force force = *given;
    const Bodies columns = *bodies;
    const Vec2 period = field.edges == EDGES_WRAP ? field.size : (Vec2){0, 0};
    const Vec2 per_period = {1 / field.size.x, 1 / field.size.y};
    ARRAY_EACH (word, members->words) {
        Push pushes[64 / DOUBLE_LANES], *end = pushes;
        uint64_t bits = word->bits, excepted = (uint64_t)(force.except - word->base);
        if (excepted < 64) bits &= ~(UINT64_C(1) << excepted);
        for (Slot first = word->base; bits; first += DOUBLE_LANES) {
            end->first = first;
            end->members = bits % (1 << DOUBLE_LANES);
            if (end->members) measure_push(&columns, period, per_period, &force, end++);
            bits >>= DOUBLE_LANES;
        }
        for (const Push *push = pushes; push < end; push++) change_velocity(&columns, &force, push);
    }
}
