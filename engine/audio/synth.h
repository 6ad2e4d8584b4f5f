/* Makes a tone as it plays. Nothing is rendered ahead, so loading a sound costs no time and any pitch stays clean. */
#pragma once

#include "audio/sound.h"
#include "base/random.h"

/* Starts zeroed, with `random` seeded. */
typedef struct {
    Rng random;
    float phase, vibrato_phase; /* In cycles. */
    float level;
    float noise_from, noise_to;
    float band, low; /* The filter's memory. */
} Oscillator;

typedef struct {
    double seconds; /* Into the sound, at the end of this block. */
    float pitch;
    bool sustained; /* It is looping without a gap, so it neither starts nor ends. */
} Playhead;

void synth_add_block(Oscillator *oscillator, const Tone *tone, Playhead moment, float out[AUDIO_BLOCK]);
