/* Where the bodies with one tag are, for queries. It is made when first asked and kept up as scripts move things: new
 * places go on the end, runs of them are made into trees, and trees of like size are merged. */
#pragma once

#include "sim/shapes/box.h"
#include "sim/world.h"

typedef struct {
    Vec2 position; /* Inside the field, if that wraps. */
    double radius;
    Slot slot;
    uint32_t revision; /* The entry is stale once the body's own differs. */
} IndexEntry;

typedef struct {
    Box box; /* Of the positions. */
    double largest_radius;
    Slot lowest_slot;
    uint32_t first, end;  /* Its entries. */
    uint32_t first_child; /* The other follows it. 0 for a leaf. */
} IndexNode;

typedef struct {
    ARRAY(IndexEntry) entries;
    ARRAY(IndexNode) nodes;
    ARRAY(uint32_t) roots;
    size_t loose_from;             /* Entries from here on are in no tree. */
    size_t loose_seen, stale_seen; /* Work that a rebuild would have saved. */
    size_t changes_read;
    uint64_t era;
    double largest_radius;
} Index;

typedef struct {
    Slot slot;
    uint32_t revision;
} MovedBody;

/* Bodies that moved, came or were retagged. Indexes read it when they are next asked. */
typedef struct {
    ARRAY(MovedBody) changes;
    uint64_t era; /* Indexes from another era start again. */
    bool has_readers;
} ChangeLog;

void index_note_change(World *world, Slot slot);
void index_forget_all(World *world);
Index *index_for(World *world, NameId tag); /* Up to date. NAME_NONE gives all bodies. */
void index_free(Index *index);
