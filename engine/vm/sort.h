/* A stable merge sort. It stays in bounds whatever `before` answers, and lets it raise. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/memory.h"

typedef bool SortBefore(void *context, uint32_t a, uint32_t b);
enum { SORT_RUN = 6 };

static inline void sort_merge(const uint32_t *from, uint32_t *to, size_t middle, size_t count, SortBefore *before,
                              void *context) {
    size_t left = 0, right = middle;
    if (middle < count && before(context, from[middle], from[middle - 1]))
        while (left < middle && right < count)
            *to++ = before(context, from[right], from[left]) ? from[right++] : from[left++];
    memcpy(to, from + left, (middle - left) * sizeof *to);
    memcpy(to + middle - left, from + right, (count - right) * sizeof *to);
}

/* Returns the numbers 0 to count - 1 in order, somewhere in `space`, which has room for twice as many. */
static inline uint32_t *sort_indices(uint32_t *space, size_t count, SortBefore *before, void *context) {
    uint32_t *from = space, *to = space + count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t at = i;
        for (; at % SORT_RUN && before(context, i, from[at - 1]); at--) from[at] = from[at - 1];
        from[at] = i;
    }
    for (size_t run = SORT_RUN; run < count; run *= 2) {
        for (size_t start = 0; start < count; start += 2 * run)
            sort_merge(from + start, to + start, MIN_OF(run, count - start), MIN_OF(2 * run, count - start), before,
                       context);
        uint32_t *merged = to;
        to = from;
        from = merged;
    }
    return from;
}
