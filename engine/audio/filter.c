#include "audio/filter.h"

#include "base/maths.h"

#define FLAT 1.41421356f /* The damping that leaves no peak. */

static inline void run(Filter *filter, float cutoff, float damping, bool high, float block[AUDIO_BLOCK]) {
    float slope = tanf((float)PI * fminf(cutoff, HIGHEST_HERTZ) / AUDIO_RATE);
    float scale = 1 / (1 + slope * (slope + damping)), band = filter->band + INAUDIBLE, low = filter->low;
    for (int i = 0; i < AUDIO_BLOCK; i++) {
        float in = block[i] + INAUDIBLE, middle = scale * (band + slope * (in - low)), below = low + slope * middle;
        block[i] = high ? in - damping * middle - below : below;
        band = 2 * middle - band;
        low = 2 * below - low;
    }
    *filter = (Filter){band, low};
}

void filter_lowpass(Filter *filter, float cutoff, float resonance, float block[AUDIO_BLOCK]) {
    run(filter, cutoff, FLAT * (1 - 0.85f * resonance), false, block);
}

void filter_highpass(Filter *filter, float cutoff, float block[AUDIO_BLOCK]) { run(filter, cutoff, FLAT, true, block); }
