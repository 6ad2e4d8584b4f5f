/* The memory of one Lua state: counted, capped, and pooled so that a steady frame never reaches malloc. */
#pragma once

#include <stdint.h>

#include "base/memory.h"

enum { HEAP_CLASSES = 45 };

typedef struct Outsider Outsider;

typedef struct {
    size_t used;
    size_t allocated; /* Only grows: the collector is paced by it. */
    uint64_t next_birth;
    char *pool;
    size_t pool_used;
    void *free_blocks[HEAP_CLASSES];
    Outsider *outsiders; /* The blocks that are not in the pool. */
} Heap;

void heap_init(Heap *heap);
void heap_release(Heap *heap); /* With every block that is still in use. */
/* Like realloc; `old_size` is 0 for a new block. NULL, with the block untouched, when it would pass `limit`. */
void *heap_resize(Heap *heap, void *block, size_t old_size, size_t size, size_t limit);
/* A new block that never grows, and that is numbered from `next_birth`. */
void *heap_take_numbered(Heap *heap, size_t size, size_t limit);
static inline uint64_t *heap_birth(const void *numbered) { return (uint64_t *)numbered - 1; }
void heap_free(Heap *heap, void *block, size_t size);
