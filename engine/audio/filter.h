/* A two-pole state-variable filter, which stays stable while its cutoff moves. */
#pragma once

#include "audio/sound.h"

#define HIGHEST_HERTZ (0.45f * AUDIO_RATE)
#define INAUDIBLE 1e-18f /* Added to what dies away, since the tiniest numbers are slow to work with. */

typedef struct {
    float band, low;
} Filter; /* Starts zeroed. */

/* `resonance` is from 0, for none, to 1. */
void filter_lowpass(Filter *filter, float cutoff, float resonance, float block[AUDIO_BLOCK]);
void filter_highpass(Filter *filter, float cutoff, float block[AUDIO_BLOCK]);
