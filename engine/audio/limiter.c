#include "audio/limiter.h"

Limiter limiter_recovering_in(float seconds) {
    return (Limiter){.recovery = AUDIO_BLOCK / (seconds * AUDIO_RATE), .ahead_limit = 1, .limit = 1};
}

/* The gain glides between two values that each suit the block, so every frame of it is under its ceiling. */
Block limiter_pass(Limiter *limiter, const Block *next, float ceiling) {
    float next_limit = ceiling / fmaxf(ceiling, block_peak(next));
    float limit = fminf(limiter->limit + limiter->recovery * limiter->limit, fminf(limiter->ahead_limit, next_limit));
    Block out = {{0}, {0}};
    block_add(&limiter->ahead, limiter->limit, limit, &out);
    limiter->ahead = *next;
    limiter->ahead_limit = next_limit;
    limiter->limit = limit;
    return out;
}
