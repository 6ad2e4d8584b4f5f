#include "base/memory.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static atomic_size_t allocations;

static void *checked(void *block) {
    if (!block) {
        fputs("rubble: out of memory\n", stderr);
        _Exit(1);
    }
    atomic_fetch_add_explicit(&allocations, 1, memory_order_relaxed);
    return block;
}

void *mem_zeroed(size_t count, size_t size) { return checked(calloc(count ? count : 1, size ? size : 1)); }

void *mem_resize(void *block, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes)) return checked(NULL);
    return checked(realloc(block, bytes ? bytes : 1));
}

/* Windows has no aligned_alloc. The byte before the block says how far back its allocation starts. */
void *mem_aligned(size_t size) {
    uint8_t *start = mem_resize(NULL, size / CACHE_LINE + 2, CACHE_LINE);
    uint8_t gap = CACHE_LINE - (uintptr_t)start % CACHE_LINE;
    start[gap - 1] = gap;
    return start + gap;
}

void mem_aligned_free(void *block) {
    uint8_t *bytes = block;
    if (bytes) free(bytes - bytes[-1]);
}

void *mem_copy(const void *source, size_t size) {
    char *copy = mem_resize(NULL, size + 1, 1);
    if (size) memcpy(copy, source, size);
    copy[size] = 0;
    return copy;
}

size_t mem_allocation_count(void) { return atomic_load(&allocations); }

void *array_grown(void *items, size_t *capacity, size_t needed, size_t item_size) {
    *capacity = MAX_OF(needed, MAX_OF(*capacity * 2, 8));
    return mem_resize(items, *capacity, item_size);
}
