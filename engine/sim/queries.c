/* A node's bound never exceeds the measure of an entry under it, even by rounding. So the answers do not depend on how
 * the index happens to be arranged. */
#include "sim/internal.h"

enum { RAY_FIELD_LENGTHS = 16, RAY_MOST_LAPS = 1024, DEEPEST_TREE = 80, PICK_HALVINGS = 24 };

typedef struct {
    World *world;
    Index *index;
    Slot except;
    Vec2 from, direction;
    Vec2 period; /* Infinite unless the field wraps. */
    double best; /* Nothing that measures more is wanted. */
    Slot best_slot;
    Vec2 normal;
} Search;

typedef double Bound(const Search *search, const IndexNode *node);
typedef void Visit(Search *search, const IndexEntry *entry);

static Search begin_search(World *world, const Query *query, double limit) {
    return (Search){.world = world,
                    .index = index_for(world, query->tag),
                    .except = query->except,
                    .from = field_wrap(world->field, query->from),
                    .period = world->field.edges == EDGES_WRAP ? world->field.size : (Vec2){INFINITY, INFINITY},
                    .best = limit,
                    .best_slot = INT32_MAX};
}

static bool improves(const Search *search, double measure, Slot slot) {
    return measure < search->best || (measure == search->best && slot < search->best_slot);
}

static Slot slot_found(const Search *search) { return search->best_slot == INT32_MAX ? SLOT_NONE : search->best_slot; }

INLINE void visit_entries(Search *search, size_t first, size_t end, Visit *visit) {
    const uint32_t *revision = search->world->revision;
    for (size_t i = first; i < end; i++) {
        const IndexEntry *entry = &search->index->entries.items[i];
        if (entry->revision != revision[entry->slot]) search->index->stale_seen++;
        else if (entry->slot != search->except) visit(search, entry);
    }
}

INLINE void search_tree(Search *search, uint32_t root, Bound *bound, Visit *visit) {
    const IndexNode *nodes = search->index->nodes.items;
    struct Pending {
        const IndexNode *node;
        double bound;
    } stack[DEEPEST_TREE];
    stack[0] = (struct Pending){&nodes[root], bound(search, &nodes[root])};
    for (int count = 1; count > 0;) {
        struct Pending next = stack[--count];
        if (!improves(search, next.bound, next.node->lowest_slot)) continue;
        if (!next.node->first_child) {
            visit_entries(search, next.node->first, next.node->end, visit);
            continue;
        }
        const IndexNode *left = &nodes[next.node->first_child], *right = left + 1;
        double to_left = bound(search, left), to_right = bound(search, right);
        bool left_first = (to_left < to_right) | ((to_left == to_right) & (left->lowest_slot < right->lowest_slot));
        stack[count + left_first] = (struct Pending){left, to_left};
        stack[count + !left_first] = (struct Pending){right, to_right};
        count += 2;
    }
}

INLINE void search_index(Search *search, Bound *bound, Visit *visit) {
    ARRAY_EACH (root, search->index->roots) search_tree(search, *root, bound, visit);
    visit_entries(search, search->index->loose_from, search->index->entries.count, visit);
}

static inline double gap_to_span(double from, double low, double high, double period) {
    double direct = MAX_OF(low - from, from - high), round = period - MAX_OF(high - from, from - low);
    double gap = MIN_OF(direct, round);
    return (gap + fabs(gap)) / 2;
}

static inline double squared_gap_to_node(const Search *search, const IndexNode *node) {
    Vec2 gap = {gap_to_span(search->from.x, node->box.low.x, node->box.high.x, search->period.x),
                gap_to_span(search->from.y, node->box.low.y, node->box.high.y, search->period.y)};
    return vec2_dot(gap, gap);
}

static inline double squared_gap_to_entry(const Search *search, const IndexEntry *entry) {
    Vec2 direct = {fabs(entry->position.x - search->from.x), fabs(entry->position.y - search->from.y)};
    Vec2 round = vec2_sub(search->period, direct), gap = {MIN_OF(direct.x, round.x), MIN_OF(direct.y, round.y)};
    return vec2_dot(gap, gap);
}

static inline void keep_if_nearest(Search *search, const IndexEntry *entry) {
    double gap = squared_gap_to_entry(search, entry);
    if (!improves(search, gap, entry->slot)) return;
    search->best = gap;
    search->best_slot = entry->slot;
}

Slot world_nearest(World *world, const Query *query) {
    Search search = begin_search(world, query, query->range * fabs(query->range));
    search_index(&search, squared_gap_to_node, keep_if_nearest);
    return slot_found(&search);
}

static inline void list_if_near(Search *search, const IndexEntry *entry) {
    Keys *found = &search->world->near_keys;
    found->items[found->count] = (uint64_t)entry->slot;
    found->count += squared_gap_to_entry(search, entry) <= search->best;
}

const Slot *world_near(World *world, const Query *query, size_t *count) {
    Search search = begin_search(world, query, query->range * fabs(query->range));
    Keys *found = &world->near_keys;
    found->count = 0;
    ARRAY_RESERVE(*found, search.index->entries.count + 1);
    ARRAY_RESERVE(world->near_slots, found->capacity);
    search_index(&search, squared_gap_to_node, list_if_near);
    keys_sort_unique(found, &world->spare_keys, bits_needed(world->bodies.count));
    for (size_t i = 0; i < found->count; i++) world->near_slots.items[i] = (Slot)found->items[i];
    *count = found->count;
    return world->near_slots.items;
}

static inline void clip_to_slab(double low, double high, double direction, double *enter, double *leave) {
    if (direction == 0) {
        if (low > 0 || high < 0) *leave = -1;
        return;
    }
    double a = low / direction, b = high / direction;
    *enter = MAX_OF(*enter, MIN_OF(a, b));
    *leave = MIN_OF(*leave, MAX_OF(a, b));
}

static inline double ray_distance_to_node(const Search *search, const IndexNode *node) {
    Box box = {vec2_sub(node->box.low, search->from), vec2_sub(node->box.high, search->from)};
    double farthest = MAX_OF(-box.low.x, box.high.x) + MAX_OF(-box.low.y, box.high.y);
    box = box_grown(box, node->largest_radius * 1.001 + farthest * 1e-7);
    double enter = 0, leave = INFINITY;
    clip_to_slab(box.low.x, box.high.x, search->direction.x, &enter, &leave);
    clip_to_slab(box.low.y, box.high.y, search->direction.y, &enter, &leave);
    return enter <= leave ? enter : INFINITY;
}

static const Figure *figure_of(World *world, Slot slot) {
    const Bodies *bodies = &world->bodies;
    return figure_place(&world->figure_caches[0], bodies->shape[slot], bodies->number[BODY_ANGLE][slot],
                        bodies->number[BODY_SCALE][slot]);
}

static inline void keep_if_struck_first(Search *search, const IndexEntry *entry) {
    Path path = {vec2_sub(search->from, entry->position), search->direction};
    double earliest = time_to_reach(path, entry->radius * BOUND_SLACK);
    if (!improves(search, earliest, entry->slot)) return;
    const Figure *figure = figure_of(search->world, entry->slot), tip = figure_circle(0);
    Impact impact = {.time = (earliest + 4 * entry->radius) * BOUND_SLACK + 1};
    if (figures_touch(figure, &tip, path.offset)) impact = (Impact){.normal = vec2_negated(search->direction)};
    else if (!figures_meet(figure, &tip, path, &impact)) return;
    impact.time = MAX_OF(impact.time, earliest);
    if (!improves(search, impact.time, entry->slot)) return;
    search->best = impact.time;
    search->best_slot = entry->slot;
    search->normal = impact.normal;
}

RayHit world_ray(World *world, const Query *query, Vec2 direction) {
    Field field = world->field;
    double longest =
        field.edges == EDGES_WRAP ? RAY_FIELD_LENGTHS * MAX_OF(field.size.x, field.size.y) : WORLD_MAX_MAGNITUDE;
    double laps_a_unit = MAX_OF(fabs(direction.x) / field.size.x, fabs(direction.y) / field.size.y);
    if (field.edges == EDGES_WRAP) longest = MIN_OF(longest, RAY_MOST_LAPS / laps_a_unit);
    Search search = begin_search(world, query, MIN_OF(query->range, longest));
    search.direction = direction;
    /* The ray's copies are taken about the middle of the field. */
    Vec2 start = search.from, middle = field.edges == EDGES_WRAP ? vec2_scale(field.size, 0.5) : (Vec2){0, 0};
    Vec2 reach = vec2_along(middle, (Vec2){BOUND_SLACK, BOUND_SLACK}, search.index->largest_radius);
    Copies copies = copies_along(field, (Path){vec2_sub(start, middle), direction}, reach, RAY_MOST_LAPS + 1);
    /* The copy that starts in the field goes first, since a hit there rules out most of the others. */
    search_index(&search, ray_distance_to_node, keep_if_struck_first);
    for (Path copy; search.best >= 0 && copies_next(&copies, search.best, &copy);) {
        if (copies.shift.x == 0 && copies.shift.y == 0) continue;
        search.from = vec2_add(start, copies.shift);
        search_index(&search, ray_distance_to_node, keep_if_struck_first);
    }
    if (slot_found(&search) == SLOT_NONE) return (RayHit){.slot = SLOT_NONE};
    Vec2 point = field_wrap(field, vec2_along(start, direction, search.best));
    return (RayHit){search.best_slot, search.best, vec2_bounded(point), search.normal};
}

static bool lies_within(World *world, Slot slot, Vec2 point, double distance) {
    Vec2 offset = field_offset(world->field, body_position(world, slot), point);
    double reach = (body_radius(world, slot) + distance) * BOUND_SLACK;
    if (!vec2_within(offset, reach)) return false;
    Figure probe = figure_circle(distance);
    Copies copies = copies_along(world->field, (Path){.offset = offset}, (Vec2){reach, reach}, 1);
    for (Path copy; copies_next(&copies, 0, &copy);)
        if (figures_touch(figure_of(world, slot), &probe, copy.offset)) return true;
    return false;
}

/* For a body known to lie within `most`. */
static double distance_to_outline(World *world, Slot slot, Vec2 point, double most) {
    double least = 0;
    for (int i = 0; i < PICK_HALVINGS; i++) {
        double middle = (least + most) / 2;
        if (lies_within(world, slot, point, middle)) most = middle;
        else least = middle;
    }
    return most;
}

Slot world_pick(World *world, Vec2 point, double slack) {
    const Look *looks = world->bodies.look;
    Slot top = SLOT_NONE, nearest = SLOT_NONE;
    SLOT_SET_EACH (slot, world->everyone.members) {
        if (lies_within(world, slot, point, 0)) {
            if (top == SLOT_NONE || looks[slot].layer >= looks[top].layer) top = slot;
        } else if (top == SLOT_NONE && lies_within(world, slot, point, slack)) {
            nearest = slot;
            slack = distance_to_outline(world, slot, point, slack) * (1 - 1e-6);
        }
    }
    return top != SLOT_NONE ? top : nearest;
}
