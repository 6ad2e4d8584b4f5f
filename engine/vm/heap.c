#include "vm/heap.h"

#include <stdint.h>
#include <string.h>

/* The pool is bounded because a block never leaves its size class. Pages of it that are not reached cost nothing. */
#ifdef RUBBLE_SANITIZE
enum { POOL_SIZE = 0 }; /* The sanitizers must see every block. */
#else
enum { POOL_SIZE = 24 << 20 };
#endif
enum { LARGEST_POOLED = 32 << 10, GRAIN = 16 };
/* A birth is kept just before its block, which in the pool is then the only kind to lie off the grain. Outside the pool
 * nothing tells the kinds apart, so every block has room for one. */
enum { HEADER = sizeof(uint64_t) };

struct Outsider {
    Outsider *next, **link; /* `link` is what points to this one. */
    uint64_t birth;
};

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

static Outsider *outsider_of(void *block) { return (Outsider *)block - 1; }

/* Makes its neighbours point to it, and returns its block. */
static void *link_in(Outsider *outsider) {
    if (!outsider) return NULL;
    *outsider->link = outsider;
    if (outsider->next) outsider->next->link = &outsider->next;
    return outsider + 1;
}

static void *take_outside(Heap *heap, size_t size) {
    Outsider *outsider = malloc(sizeof *outsider + size);
    if (outsider) *outsider = (Outsider){.next = heap->outsiders, .link = &heap->outsiders};
    return link_in(outsider);
}

static void *take(Heap *heap, size_t header, size_t size) {
    if (header + size > LARGEST_POOLED) return take_outside(heap, size);
    SizeClass class = size_class(header + size);
    char *block = heap->free_blocks[class.index];
    if (block) {
        heap->free_blocks[class.index] = *(void **)block;
        return block + header;
    }
    if (!heap->pool || heap->pool_used + class.size > POOL_SIZE) return take_outside(heap, size);
    block = heap->pool + heap->pool_used;
    heap->pool_used += class.size;
    return block + header;
}

static void give_back(Heap *heap, void *block, size_t size) {
    if (!is_pooled(heap, block)) {
        Outsider *outsider = outsider_of(block);
        *outsider->link = outsider->next;
        if (outsider->next) outsider->next->link = outsider->link;
        free(outsider);
        return;
    }
    size_t header = (uintptr_t)block % GRAIN;
    block = (char *)block - header;
    void **first = &heap->free_blocks[size_class(header + size).index];
    *(void **)block = *first;
    *first = block;
}

static void *move(Heap *heap, void *block, size_t old_size, size_t size) {
    if (!is_pooled(heap, block)) return link_in(realloc(outsider_of(block), sizeof(Outsider) + size));
    if (size_class(size).size == size_class(old_size).size) return block;
    void *moved = take(heap, 0, size);
    if (!moved) return NULL;
    memcpy(moved, block, MIN_OF(size, old_size));
    give_back(heap, block, old_size);
    return moved;
}

void heap_init(Heap *heap) {
    *heap = (Heap){.pool = POOL_SIZE > 0 ? malloc(POOL_SIZE) : NULL, .next_birth = 1};
    heap->pool_used = -(uintptr_t)heap->pool % GRAIN;
}

void heap_release(Heap *heap) {
    for (Outsider *outsider = heap->outsiders, *next; outsider; outsider = next) {
        next = outsider->next;
        free(outsider);
    }
    free(heap->pool);
}

void *heap_resize(Heap *heap, void *block, size_t old_size, size_t size, size_t limit) {
    size_t growth = size > old_size ? size - old_size : 0;
    if (growth > limit - heap->used) return NULL;
    void *result = block ? move(heap, block, old_size, size) : take(heap, 0, size);
    if (!result) return NULL;
    heap->used = heap->used - old_size + size;
    heap->allocated += growth;
    return result;
}

void *heap_take_numbered(Heap *heap, size_t size, size_t limit) {
    void *block = size > limit - heap->used ? NULL : take(heap, HEADER, size);
    if (!block) return NULL;
    heap->used += size;
    heap->allocated += size;
    *heap_birth(block) = heap->next_birth++;
    return block;
}

void heap_free(Heap *heap, void *block, size_t size) {
    heap->used -= size;
    give_back(heap, block, size);
}
