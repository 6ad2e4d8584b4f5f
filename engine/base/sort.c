#include "base/sort.h"

#include <string.h>

enum { FEW_KEYS = 24, WIDEST_DIGIT = 12 };

static void sort_by_insertion(uint64_t *keys, size_t count) {
    for (size_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        size_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--) keys[at] = keys[at - 1];
        keys[at] = key;
    }
}

static bool is_ascending(const Keys *keys) {
    for (size_t i = 1; i < keys->count; i++)
        if (keys->items[i] <= keys->items[i - 1]) return false;
    return true;
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, size_t count, int shift, int width) {
    uint32_t starts[1 << WIDEST_DIGIT], mask = (1U << width) - 1, total = 0;
    memset(starts, 0, sizeof *starts << width);
    for (size_t i = 0; i < count; i++) starts[from[i] >> shift & mask]++;
    for (uint32_t digit = 0; digit <= mask; digit++) {
        uint32_t here = starts[digit];
        starts[digit] = total;
        total += here;
    }
    for (size_t i = 0; i < count; i++) to[starts[from[i] >> shift & mask]++] = from[i];
}

static void sort_by_radix(Keys *keys, Keys *spare, int bits) {
    int widest = MIN_OF(bits_needed(keys->count), WIDEST_DIGIT);
    int passes = (bits + widest - 1) / widest, width = (bits + passes - 1) / passes;
    ARRAY_RESERVE(*spare, keys->capacity);
    uint64_t *from = keys->items, *to = spare->items;
    for (int shift = 0; shift < bits; shift += width) {
        sort_by_digit(from, to, keys->count, shift, width);
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != keys->items) memcpy(keys->items, from, keys->count * sizeof *from);
}

void keys_sort_unique(Keys *keys, Keys *spare, int bits) {
    if (is_ascending(keys)) return;
    if (keys->count <= FEW_KEYS) sort_by_insertion(keys->items, keys->count);
    else sort_by_radix(keys, spare, bits);
    uint64_t *items = keys->items, previous = items[0];
    size_t kept = 1;
    for (size_t i = 1, count = keys->count; i < count; i++) {
        uint64_t key = items[kept] = items[i];
        kept += key != previous;
        previous = key;
    }
    keys->count = kept;
}
