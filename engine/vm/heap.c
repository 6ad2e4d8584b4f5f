#include "vm/heap.h"

#include <stdint.h>
#include <string.h>

/* The pool is bounded because a block never leaves its size class. Pages of it that are not reached cost nothing. */
#ifdef RUBBLE_SANITIZE
enum { POOL_SIZE = 0 }; /* The sanitizers must see every block. */
#else
enum { POOL_SIZE = 24 << 20 };
#endif
enum { LARGEST_POOLED = 32 << 10 };

typedef struct {
    size_t index, size;
} SizeClass;

/* Steps of 16 bytes up to 256, then four steps to each doubling. */
static SizeClass size_class(size_t size) {
    if (size <= 256) return (SizeClass){(size + 15) / 16, (size + 15) / 16 * 16};
    size_t shift = 61 - (size_t)__builtin_clzll(size - 1), steps = ((size - 1) >> shift) + 1;
    return (SizeClass){(shift - 6) * 4 + steps + 12, steps << shift};
}

static bool is_pooled(const Heap *heap, const void *block) {
    return (uintptr_t)block - (uintptr_t)heap->pool < heap->pool_used;
}

static void *take(Heap *heap, size_t size) {
    if (size > LARGEST_POOLED) return malloc(size);
    SizeClass class = size_class(size);
    void *block = heap->free_blocks[class.index];
    if (block) {
        heap->free_blocks[class.index] = *(void **)block;
        return block;
    }
    if (!heap->pool || heap->pool_used + class.size > POOL_SIZE) return malloc(size);
    block = heap->pool + heap->pool_used;
    heap->pool_used += class.size;
    return block;
}

static void give_back(Heap *heap, void *block, size_t size) {
    if (!is_pooled(heap, block)) {
        free(block);
        return;
    }
    void **first = &heap->free_blocks[size_class(size).index];
    *(void **)block = *first;
    *first = block;
}

static void *move(Heap *heap, void *block, size_t old_size, size_t size) {
    if (!is_pooled(heap, block)) return realloc(block, size);
    if (size_class(size).size == size_class(old_size).size) return block;
    void *moved = take(heap, size);
    if (!moved) return NULL;
    memcpy(moved, block, MIN_OF(size, old_size));
    give_back(heap, block, old_size);
    return moved;
}

void heap_init(Heap *heap) { *heap = (Heap){.pool = POOL_SIZE > 0 ? malloc(POOL_SIZE) : NULL}; }

void heap_release(Heap *heap) { free(heap->pool); }

void *heap_resize(Heap *heap, void *block, size_t old_size, size_t size, size_t limit) {
    size_t growth = size > old_size ? size - old_size : 0;
    if (growth > limit - heap->used) return NULL;
    void *result = block ? move(heap, block, old_size, size) : take(heap, size);
    if (!result) return NULL;
    heap->used = heap->used - old_size + size;
    heap->allocated += growth;
    return result;
}

void heap_free(Heap *heap, void *block, size_t size) {
    heap->used -= size;
    give_back(heap, block, size);
}
