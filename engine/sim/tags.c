#include "sim/internal.h"

Group *world_group(World *world, NameId tag) {
    if (tag == NAME_NONE) return &world->everyone;
    while (world->groups.count <= (size_t)tag) ARRAY_PUSH(world->groups, (Group){0});
    return &world->groups.items[tag];
}

static NameId *items_of(TagList *list) { return list->heap_capacity ? list->heap : list->in_place; }

/* Where the tag is, or would go. */
static uint32_t place_for(const World *world, TagList *list, NameId tag) {
    const NameId *items = items_of(list);
    const char *text = names_text(&world->names, tag);
    uint32_t low = 0, high = list->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (strcmp(names_text(&world->names, items[middle]), text) < 0) low = middle + 1;
        else high = middle;
    }
    return low;
}

static void insert(const World *world, TagList *list, NameId tag) {
    if (list->count == MAX_OF(list->heap_capacity, TAGS_IN_PLACE)) {
        TagList grown = {list->count, 2 * list->count, .heap = mem_zeroed(2 * list->count, sizeof tag)};
        memcpy(grown.heap, items_of(list), list->count * sizeof tag);
        tags_free(list);
        *list = grown;
    }
    uint32_t at = place_for(world, list, tag);
    NameId *item = items_of(list) + at;
    memmove(item + 1, item, (list->count++ - at) * sizeof tag);
    *item = tag;
}

static void erase(const World *world, TagList *list, NameId tag) {
    uint32_t at = place_for(world, list, tag);
    NameId *item = items_of(list) + at;
    memmove(item, item + 1, (--list->count - at) * sizeof tag);
}

void tags_free(TagList *list) {
    if (list->heap_capacity) free(list->heap);
    *list = (TagList){0};
}

bool world_has_tag(const World *world, Slot slot, NameId tag) {
    if (tag == world->bodies.type[slot]) return true;
    TagList *list = &world->tags[slot];
    if (list->heap_capacity && tag != NAME_NONE) {
        uint32_t at = place_for(world, list, tag);
        return at < list->count && list->heap[at] == tag;
    }
    for (uint32_t i = 0; i < list->count; i++)
        if (items_of(list)[i] == tag) return true;
    return false;
}

const NameId *world_tags(const World *world, Slot slot, size_t *count) {
    *count = world->tags[slot].count;
    return items_of(&world->tags[slot]);
}

void tags_begin(World *world, Slot slot, const BodyDef *def) {
    world->tags[slot] = (TagList){0};
    for (size_t i = 0; i < def->tag_count; i++)
        if (!world_has_tag(world, slot, def->tags[i])) insert(world, &world->tags[slot], def->tags[i]);
}

static void change_groups(World *world, Slot slot, void (*change)(SlotSet *, Slot)) {
    TagList *list = &world->tags[slot];
    change(&world->everyone.members, slot);
    change(&world_group(world, world->bodies.type[slot])->members, slot);
    for (uint32_t i = 0; i < list->count; i++) change(&world_group(world, items_of(list)[i])->members, slot);
}

void tags_enrol(World *world, Slot slot) { change_groups(world, slot, slot_set_add); }
void tags_withdraw(World *world, Slot slot) { change_groups(world, slot, slot_set_remove); }

void world_set_tag(World *world, Slot slot, NameId tag, bool present) {
    if (tag == world->bodies.type[slot] || world_has_tag(world, slot, tag) == present) return;
    (present ? insert : erase)(world, &world->tags[slot], tag);
    if (!body_is_alive(world, slot)) return;
    (present ? slot_set_add : slot_set_remove)(&world_group(world, tag)->members, slot);
    index_note_change(world, slot);
}

Slot world_count_tagged(World *world, NameId tag) { return world_group(world, tag)->members.count; }

Slot world_next_tagged(World *world, NameId tag, Slot from) {
    return slot_set_next(&world_group(world, tag)->members, from);
}
