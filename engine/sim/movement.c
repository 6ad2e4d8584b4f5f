#include "base/maths.h"
#include "base/simd.h"
#include "sim/internal.h"

/* Sums of ticks are not exact, and a life of 2 s must end on the 120th. */
static const double LIFE_TOLERANCE = 1e-7;
/* Drag stops a body below this speed, long before the numbers become subnormal and slow. */
static const double RESTING_SPEED = 1e-20;
/* Nearer than this, nothing needs to be bounded. */
static const double FAR_OUT = WORLD_MAX_MAGNITUDE / 10;
/* A script that moves a body farther than this part of the field in one tick has made it jump. */
static const double JUMP_FRACTION = 0.1;

void world_begin_tick(World *world) {
    const Bodies *bodies = &world->bodies;
    size_t size = (size_t)bodies->count * sizeof(double);
    memcpy(world->start_x, bodies->number[BODY_X], size);
    memcpy(world->start_y, bodies->number[BODY_Y], size);
    memcpy(world->start_angle, bodies->number[BODY_ANGLE], size);
    contacts_end_tick(world);
}

Pose world_pose_between(const World *world, Slot slot, double fraction) {
    double *const *number = world->bodies.number;
    Pose now = {body_position(world, slot), number[BODY_ANGLE][slot]};
    Vec2 start = {world->start_x[slot], world->start_y[slot]}, move = world->move[slot];
    if (isnan(start.x) || fraction >= 1) return now;
    Vec2 pushed = field_offset(world->field, vec2_add(start, move), now.position);
    double jump = JUMP_FRACTION * MIN_OF(world->field.size.x, world->field.size.y);
    if (!vec2_within(pushed, jump) && !vec2_within(vec2_add(move, pushed), vec2_length(move))) return now;
    double spun = number[BODY_SPIN][slot] * number[BODY_TIME_SCALE][slot] * TICK_SECONDS;
    double turned = now.angle - world->start_angle[slot];
    if (fabs(turned) > PI) turned = spun + shortest_difference(turned - spun, TAU);
    return (Pose){field_wrap(world->field, vec2_along(start, vec2_add(move, pushed), fraction)),
                  now.angle - turned * (1 - fraction)};
}

static Box extent_of(const World *world, Slot slot) {
    const Shape *shape = world->bodies.shape[slot];
    Box origin = {{0, 0}, {0, 0}};
    if (!shape || shape->kind == SHAPE_CIRCLE) return box_grown(origin, body_radius(world, slot));
    const Vec2 *points = shape->mask ? shape->mask->hull.items : shape->points;
    size_t count = shape->mask ? shape->mask->hull.count : (size_t)shape->count;
    Vec2 axis = vec2_scale(exact_turn(world->bodies.number[BODY_ANGLE][slot]), world->bodies.number[BODY_SCALE][slot]);
    Box extent = count ? BOX_EMPTY : origin;
    for (size_t i = 0; i < count; i++) extent = box_with(extent, vec2_rotate(points[i], axis));
    return extent;
}

/* Where its origin may be. A body too large for the field is held in the middle. */
static Box room_for(const World *world, Slot slot) {
    Box extent = extent_of(world, slot);
    Box room = {vec2_sub((Vec2){0, 0}, extent.low), vec2_sub(world->field.size, extent.high)};
    if (room.low.x > room.high.x) room.low.x = room.high.x = (room.low.x + room.high.x) / 2;
    if (room.low.y > room.high.y) room.low.y = room.high.y = (room.low.y + room.high.y) / 2;
    return (Box){vec2_bounded(room.low), vec2_bounded(room.high)};
}

static Vec2 clamp_to(Box room, Vec2 point) {
    return (Vec2){clamp(point.x, room.low.x, room.high.x), clamp(point.y, room.low.y, room.high.y)};
}

static bool may_touch_walls(const World *world, Slot slot, Vec2 position) {
    if (world->field.edges != EDGES_BOUNCE || !(world->bodies.flags[slot] & BODY_CONFINED)) return false;
    Vec2 size = world->field.size;
    double gap = MIN_OF(MIN_OF(position.x, size.x - position.x), MIN_OF(position.y, size.y - position.y));
    return gap <= body_radius(world, slot) * BOUND_SLACK;
}

void body_keep_in_field(World *world, Slot slot) {
    Vec2 position = vec2_bounded(body_position_in_field(world, slot));
    if (may_touch_walls(world, slot, position)) position = clamp_to(room_for(world, slot), position);
    body_set_position(world, slot, position);
}

/* The part of a move that comes before a wall. A body already against the wall slides along it instead. */
static double fraction_before_wall(double start, double move, double low, double high) {
    if (start > low && start + move < low) return (low - start) / move;
    if (start < high && start + move > high) return (high - start) / move;
    return 1;
}

static void rebound(World *world, Slot slot, BodyNumber component, double inward, bool wedged) {
    double *const *number = world->bodies.number, *velocity = &number[component][slot];
    if (*velocity * inward >= 0) return;
    double restitution = wedged ? 0 : number[BODY_RESTITUTION][slot];
    Vec2 normal = component == BODY_VX ? (Vec2){inward, 0} : (Vec2){0, inward};
    double impulse = number[BODY_MASS][slot] * (1 + restitution) * fabs(*velocity);
    ARRAY_PUSH(world->wall_hits, (WallHit){slot, normal, bounded(impulse)});
    *velocity = 0 - restitution * *velocity;
}

/* A swept body stops where it reaches a wall, so that its move is one straight line that it really took. */
static void move_within_walls(World *world, Slot slot, Vec2 start) {
    Box room = room_for(world, slot);
    Vec2 move = world->move[slot], end = vec2_add(start, move);
    if (world->bodies.flags[slot] & BODY_SWEPT) {
        double across = fraction_before_wall(start.x, move.x, room.low.x, room.high.x);
        double down = fraction_before_wall(start.y, move.y, room.low.y, room.high.y);
        if (down < across) end.x = start.x + move.x * down;
        if (across < down) end.y = start.y + move.y * across;
    }
    Vec2 held = clamp_to(room, end);
    if (held.x != end.x) rebound(world, slot, BODY_VX, held.x > end.x ? 1 : -1, room.low.x == room.high.x);
    if (held.y != end.y) rebound(world, slot, BODY_VY, held.y > end.y ? 1 : -1, room.low.y == room.high.y);
    body_set_position(world, slot, held);
    world->move[slot] = vec2_sub(held, clamp_to(room, start));
}

static void move_near_edge(World *world, Slot slot, Vec2 start) {
    Vec2 move = world->move[slot] = vec2_bounded(world->move[slot]), end = vec2_add(start, move);
    if (may_touch_walls(world, slot, end) || may_touch_walls(world, slot, start)) move_within_walls(world, slot, start);
    else body_set_position(world, slot, vec2_bounded(field_wrap(world->field, end)));
}

static void apply_drag(double *velocity, double loss) {
    double slowed = *velocity - *velocity * MIN_OF(loss, 1);
    *velocity = fabs(slowed) < RESTING_SPEED ? 0 : slowed;
}

static void age(World *world, Slot slot, double seconds) {
    double *life = &world->bodies.number[BODY_LIFE][slot];
    *life -= seconds;
    if (*life > LIFE_TOLERANCE) return;
    *life = 0;
    ARRAY_PUSH(world->expired, slot);
}

enum { WORD_SLOTS = 64 };

/* What is left to do for a run of bodies after the part that all share. */
typedef struct {
    double start_x[WORD_SLOTS], start_y[WORD_SLOTS];
    int64_t needs_more[WORD_SLOTS];
} MoveBatch;

/* Plain enough for compilers to vectorise. */
INLINE void drift(double *const *number, Slot first, int count, Field field, double *restrict x, double *restrict y,
                  double *restrict angle, Vec2 *restrict moves, MoveBatch *restrict out) {
    const double *time_scale = number[BODY_TIME_SCALE] + first, *spin = number[BODY_SPIN] + first;
    const double *vx = number[BODY_VX] + first, *vy = number[BODY_VY] + first;
    const double *drag = number[BODY_DRAG] + first, *life = number[BODY_LIFE] + first;
    Box plain = field.edges == EDGES_WRAP ? (Box){{0, 0}, field.size} : (Box){{-FAR_OUT, -FAR_OUT}, {FAR_OUT, FAR_OUT}};
    for (int i = 0; i < count; i++) {
        double seconds = TICK_SECONDS * time_scale[i];
        out->start_x[i] = x[i];
        out->start_y[i] = y[i];
        x[i] += moves[i].x = vx[i] * seconds;
        y[i] += moves[i].y = vy[i] * seconds;
        double turned = MIN_OF(angle[i] + spin[i] * seconds, WORLD_MAX_MAGNITUDE);
        angle[i] = MAX_OF(turned, -WORLD_MAX_MAGNITUDE);
        out->needs_more[i] = (x[i] < plain.low.x) | (x[i] >= plain.high.x) | (y[i] < plain.low.y) |
                             (y[i] >= plain.high.y) | (fabs(moves[i].x) + fabs(moves[i].y) > FAR_OUT) | (drag[i] > 0) |
                             (life[i] >= 0);
    }
}

static void finish_move(World *world, Slot slot, Vec2 start) {
    double *const *number = world->bodies.number, seconds = TICK_SECONDS * number[BODY_TIME_SCALE][slot];
    if (world->field.edges == EDGES_BOUNCE || !field_holds(world->field, body_position(world, slot)))
        move_near_edge(world, slot, start);
    if (number[BODY_DRAG][slot] > 0) {
        apply_drag(&number[BODY_VX][slot], number[BODY_DRAG][slot] * seconds);
        apply_drag(&number[BODY_VY][slot], number[BODY_DRAG][slot] * seconds);
    }
    if (number[BODY_LIFE][slot] >= 0) age(world, slot, seconds);
}

INLINE void move_everyone(World *world) {
    double *const *number = world->bodies.number;
    const uint8_t *flags = world->bodies.flags, walled = world->field.edges == EDGES_BOUNCE ? BODY_CONFINED : 0;
    ARRAY_EACH (word, world->everyone.members.words) {
        for (uint64_t bits = word->bits, after; bits; bits &= after) {
            after = bits + (bits & -bits);
            int skipped = __builtin_ctzll(bits), count = (after ? __builtin_ctzll(after) : WORD_SLOTS) - skipped;
            Slot first = word->base + skipped;
            MoveBatch run;
            drift(number, first, count, world->field, number[BODY_X] + first, number[BODY_Y] + first,
                  number[BODY_ANGLE] + first, world->move + first, &run);
            for (int i = 0; i < count; i++)
                if (run.needs_more[i] | (flags[first + i] & walled))
                    finish_move(world, first + i, (Vec2){run.start_x[i], run.start_y[i]});
        }
    }
}

TARGET_AVX2 static void move_everyone_avx2(World *world) { move_everyone(world); }

Movement world_move(World *world) {
    world->wall_hits.count = world->expired.count = 0;
    if (simd_level() == SIMD_AVX2) move_everyone_avx2(world);
    else move_everyone(world);
    index_forget_all(world);
    return (Movement){world->wall_hits.items, world->wall_hits.count, world->expired.items, world->expired.count};
}
