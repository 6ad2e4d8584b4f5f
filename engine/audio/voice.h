/* One sound in the course of playing. Every change to it glides, so none clicks. */
#pragma once

#include "audio/block.h"
#include "audio/synth.h"
#include "base/vec2.h"

Vec2 pan_gains(float pan); /* For the left and the right. */

typedef enum {
    VOICE_FREE,
    VOICE_SOUNDING,
    VOICE_HUSHED, /* It fades out, then waits. */
    VOICE_ENDING, /* It fades out, then is free. */
} VoiceState;

typedef struct {
    VoiceState state;
    bool looping;
    Playing playing;
    uint64_t blocks; /* How many it has played. */

    Sound sound;
    double position, length; /* In frames. */
    bool repeated;
    float fade, left, right;
    Oscillator oscillators[SOUND_MAX_LAYERS];
} Voice;

void voice_start(Voice *voice, const Sound *sound, Playing playing, bool looping, Rng *random);
void voice_add_block(Voice *voice, float gain, Block *out);
void voice_free(Voice *voice);
