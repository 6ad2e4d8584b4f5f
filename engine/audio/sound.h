/* What can be played. A sound is a plain value, so a voice keeps its own copy and outlives a reload. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { AUDIO_RATE = 44100, TONE_MAX_NOTES = 64, SOUND_MAX_LAYERS = 8 };
enum { AUDIO_BLOCK = 64 }; /* Frames between updates of pitch, envelopes and gains, which glide across each block. */

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SQUARE, WAVE_SAW, WAVE_NOISE } Wave;

typedef struct {
    float from, to; /* Hertz, above zero. It moves evenly in pitch. */
} Slide;

/* As Tone in scripts/types/sound.lua. Start from TONE_DEFAULT. */
typedef struct {
    Wave wave;
    Slide frequency, lowpass;
    float duration, delay, attack; /* Seconds. */
    float decay, volume;
    float vibrato_rate, vibrato_depth;
    int note_count;
    float notes[TONE_MAX_NOTES]; /* Zero is a rest. */
} Tone;
extern const Tone TONE_DEFAULT;

typedef struct Sample Sample; /* audio/sample.h */

typedef struct {
    uint64_t key;   /* Sounds with equal keys are one sound: they share a loop and a limit on voices. */
    Sample *sample; /* If set, it plays instead of the layers. */
    Tone layers[SOUND_MAX_LAYERS];
    int layer_count;
    float volume, vary;
} Sound;

typedef struct {
    float volume; /* Not negative. */
    float pitch;  /* Like the speed of a tape: 2 is an octave up and half as long. */
    float pan;    /* -1 is left and 1 right. */
} Playing;
#define PLAYING_PLAIN ((Playing){.volume = 1, .pitch = 1})
