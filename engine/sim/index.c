#include "sim/internal.h"

enum {
    LEAF_SIZE = 12,
    DEEPEST_SPLIT = 48,    /* Below this, nodes are halved by count, which bounds the depth. */
    SCANS_TO_A_BUILD = 16, /* Building a tree costs about as much as scanning its entries this often. */
    MERGE_RATIO = 4
};

void index_forget_all(World *world) {
    world->log.era++;
    world->log.changes.count = 0;
    world->log.has_readers = false;
}

void index_note_change(World *world, Slot slot) {
    ChangeLog *log = &world->log;
    if (!log->has_readers) return;
    ARRAY_PUSH(log->changes, (MovedBody){slot, ++world->revision[slot]});
    if (log->changes.count > 4 * (size_t)world->bodies.count) index_forget_all(world);
}

static void add_entry(Index *index, const World *world, Slot slot) {
    double radius = body_radius(world, slot);
    Vec2 position = body_position_in_field(world, slot);
    ARRAY_PUSH(index->entries, (IndexEntry){position, radius, slot, world->revision[slot]});
    index->largest_radius = MAX_OF(index->largest_radius, radius);
}

static IndexNode node_around(const IndexEntry *entries, uint32_t first, uint32_t end) {
    IndexNode node = {.box = BOX_EMPTY, .lowest_slot = INT32_MAX, .first = first, .end = end};
    for (uint32_t i = first; i < end; i++) {
        node.box = box_with(node.box, entries[i].position);
        node.largest_radius = MAX_OF(node.largest_radius, entries[i].radius);
        node.lowest_slot = MIN_OF(node.lowest_slot, entries[i].slot);
    }
    return node;
}

/* Across the middle of the longer side. Returns where the second half starts. */
static uint32_t partition(IndexEntry *entries, const IndexNode *node) {
    Vec2 extent = vec2_sub(node->box.high, node->box.low), middle = vec2_along(node->box.low, extent, 0.5);
    bool by_x = extent.x >= extent.y;
    uint32_t split = node->first;
    for (uint32_t i = node->first, end = node->end; i < end; i++) {
        IndexEntry entry = entries[i];
        entries[i] = entries[split];
        entries[split] = entry;
        split += by_x ? entry.position.x < middle.x : entry.position.y < middle.y;
    }
    return split;
}

static void split_node(Index *index, uint32_t at, int depth) {
    IndexNode node = index->nodes.items[at];
    if (node.end - node.first <= LEAF_SIZE) return;
    uint32_t split = depth < DEEPEST_SPLIT ? partition(index->entries.items, &node) : node.first;
    if (split == node.first || split == node.end) split = (node.first + node.end) / 2;
    uint32_t child = index->nodes.items[at].first_child = (uint32_t)index->nodes.count;
    ARRAY_PUSH(index->nodes, node_around(index->entries.items, node.first, split));
    ARRAY_PUSH(index->nodes, node_around(index->entries.items, split, node.end));
    split_node(index, child, depth + 1);
    split_node(index, child + 1, depth + 1);
}

static void plant_loose_entries(Index *index, const World *world) {
    size_t first = index->loose_from;
    for (; index->roots.count; index->roots.count--) {
        const IndexNode *root = &index->nodes.items[ARRAY_LAST(index->roots)];
        if (root->end - root->first > MERGE_RATIO * (index->entries.count - first)) break;
        first = root->first;
        index->nodes.count = ARRAY_LAST(index->roots);
    }
    IndexEntry *entries = index->entries.items;
    size_t end = first;
    for (size_t i = first; i < index->entries.count; i++)
        if (entries[i].revision == world->revision[entries[i].slot]) entries[end++] = entries[i];
    index->entries.count = index->loose_from = end;
    index->loose_seen = 0;
    if (end == first) return;
    ARRAY_PUSH(index->roots, (uint32_t)index->nodes.count);
    ARRAY_PUSH(index->nodes, node_around(entries, (uint32_t)first, (uint32_t)end));
    split_node(index, ARRAY_LAST(index->roots), 0);
}

static void start_again(Index *index, const World *world, const SlotSet *members) {
    index->entries.count = index->nodes.count = index->roots.count = 0;
    index->loose_from = index->loose_seen = index->stale_seen = 0;
    index->largest_radius = 0;
    index->era = world->log.era;
    SLOT_SET_EACH (slot, *members) add_entry(index, world, slot);
}

static void read_changes(Index *index, const World *world, NameId tag) {
    for (size_t i = index->changes_read; i < world->log.changes.count; i++) {
        MovedBody change = world->log.changes.items[i];
        if (change.revision != world->revision[change.slot] || !body_is_alive(world, change.slot)) continue;
        if (tag == NAME_NONE || world_has_tag(world, change.slot, tag)) add_entry(index, world, change.slot);
    }
}

Index *index_for(World *world, NameId tag) {
    Group *group = world_group(world, tag);
    if (!group->index) group->index = NEW(Index);
    Index *index = group->index;
    size_t members = (size_t)group->members.count;
    bool worn_out = index->stale_seen > SCANS_TO_A_BUILD * members;
    if (index->era != world->log.era || worn_out || world->log.changes.count - index->changes_read > members)
        start_again(index, world, &group->members);
    else read_changes(index, world, tag);
    index->changes_read = world->log.changes.count;
    world->log.has_readers = true;

    size_t loose = index->entries.count - index->loose_from;
    index->loose_seen += loose;
    if (loose > LEAF_SIZE && index->loose_seen > SCANS_TO_A_BUILD * loose) plant_loose_entries(index, world);
    return index;
}

void index_free(Index *index) {
    if (!index) return;
    ARRAY_FREE(index->entries);
    ARRAY_FREE(index->nodes);
    ARRAY_FREE(index->roots);
    free(index);
}
