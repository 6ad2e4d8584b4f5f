/* The memory of one Lua state: counted, capped, and pooled so that a steady frame never reaches malloc. */
#pragma once

#include "base/memory.h"

enum { HEAP_CLASSES = 45 };

typedef struct {
    size_t used;
    size_t allocated; /* Only grows: the collector is paced by it. */
    char *pool;
    size_t pool_used;
    void *free_blocks[HEAP_CLASSES];
} Heap;

void heap_init(Heap *heap);
void heap_release(Heap *heap);
/* Like realloc; `old_size` is 0 for a new block. NULL, with the block untouched, when it would pass `limit`. */
void *heap_resize(Heap *heap, void *block, size_t old_size, size_t size, size_t limit);
void heap_free(Heap *heap, void *block, size_t size);
