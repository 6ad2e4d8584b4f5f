#include "sim/internal.h"

enum { ORDER_BITS = 21 }; /* Enough to number the contacts. The rest of a sort key holds the time of impact. */
_Static_assert(WORLD_MAX_CONTACTS <= 1 << ORDER_BITS, "contacts must fit in a sort key");

void contacts_end_tick(World *world) {
    ContactSearch *search = &world->search;
    ARRAY_EACH (shape, search->retired) shape_release(world, *shape);
    search->retired.count = search->contacts.count = search->swept.count = 0;
}

void contacts_retire_shape(World *world, Slot slot, Shape *shape) {
    ContactSearch *search = &world->search;
    Collider *seen = slot < search->collider_capacity ? &search->colliders[slot] : NULL;
    if (seen && search->contacts.count && seen->shape == shape && !seen->shape_retired) {
        seen->shape_retired = true;
        ARRAY_PUSH(search->retired, shape);
    } else {
        shape_release(world, shape);
    }
}

void contacts_free(ContactSearch *search) {
    ARRAY_FREE(search->watched);
    ARRAY_FREE(search->groups);
    ARRAY_FREE(search->sifted.words);
    ARRAY_FREE(search->discs);
    ARRAY_FREE(search->candidates.keys);
    ARRAY_FREE(search->candidates.spare);
    mem_aligned_free(search->colliders);
    ARRAY_FREE(search->moves);
    ARRAY_FREE(search->retired);
    ARRAY_FREE(search->contacts);
    ARRAY_FREE(search->swept);
    ARRAY_FREE(search->by_time);
    ARRAY_FREE(search->touching);
    ARRAY_FREE(search->touched_before);
}

static Contact candidate_at(const PairList *pairs, size_t index) {
    uint64_t key = pairs->keys.items[MIN_OF(index, pairs->keys.count - 1)];
    return (Contact){(Slot)(key >> pairs->slot_bits), (Slot)(key & ((1U << pairs->slot_bits) - 1))};
}

static Vec2 relative_move(const ContactSearch *search, Contact pair) {
    return vec2_sub(search->moves.items[pair.b], search->moves.items[pair.a]);
}

static bool sweep_pair(World *world, Contact pair, Meeting *meeting) {
    const Collider *colliders = world->search.colliders;
    return pair_meets(world, &colliders[pair.a], &colliders[pair.b], relative_move(&world->search, pair), meeting);
}

static bool test_swept_pair(World *world, Contact pair) {
    ContactSearch *search = &world->search;
    Meeting meeting;
    if (!sweep_pair(world, pair, &meeting)) return false;
    uint64_t time = (uint64_t)(meeting.impact.time * (double)(UINT64_C(1) << (63 - ORDER_BITS)));
    ARRAY_PUSH(search->by_time, time << ORDER_BITS | search->swept.count);
    ARRAY_PUSH(search->swept, pair);
    return true;
}

static void test_batch(World *world, size_t first, int count) {
    ContactSearch *search = &world->search;
    const Collider *colliders = search->colliders;
    Contact pairs[MOST_SKETCH_TESTS], plain[MOST_SKETCH_TESTS];
    int places[MOST_SKETCH_TESTS], plain_count = 0;
    uint64_t touching = 0;
    for (int i = 0; i < count; i++) {
        Contact pair = pairs[i] = candidate_at(&search->candidates, first + i);
        Contact later = candidate_at(&search->candidates, first + i + MOST_SKETCH_TESTS);
        __builtin_prefetch(&colliders[later.a]);
        __builtin_prefetch(&colliders[later.b]);
        __builtin_prefetch(&world->bodies.id[pair.b]);
        if (colliders[pair.a].swept || colliders[pair.b].swept) {
            touching |= (uint64_t)test_swept_pair(world, pair) << i;
        } else {
            places[plain_count] = i;
            plain[plain_count++] = pair;
        }
    }
    for (uint64_t found = plain_count ? pairs_touch(world, colliders, plain, plain_count) : 0; found;
         found &= found - 1) {
        ARRAY_PUSH(search->contacts, plain[__builtin_ctzll(found)]);
        touching |= UINT64_C(1) << places[__builtin_ctzll(found)];
    }
    for (; touching; touching &= touching - 1) {
        Contact pair = pairs[__builtin_ctzll(touching)];
        ARRAY_PUSH(search->touching, (IdPair){world->bodies.id[pair.a], world->bodies.id[pair.b]});
    }
}

static void put_swept_first(World *world) {
    ContactSearch *search = &world->search;
    size_t swept = search->swept.count;
    if (!swept) return;
    keys_sort_unique(&search->by_time, &world->spare_keys, 64);
    ARRAY_RESERVE(search->contacts, search->contacts.count + swept);
    Contact *contacts = search->contacts.items;
    memmove(contacts + swept, contacts, search->contacts.count * sizeof *contacts);
    for (size_t i = 0; i < swept; i++) contacts[i] = search->swept.items[search->by_time.items[i] % (1 << ORDER_BITS)];
    search->contacts.count += swept;
}

void world_watch_alarm(World *world, bool (*alarm)(const void *context), const void *context) {
    world->search.alarm = alarm;
    world->search.alarm_context = context;
}

ContactList world_find_contacts(World *world) {
    ContactSearch *search = &world->search;
    contacts_end_tick(world);
    IdPairs older = search->touched_before;
    search->touched_before = search->touching;
    search->touching = older;
    ARRAY_RESERVE(search->touching, search->touched_before.capacity);
    search->touching.count = search->by_time.count = 0;

    candidates_find(world);
    bool overflowed = search->candidates.overflowed;
    for (size_t i = 0, count = search->candidates.keys.count; i < count && !overflowed; i += MOST_SKETCH_TESTS) {
        test_batch(world, i, (int)MIN_OF(count - i, MOST_SKETCH_TESTS));
        overflowed = search->touching.count > WORLD_MAX_CONTACTS || search_is_overdue(search);
    }
    if (overflowed) search->touching.count = search->contacts.count = search->swept.count = 0;
    put_swept_first(world);
    return (ContactList){search->contacts.items, search->contacts.count, overflowed};
}

Hit world_contact_hit(World *world, size_t contact) {
    const ContactSearch *search = &world->search;
    Contact pair = search->contacts.items[contact];
    const Collider *a = &search->colliders[pair.a], *b = &search->colliders[pair.b];
    Vec2 origin = a->position;
    Meeting meeting = {.overlaps = true};
    if (a->swept || b->swept) {
        sweep_pair(world, pair, &meeting);
        origin = vec2_along(origin, search->moves.items[pair.a], meeting.impact.time - 1);
    } else {
        pair_touches(world, a, b, &meeting.offset);
    }
    Hit hit = {meeting.impact.point, meeting.impact.normal, 0};
    if (meeting.overlaps) hit = pair_overlap(world, a, b, meeting.offset);
    else hit.depth = fabs(vec2_dot(relative_move(search, pair), hit.normal)) * (1 - meeting.impact.time);
    return (Hit){vec2_bounded(field_wrap(world->field, vec2_add(origin, hit.point))), hit.normal, bounded(hit.depth)};
}

#define ORDER_OF_PAIRS(p, q) ((p)->a != (q)->a ? ((p)->a < (q)->a ? -1 : 1) : ((p)->b > (q)->b) - ((p)->b < (q)->b))
static int compare_ids(const void *p, const void *q) { return ORDER_OF_PAIRS((const IdPair *)p, (const IdPair *)q); }
static int compare_slots(const void *p, const void *q) {
    return ORDER_OF_PAIRS((const Contact *)p, (const Contact *)q);
}

bool contacts_touched_before(const World *world, Slot a, Slot b) {
    const IdPairs *before = &world->search.touched_before;
    IdPair pair = {world->bodies.id[a], world->bodies.id[b]};
    return before->count && bsearch(&pair, before->items, before->count, sizeof pair, compare_ids);
}

bool world_contact_is_first(const World *world, size_t contact) {
    Contact pair = world->search.contacts.items[contact];
    return !contacts_touched_before(world, pair.a, pair.b);
}

bool contacts_find_meeting(World *world, Slot a, Slot b, Meeting *meeting) {
    const ContactSearch *search = &world->search;
    Contact pair = {a, b};
    return search->swept.count &&
           bsearch(&pair, search->swept.items, search->swept.count, sizeof pair, compare_slots) &&
           sweep_pair(world, pair, meeting);
}

bool world_touching(World *world, Slot a, Slot b) {
    Collider first, second;
    body_collider(world, MIN_OF(a, b), &first);
    body_collider(world, MAX_OF(a, b), &second);
    Vec2 offset;
    return a != b && first.shape && second.shape && pair_touches(world, &first, &second, &offset);
}
