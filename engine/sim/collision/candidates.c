/* The watched pairs that come close enough to need an exact test. Each watched tag has a grid of its own, so pairs that
 * nobody watches are never looked at. */
#include "sim/collision/sieve.h"
#include "sim/internal.h"

enum { MOST_PIECES = 64, DISC_BUDGET = 1 << 20 };
enum { SMALLEST_CROWD = 128, CROWD_TO_A_PARTNER = 8 };
/* Of a coordinate, lost to rounding on the way into a grid. */
static const double COORDINATE_ERROR = 0x1p-48;

void world_watch_pair(World *world, NameId a, NameId b) {
    world_group(world, MAX_OF(a, b));
    ARRAY_PUSH(world->search.watched, (uint64_t)MIN_OF(a, b) << 32 | (uint32_t)MAX_OF(a, b));
    world->search.watched_is_tidy = false;
}

static bool groups_of(World *world, uint64_t watch, Group *groups[2]) {
    groups[0] = &world->groups.items[watch >> 32];
    groups[1] = &world->groups.items[(uint32_t)watch];
    return groups[0]->members.count > (groups[0] == groups[1]) && groups[1]->members.count > 0;
}

static void list_groups(World *world) {
    ContactSearch *search = &world->search;
    if (!search->watched_is_tidy) keys_sort_unique(&search->watched, &world->spare_keys, 64);
    search->watched_is_tidy = true;
    search->serial++;
    search->groups.count = 0;
    ARRAY_EACH (watch, search->watched) {
        Group *groups[2];
        if (!groups_of(world, *watch, groups)) continue;
        for (int i = 0; i < 2; i++) {
            if (groups[i]->searched_in != search->serial) {
                ARRAY_PUSH(search->groups, groups[i]);
                groups[i]->partners = 0;
            }
            groups[i]->searched_in = search->serial;
            groups[i]->partners += (size_t)groups[!i]->members.count;
        }
    }
}

/* How moves are covered by discs. A long one takes several, since one disc around it all would be mostly empty. */
typedef struct {
    bool wanted;
    double shortest_piece;
    int most_pieces;
} Tracing;

static bool any_is_swept(const Bodies *bodies) {
    uint8_t flags = 0;
    for (Slot slot = 0; slot < bodies->count; slot++) flags |= bodies->flags[slot];
    return flags & BODY_SWEPT;
}

static Tracing plan_tracing(const World *world) {
    if (!any_is_swept(&world->bodies)) return (Tracing){0};
    size_t count = 1;
    unsigned flags = 0;
    ARRAY_EACH (group, world->search.groups) {
        count += (size_t)(*group)->members.count;
        if (flags & BODY_SWEPT) continue;
        SLOT_SET_EACH (slot, (*group)->members) flags |= world->bodies.flags[slot];
    }
    double spacing = sqrt(world->field.size.x * world->field.size.y / (double)count);
    return (Tracing){flags & BODY_SWEPT, 2 * spacing, (int)clamp(DISC_BUDGET / (double)count, 1, MOST_PIECES)};
}

static inline void set_disc(Disc *disc, Field field, Slot slot, double x, double y, double radius) {
    Vec2 size = field.size;
    bool wraps = field.edges == EDGES_WRAP;
    disc->centre.x = wraps ? wrap_coordinate(x, size.x) : x;
    disc->centre.y = wraps ? wrap_coordinate(y, size.y) : y;
    disc->radius = radius * BOUND_SLACK + (fabs(x) + fabs(y) + size.x + size.y) * COORDINATE_ERROR;
    disc->slot = slot;
}

static void trace_move(World *world, Slot slot, const Collider *collider, Tracing tracing) {
    Vec2 move = world->search.moves.items[slot] = world->move[slot];
    double length = vec2_length(move), longest = MAX_OF(4 * collider->outer, tracing.shortest_piece);
    int pieces = length <= longest ? 1 : (int)MIN_OF(length / longest + 1, tracing.most_pieces);
    /* Pieces that would cover a wrapping field many times over only repeat each other. */
    Field field = world->field;
    if (field.edges == EDGES_WRAP && length * length > 4 * pieces * field.size.x * field.size.y) pieces = 1;
    double half_piece = 0.5 / pieces;
    ContactSearch *search = &world->search;
    ARRAY_RESERVE(search->discs, search->discs.count + pieces);
    for (int i = 0; i < pieces; i++) {
        Vec2 centre = vec2_along(collider->position, move, -(2 * i + 1) * half_piece);
        set_disc(&search->discs.items[search->discs.count++], field, slot, centre.x, centre.y,
                 collider->outer + length * half_piece);
    }
}

static inline bool can_touch(const Bodies *bodies, Slot slot) {
    return bodies->flags[slot] & BODY_SOLID && bodies->shape[slot];
}

/* Fills in the colliders, and gives each a disc where it stands. */
static size_t survey(const World *restrict world, const SlotSet *members, Collider *restrict colliders,
                     Disc *restrict discs) {
    const Field field = world->field;
    size_t count = 0;
    SLOT_SET_EACH (slot, *members) {
        if (!can_touch(&world->bodies, slot)) continue;
        Collider *collider = &colliders[slot];
        body_collider(world, slot, collider);
        set_disc(&discs[count++], field, slot, collider->position.x, collider->position.y, collider->outer);
    }
    return count;
}

static void build_grid(World *world, Group *group, const SlotSet *members, Tracing tracing) {
    ContactSearch *search = &world->search;
    search->discs.count = 0;
    if (tracing.wanted) {
        SLOT_SET_EACH (slot, *members) {
            if (!can_touch(&world->bodies, slot)) continue;
            body_collider(world, slot, &search->colliders[slot]);
            trace_move(world, slot, &search->colliders[slot], tracing);
        }
    } else {
        ARRAY_RESERVE(search->discs, members->count);
        search->discs.count = survey(world, members, search->colliders, search->discs.items);
    }
    if (!group->grid) group->grid = NEW(Grid);
    grid_build(group->grid, search->discs.items, search->discs.count);
}

/* Then none of its partners is one. */
static bool is_crowd(const Group *group) {
    return group->members.count >= SMALLEST_CROWD &&
           group->partners <= (size_t)group->members.count / CROWD_TO_A_PARTNER;
}

/* Those of a crowd that come anywhere near its partners, whose grids are built. */
static const SlotSet *sift(World *world, const Group *crowd) {
    Sieve sieve = sieve_for(world->field);
    ARRAY_EACH (watch, world->search.watched) {
        Group *groups[2];
        if (groups_of(world, *watch, groups) && (groups[0] == crowd || groups[1] == crowd))
            sieve_add(&sieve, groups[groups[0] == crowd]->grid);
    }
    SlotSet *near = &world->search.sifted;
    slot_set_clear(near);
    ARRAY_EACH (word, crowd->members.words) {
        SlotWord kept = {.base = word->base};
        for (uint64_t bits = word->bits; bits; bits &= bits - 1) {
            Slot slot = word->base + __builtin_ctzll(bits);
            double reach = body_radius(world, slot) + fabs(world->move[slot].x) + fabs(world->move[slot].y);
            bool passes = sieve_may_touch(&sieve, body_position(world, slot), reach * BOUND_SLACK);
            kept.bits |= bits & -bits & -(uint64_t)passes;
            near->count += passes;
        }
        if (kept.bits) ARRAY_PUSH(near->words, kept);
    }
    return near;
}

static void make_room(ContactSearch *search, Slot capacity) {
    size_t size = capacity * sizeof(Collider);
    mem_aligned_free(search->colliders);
    search->colliders = memset(mem_aligned(size), 0, size);
    search->collider_capacity = capacity;
    ARRAY_RESERVE(search->moves, capacity);
}

void candidates_find(World *world) {
    ContactSearch *search = &world->search;
    if (search->collider_capacity < world->capacity) make_room(search, world->capacity);
    list_groups(world);
    Tracing tracing = plan_tracing(world);
    ARRAY_EACH (group, search->groups)
        if (!is_crowd(*group) && !search_is_overdue(search)) build_grid(world, *group, &(*group)->members, tracing);
    ARRAY_EACH (group, search->groups)
        if (is_crowd(*group) && !search_is_overdue(search)) build_grid(world, *group, sift(world, *group), tracing);
    pair_list_reset(&search->candidates, world->bodies.count, 2 * (size_t)WORLD_MAX_CONTACTS);
    ARRAY_EACH (watch, search->watched) {
        Group *groups[2];
        search->candidates.overflowed |= search_is_overdue(search);
        if (!search->candidates.overflowed && groups_of(world, *watch, groups))
            grid_join(groups[0]->grid, groups[1]->grid, world->field, &search->candidates);
    }
    if (!search->candidates.overflowed) pair_list_tidy(&search->candidates);
}
