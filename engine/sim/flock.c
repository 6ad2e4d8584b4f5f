/* Flocking. The bodies are copied into squares as wide as the range, in spawn order within each, and every one reads
 * only those copies. So the result depends on neither the slots nor the order of the work. */
#include "base/maths.h"
#include "sim/internal.h"

enum { FEWEST_SQUARES = 64, SQUARES_AROUND = 9 };
#define MOST_SQUARES_ACROSS 1e9
#define GOLDEN_ANGLE 2.399963229728653

/* The endless plane of squares is folded into one table. */
typedef struct {
    Vec2 per_unit;
    int64_t columns, rows; /* 0 unless the field wraps. */
    uint32_t mask, row_stride;
} Squares;

static Squares plan_squares(Field field, double range, size_t count) {
    Squares squares = {.per_unit = {1 / range, 1 / range}};
    if (field.edges == EDGES_WRAP) {
        squares.columns = (int64_t)clamp(field.size.x / range, 1, MOST_SQUARES_ACROSS);
        squares.rows = (int64_t)clamp(field.size.y / range, 1, MOST_SQUARES_ACROSS);
        squares.per_unit = (Vec2){(double)squares.columns / field.size.x, (double)squares.rows / field.size.y};
    }
    squares.mask = (1U << bits_needed(MAX_OF(2 * count, FEWEST_SQUARES) - 1)) - 1;
    squares.row_stride = (uint32_t)(squares.mask * 0.381966) | 1;
    return squares;
}

static int64_t line_beside(double place, int step, int64_t lines) {
    int64_t line = (int64_t)floor(place) + step;
    return !lines ? line : line < 0 ? line + lines : line >= lines ? line % lines : line;
}

static uint32_t square_beside(const Squares *squares, Vec2 position, int across, int down) {
    uint64_t column = (uint64_t)line_beside(position.x * squares->per_unit.x, across, squares->columns);
    uint64_t row = (uint64_t)line_beside(position.y * squares->per_unit.y, down, squares->rows);
    return (uint32_t)(column + row * squares->row_stride) & squares->mask;
}

/* Leaves each square's entry in `starts` at its first bird. */
static void gather_birds(World *world, const SlotSet *members, const Squares *squares) {
    Flock *flock = &world->flock;
    ARRAY_RESERVE(flock->birds, members->count);
    ARRAY_RESERVE(flock->starts, squares->mask + 3);
    uint32_t *starts = memset(flock->starts.items, 0, (squares->mask + 3) * sizeof *starts);
    SLOT_SET_EACH (slot, *members) starts[2 + square_beside(squares, body_position_in_field(world, slot), 0, 0)]++;
    for (uint32_t square = 2; square < squares->mask + 3; square++) starts[square] += starts[square - 1];
    SLOT_SET_EACH (slot, *members) {
        Vec2 position = body_position_in_field(world, slot);
        Vec2 velocity = {world->bodies.number[BODY_VX][slot], world->bodies.number[BODY_VY][slot]};
        flock->birds.items[starts[1 + square_beside(squares, position, 0, 0)]++] = (Bird){position, velocity, slot};
    }
    flock->birds.count = (size_t)members->count;
}

/* Sums over the neighbours. In a crowded square each one looked at stands for several. */
typedef struct {
    double count;
    Vec2 offset, velocity, away;
} Company;

/* Two in the very same place part along a line that their ids decide. */
static Vec2 way_apart(const World *world, const Bird *bird, const Bird *other) {
    BodyId own = world->bodies.id[bird->slot], others = world->bodies.id[other->slot];
    return vec2_scale(exact_turn((double)((own + others) % 4096) * GOLDEN_ANGLE), own < others ? 1 : -1);
}

static void look_into_square(const World *world, const Flocking *rules, uint32_t own, uint32_t square, Company *seen) {
    const Bird *birds = world->flock.birds.items, *bird = &birds[own];
    uint32_t first = world->flock.starts.items[square], count = world->flock.starts.items[square + 1] - first;
    uint32_t step = count <= FLOCK_SAMPLE ? 1 : (count + FLOCK_SAMPLE - 1) / FLOCK_SAMPLE;
    for (uint32_t at = first + (step > 1 ? own % step : 0); at < first + count; at += step) {
        const Bird *other = &birds[at];
        Vec2 offset = field_shortest(&world->field, vec2_sub(other->position, bird->position));
        if (!vec2_within(offset, rules->range) || at == own) continue;
        seen->count += step;
        seen->offset = vec2_along(seen->offset, offset, step);
        seen->velocity = vec2_along(seen->velocity, other->velocity, step);
        if (!vec2_within(offset, rules->spacing)) continue;
        double distance = vec2_length(offset);
        Vec2 away = distance > 1e-100 ? vec2_scale(offset, -1 / distance) : way_apart(world, bird, other);
        seen->away = vec2_along(seen->away, away, step * (1 - distance / rules->spacing));
    }
}

/* Each square once, though a small field or the fold may put it on several sides. */
static int squares_around(const Squares *squares, Vec2 position, uint32_t around[SQUARES_AROUND]) {
    int count = 0;
    for (int side = 0; side < SQUARES_AROUND; side++) {
        around[count] = square_beside(squares, position, side % 3 - 1, side / 3 - 1);
        bool is_new = true;
        for (int i = 0; i < count; i++) is_new &= around[i] != around[count];
        count += is_new;
    }
    return count;
}

static Vec2 steered(Vec2 velocity, const Company *seen, const Flocking *rules, double seconds) {
    if (seen->count) {
        Vec2 lag = vec2_sub(vec2_scale(seen->velocity, 1 / seen->count), velocity);
        velocity = vec2_along(velocity, lag, MIN_OF(rules->alignment * seconds, 1));
        velocity = vec2_along(velocity, seen->offset, rules->cohesion * seconds / (seen->count * rules->range));
        velocity = vec2_along(velocity, seen->away, rules->separation * seconds);
    }
    double speed = vec2_length(velocity), held = clamp(speed, rules->limits.least_speed, rules->limits.most_speed);
    return vec2_bounded(held != speed && speed > 1e-100 ? vec2_scale(velocity, held / speed) : velocity);
}

void world_flock(World *world, NameId tag, const Flocking *flocking) {
    const SlotSet *members = &world_group(world, tag)->members;
    Squares squares = plan_squares(world->field, flocking->range, (size_t)members->count);
    gather_birds(world, members, &squares);
    double *const *number = world->bodies.number;
    for (uint32_t own = 0; own < world->flock.birds.count; own++) {
        const Bird *bird = &world->flock.birds.items[own];
        uint32_t around[SQUARES_AROUND];
        Company seen = {0};
        for (int i = 0, count = squares_around(&squares, bird->position, around); i < count; i++)
            look_into_square(world, flocking, own, around[i], &seen);
        Vec2 velocity = steered(bird->velocity, &seen, flocking, TICK_SECONDS * number[BODY_TIME_SCALE][bird->slot]);
        number[BODY_VX][bird->slot] = velocity.x;
        number[BODY_VY][bird->slot] = velocity.y;
    }
}
