/* Sorting whole numbers in linear time. */
#pragma once

#include <stdint.h>

#include "base/memory.h"

typedef ARRAY(uint64_t) Keys;

/* Ascending, with repeats dropped. Only the low `bits` bits may be set. `spare` is working space. */
void keys_sort_unique(Keys *keys, Keys *spare, int bits);

static inline int bits_needed(uint64_t most) { return 64 - __builtin_clzll(most | 1); }
