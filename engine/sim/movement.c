#include "base/maths.h"
#include "sim/internal.h"

/* Sums of ticks are not exact, and a life of 2 s must end on the 120th. */
static const double LIFE_TOLERANCE = 1e-7;
/* Drag stops a body below this speed, long before the numbers become subnormal and slow. */
static const double RESTING_SPEED = 1e-20;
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

Movement world_move(World *world) {
    const Bodies bodies = world->bodies;
    double *const *number = bodies.number;
    const Field field = world->field;
    world->wall_hits.count = world->expired.count = 0;
    SLOT_SET_EACH (slot, world->everyone.members) {
        double seconds = TICK_SECONDS * number[BODY_TIME_SCALE][slot];
        Vec2 start = {number[BODY_X][slot], number[BODY_Y][slot]};
        Vec2 move = {number[BODY_VX][slot] * seconds, number[BODY_VY][slot] * seconds}, end = vec2_add(start, move);
        world->move[slot] = move;
        number[BODY_X][slot] = end.x;
        number[BODY_Y][slot] = end.y;
        number[BODY_ANGLE][slot] = bounded(number[BODY_ANGLE][slot] + number[BODY_SPIN][slot] * seconds);
        if (field.edges == EDGES_BOUNCE || !field_holds(field, end)) move_near_edge(world, slot, start);
        if (number[BODY_DRAG][slot] > 0) {
            apply_drag(&number[BODY_VX][slot], number[BODY_DRAG][slot] * seconds);
            apply_drag(&number[BODY_VY][slot], number[BODY_DRAG][slot] * seconds);
        }
        if (number[BODY_LIFE][slot] >= 0) age(world, slot, seconds);
    }
    index_forget_all(world);
    return (Movement){world->wall_hits.items, world->wall_hits.count, world->expired.items, world->expired.count};
}
