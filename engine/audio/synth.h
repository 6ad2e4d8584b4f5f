/* Makes a tone as it plays. Nothing is rendered ahead, so loading a sound costs no time and any pitch stays clean. */
#pragma once

#include "audio/filter.h"
#include "base/random.h"

/* Starts zeroed, with `random` seeded. */
typedef struct {
    Rng random;
    float phase, vibrato_phase; /* In cycles. */
    float level;
    float noise_from, noise_to;
    Filter filter;
} Oscillator;

typedef struct {
    double seconds; /* Into the sound, at the end of this block. */
    float pitch;
    bool sustained; /* It is looping without a gap, so it neither starts nor ends. */
} Playhead;

float slide_at(Slide slide, float progress);
/* Any wave but noise. `phase` and `step`, which is for one frame, are in cycles. */
void synth_wave(Wave wave, float *phase, float step, float out[AUDIO_BLOCK]);
void synth_add_block(Oscillator *oscillator, const Tone *tone, Playhead moment, float out[AUDIO_BLOCK]);
