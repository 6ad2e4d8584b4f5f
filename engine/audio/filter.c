#include "audio/filter.h"

#include "base/maths.h"

#define FLAT 1.41421356f /* The damping that leaves no peak. */

/* Multiplied out, so that each frame waits on few results of the last. */
static inline void run(Filter *filter, float cutoff, float damping, bool high, float block[AUDIO_BLOCK]) {
    float slope = tanf((float)PI * fminf(cutoff, HIGHEST_HERTZ) / AUDIO_RATE);
    float scale = 2 / (1 + slope * (slope + damping)), kept = scale - 1, crossed = scale * slope, led = crossed * slope;
    float band = filter->band + INAUDIBLE, low = filter->low;
    for (int i = 0; i < AUDIO_BLOCK; i++) {
        float in = block[i] + INAUDIBLE, gap = in - low;
        float next_band = kept * band + crossed * gap, next_low = low + crossed * band + led * gap;
        block[i] = high ? in - (damping * (band + next_band) + low + next_low) / 2 : (low + next_low) / 2;
        band = next_band;
        low = next_low;
    }
    *filter = (Filter){band, low};
}

void filter_lowpass(Filter *filter, float cutoff, float resonance, float block[AUDIO_BLOCK]) {
    run(filter, cutoff, FLAT * (1 - 0.85f * resonance), false, block);
}

void filter_highpass(Filter *filter, float cutoff, float block[AUDIO_BLOCK]) { run(filter, cutoff, FLAT, true, block); }
