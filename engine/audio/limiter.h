/* Keeps sound under a ceiling. It sees one block ahead, so it turns down before a peak. */
#pragma once

#include "audio/block.h"

typedef struct {
    float recovery; /* The share by which the gain may rise in a block. */
    Block ahead;
    float ahead_limit, limit;
} Limiter;

Limiter limiter_recovering_in(float seconds);
Block limiter_pass(Limiter *limiter, const Block *next, float ceiling); /* Gives the block before `next`. */
