/* Measuring what would reach the speakers, and making files to play. */
#pragma once

#include "audio/mixer.h"
#include "base/bytes.h"

enum { LEFT, RIGHT };
typedef ARRAY(int16_t) Recording; /* Left and right in turn. */

typedef struct {
    const int16_t *values;
    size_t frames;
} Stretch; /* Of one channel. Levels are shares of full scale. */

void record(Recording *recording, Mixer *mixer, double seconds); /* Appends. */
Stretch stretch_of(const Recording *recording, int channel, double from, double to);
double peak_of(Stretch stretch);
double steepest_step(Stretch stretch);
double sharpest_corner(Stretch stretch); /* The largest second difference, where a click stands out from a low tone. */
double level_at(Stretch stretch, double hertz);
double pitch_of(Stretch stretch); /* By zero crossings. */

Sound held_tone(Wave wave, float hertz, float seconds);

/* A cosine at half of full scale, so it begins far from silence. Release with ARRAY_FREE. */
typedef struct {
    uint32_t rate, bits, channels;
    double hertz, seconds;
} FileDef;
Bytes make_wav(FileDef def);
Bytes make_aiff(FileDef def);
