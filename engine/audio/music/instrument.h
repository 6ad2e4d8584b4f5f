/* What a layer of a score is played on, and one note of it in the course of sounding. */
#pragma once

#include "audio/block.h"
#include "audio/synth.h"

/* As MusicLayer in scripts/types/music.lua. It has no padding, so that it can be hashed. */
typedef struct {
    Wave wave;
    float level;                           /* Such that the instruments suit each other at a volume of 1. */
    float pitch;                           /* Of a hit. Pitches are in semitones, and 69 is 440 Hz. */
    float attack, decay, sustain, release; /* Seconds, but for `sustain`, which is a share. */
    float gate;                            /* The share of its written length for which a note is held. */
    Slide lowpass;
    float highpass, resonance, detune, bend, noise;
    float vibrato_rate, vibrato_depth;
} Instrument;

extern const char *const INSTRUMENT_NAMES[]; /* NULL ends them. */
Instrument instrument_preset(int index);     /* By its place among those; -1 for a plain tone. */

/* Start one zeroed, but for the first four. */
typedef struct {
    float pitch, strength;
    float held_for; /* Seconds. */
    Rng random;

    bool hurried; /* Its place is wanted, so it ends at once. */
    uint32_t blocks;
    float envelope, level;
    float phases[2];
    Filter lows[2], highs[2];
} Sounding;

float sounding_age(const Sounding *note); /* Seconds. */
/* False once it has died away. */
bool sounding_add_block(Sounding *note, const Instrument *instrument, float gain, Block *out);
