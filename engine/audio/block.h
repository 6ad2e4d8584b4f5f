/* The stretch of sound that is worked on at a time. Full scale is 1. */
#pragma once

#include <math.h>

#include "audio/sound.h"
#include "base/memory.h"

#define BLOCK_SECONDS ((float)AUDIO_BLOCK / AUDIO_RATE)

typedef struct {
    float left[AUDIO_BLOCK], right[AUDIO_BLOCK];
} Block;

/* With a gain that moves evenly across the block. */
static inline void add_gliding(const float in[AUDIO_BLOCK], float from, float to, float out[AUDIO_BLOCK]) {
    float rise = (to - from) / AUDIO_BLOCK;
    for (int i = 0; i < AUDIO_BLOCK; i++) out[i] += in[i] * (from + rise * (float)i);
}

static inline void block_add(const Block *in, float from, float to, Block *out) {
    add_gliding(in->left, from, to, out->left);
    add_gliding(in->right, from, to, out->right);
}

static inline float block_peak(const Block *block) {
    float peak = 0;
    for (int i = 0; i < AUDIO_BLOCK; i++) {
        float louder = MAX_OF(fabsf(block->left[i]), fabsf(block->right[i]));
        peak = MAX_OF(peak, louder);
    }
    return peak;
}

static inline float glided(float from, float to, float share) {
    return fabsf(to - from) < 1e-5f ? to : from + share * (to - from);
}

/* Catmull-Rom: the value at `t` of the way from `b` to `c`. */
static inline float between_frames(float a, float b, float c, float d, float t) {
    return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}
