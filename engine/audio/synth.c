#include "audio/synth.h"

#include "base/maths.h"
#include "base/memory.h"

#define RELEASE_SECONDS 0.006f
#define NOISE_STEPS 32 /* Random values in each cycle: 440 Hz is a hiss, and 30 Hz a rumble. */

/* The default low-pass takes the edge off square and saw waves. */
const Tone TONE_DEFAULT = {.wave = WAVE_SQUARE,
                           .frequency = {440, 440},
                           .lowpass = {10000, 10000},
                           .duration = 0.2f,
                           .attack = 0.003f,
                           .decay = 1,
                           .volume = 0.5f};

float slide_at(Slide slide, float progress) {
    return slide.from == slide.to ? slide.from : slide.from * powf(slide.to / slide.from, progress);
}

static float frequency_at(const Tone *tone, float progress) {
    if (!tone->note_count) return slide_at(tone->frequency, progress);
    return tone->notes[MIN_OF((int)(progress * tone->note_count), tone->note_count - 1)];
}

static float envelope_at(const Tone *tone, float seconds) {
    if (seconds <= 0 || seconds >= tone->duration) return 0;
    float release = fminf(1, (tone->duration - seconds) / RELEASE_SECONDS);
    if (seconds < tone->attack) return release * seconds / tone->attack;
    return release * powf(1 - (seconds - tone->attack) / (tone->duration - tone->attack), tone->decay);
}

static float wrapped(float phase) { return phase >= 1 ? phase - 1 : phase; }

/* What rounds off a jump of 2 at phase 0 over two frames, so that it does not alias (a polynomial BLEP). */
static float jump_correction(float phase, float step) {
    if (phase < step) return -(1 - phase / step) * (1 - phase / step);
    if (phase > 1 - step) return (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
    return 0;
}

/* Likewise for a triangle's corner at phase 0. */
static float corner_correction(float phase, float step) {
    float distance = MIN_OF(phase, 1 - phase);
    if (distance >= step) return 0;
    float nearness = 1 - distance / step;
    return nearness * nearness * nearness * step * 4 / 3;
}

/* Scaled so that the waves seem about as loud as each other. */
static float wave_at(Wave wave, float phase, float step) {
    float opposite = wrapped(phase + 0.5f);
    switch (wave) {
    case WAVE_TRIANGLE:
        return 4 * fabsf(phase - 0.5f) - 1 - corner_correction(phase, step) + corner_correction(opposite, step);
    case WAVE_SQUARE:
        return 0.55f * ((phase < 0.5f ? 1.0f : -1.0f) + jump_correction(phase, step) - jump_correction(opposite, step));
    case WAVE_SAW: return 0.75f * (2 * phase - 1 - jump_correction(phase, step));
    default: return sinf((float)TAU * phase);
    }
}

void synth_wave(Wave wave, float *phase, float step, float out[AUDIO_BLOCK]) {
    float now = *phase;
    for (int i = 0; i < AUDIO_BLOCK; i++) {
        out[i] = wave_at(wave, now, step);
        now = wrapped(now + step);
    }
    *phase = now;
}

static void make_noise(Oscillator *oscillator, float step, float out[AUDIO_BLOCK]) {
    for (int i = 0; i < AUDIO_BLOCK; i++) {
        oscillator->phase += step;
        if (oscillator->phase >= 1) {
            oscillator->phase -= 1;
            oscillator->noise_from = oscillator->noise_to;
            oscillator->noise_to = (float)rng_between(&oscillator->random, -1, 1);
        }
        out[i] = oscillator->noise_from + (oscillator->noise_to - oscillator->noise_from) * oscillator->phase;
    }
}

static float next_vibrato(Oscillator *oscillator, const Tone *tone, float pitch) {
    if (tone->vibrato_depth == 0) return 1;
    float step = tone->vibrato_rate * pitch * AUDIO_BLOCK / AUDIO_RATE;
    oscillator->vibrato_phase = fmodf(oscillator->vibrato_phase + step, 1);
    return 1 + tone->vibrato_depth * sinf((float)TAU * oscillator->vibrato_phase);
}

void synth_add_block(Oscillator *oscillator, const Tone *tone, Playhead moment, float out[AUDIO_BLOCK]) {
    float seconds = (float)moment.seconds - tone->delay, progress = (float)clamp(seconds / tone->duration, 0, 1);
    float hertz = frequency_at(tone, progress) * moment.pitch;
    bool heard = hertz > 0 && (tone->wave == WAVE_NOISE || hertz < HIGHEST_HERTZ);
    float level = heard ? tone->volume * (moment.sustained ? 1 : envelope_at(tone, seconds)) : 0;
    if (level == 0 && oscillator->level == 0) return;

    float block[AUDIO_BLOCK];
    float cutoff = fminf(slide_at(tone->lowpass, progress) * moment.pitch, HIGHEST_HERTZ);
    hertz = (float)clamp(hertz * next_vibrato(oscillator, tone, moment.pitch), 1, HIGHEST_HERTZ);
    if (tone->wave == WAVE_NOISE) {
        float steps = fminf(hertz * NOISE_STEPS, AUDIO_RATE);
        make_noise(oscillator, steps / AUDIO_RATE, block);
        /* Muffling takes away most of a noise's power. Giving much of it back keeps a rumble audible. */
        level *= powf(fmaxf(1, steps / 2 / cutoff), 0.35f);
    } else {
        synth_wave(tone->wave, &oscillator->phase, hertz / AUDIO_RATE, block);
    }
    filter_lowpass(&oscillator->filter, cutoff, 0, block);

    float rise = (level - oscillator->level) / AUDIO_BLOCK;
    for (int i = 0; i < AUDIO_BLOCK; i++) out[i] += block[i] * (oscillator->level + rise * (float)i);
    oscillator->level = level;
}
