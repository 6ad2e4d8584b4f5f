#include "audio/music/instrument.h"

#include "base/maths.h"

#define FALL 4.6f /* A decay or a release comes within a hundredth of its goal in the time given. */
#define SILENT 0.002f
#define HURRIED_SECONDS 0.01f
#define BEND_SECONDS 0.018f
#define VIBRATO_DELAY 0.3f /* It grows over this long, so that quick notes stay in tune. */
#define OWN_SIDE 0.66f     /* Of two detuned waves, each is mostly on a side of its own. */
#define OTHER_SIDE 0.3f

const char *const INSTRUMENT_NAMES[] = {"kick", "snare", "hat",   "open_hat", "crash", "tom",
                                        "bass", "pad",   "pluck", "bell",     "lead",  NULL};

/* Released music is written for these, so they must not change. */
static const Instrument PRESETS[] = {
    {WAVE_SINE, .level = 0.5f, .pitch = 32, .decay = 0.36f, .bend = 30},
    {WAVE_TRIANGLE, .level = 0.46f, .pitch = 54, .decay = 0.24f, .lowpass = {10000, 5000}, .highpass = 140, .bend = 7,
     .noise = 0.62f},
    {WAVE_NOISE, .level = 0.15f, .decay = 0.07f, .lowpass = {15000, 15000}, .highpass = 7000},
    {WAVE_NOISE, .level = 0.12f, .decay = 0.45f, .lowpass = {15000, 12000}, .highpass = 6500},
    {WAVE_NOISE, .level = 0.15f, .decay = 2.4f, .lowpass = {15000, 6000}, .highpass = 3200},
    {WAVE_SINE, .level = 0.36f, .pitch = 45, .decay = 0.45f, .lowpass = {6000, 400}, .bend = 10, .noise = 0.1f},
    {WAVE_SAW, .level = 0.28f, .pitch = 33, .attack = 0.004f, .decay = 0.35f, .sustain = 0.7f, .release = 0.06f,
     .gate = 0.85f, .lowpass = {1600, 380}, .resonance = 0.3f},
    {WAVE_SAW, .level = 0.11f, .attack = 0.35f, .sustain = 1, .release = 1.2f, .lowpass = {1500, 1500}, .highpass = 130,
     .detune = 0.16f},
    {WAVE_SQUARE, .level = 0.24f, .decay = 0.45f, .lowpass = {5000, 700}, .resonance = 0.25f},
    {WAVE_TRIANGLE, .level = 0.2f, .decay = 1.6f, .lowpass = {9000, 2500}, .detune = 0.05f},
    {WAVE_SAW, .level = 0.27f, .attack = 0.012f, .decay = 0.5f, .sustain = 0.7f, .release = 0.18f, .gate = 0.92f,
     .lowpass = {5000, 2800}, .resonance = 0.15f, .detune = 0.07f, .vibrato_rate = 5.5f, .vibrato_depth = 0.007f},
};
_Static_assert(COUNT_OF(PRESETS) + 1 == COUNT_OF(INSTRUMENT_NAMES), "each instrument has a name");

static float given_or(float value, float usual) { return value != 0 ? value : usual; }

Instrument instrument_preset(int index) {
    Instrument preset = index < 0
                            ? (Instrument){WAVE_SQUARE, .level = 0.25f, .attack = 0.005f, .sustain = 1, .gate = 0.9f}
                            : PRESETS[index];
    preset.pitch = given_or(preset.pitch, 60);
    preset.decay = given_or(preset.decay, 0.3f);
    preset.release = given_or(preset.release, 0.05f);
    preset.gate = given_or(preset.gate, 1);
    if (preset.lowpass.from == 0) preset.lowpass = TONE_DEFAULT.lowpass;
    return preset;
}

float sounding_age(const Sounding *note) { return (float)note->blocks * BLOCK_SECONDS; }

/* `decayed` goes from 0 to 1 after the attack. A note with no sustain is struck, so letting it go does nothing. */
static float next_envelope(const Sounding *note, const Instrument *instrument, float age, float decayed) {
    bool released = instrument->sustain > 0 && age > note->held_for && note->blocks > 1;
    if (note->hurried || released) {
        float seconds = note->hurried ? HURRIED_SECONDS : fmaxf(instrument->release, HURRIED_SECONDS);
        return note->envelope * expf(-FALL * BLOCK_SECONDS / seconds);
    }
    return age < instrument->attack ? age / instrument->attack : 1 - decayed * (1 - instrument->sustain);
}

static float hertz_at(const Sounding *note, const Instrument *instrument, float age) {
    float bend = instrument->bend != 0 && age < 20 * BEND_SECONDS ? instrument->bend * expf(-age / BEND_SECONDS) : 0;
    float hertz = 440 * exp2f((note->pitch + bend - 69) / 12);
    if (instrument->vibrato_depth == 0) return hertz;
    float depth = instrument->vibrato_depth * fminf(1, age / VIBRATO_DELAY);
    return hertz * (1 + depth * sinf((float)TAU * fmodf(instrument->vibrato_rate * age, 1)));
}

static void make_source(Sounding *note, const Instrument *instrument, int which, float hertz, float out[AUDIO_BLOCK]) {
    float noise = instrument->wave == WAVE_NOISE ? 1 : instrument->noise;
    float step = (float)clamp(hertz, 1, HIGHEST_HERTZ) / AUDIO_RATE;
    if (noise < 1) synth_wave(instrument->wave, &note->phases[which], step, out);
    for (int i = 0; noise > 0 && i < AUDIO_BLOCK; i++)
        out[i] += noise * ((float)(int32_t)rng_next(&note->random) * 0x1p-31f - out[i]);
}

bool sounding_add_block(Sounding *note, const Instrument *instrument, float gain, Block *out) {
    int sources = instrument->detune > 0 ? 2 : 1;
    if (!note->blocks++ && sources == 2) note->phases[1] = (float)rng_between(&note->random, 0.1, 0.3);
    float age = sounding_age(note), since_attack = fmaxf(0, age - fmaxf(instrument->attack, BLOCK_SECONDS));
    float decayed = 1 - expf(-fminf(FALL * since_attack / instrument->decay, 30));
    float envelope = next_envelope(note, instrument, age, decayed);
    bool goes_on = envelope >= SILENT || envelope > note->envelope;
    float level = goes_on ? envelope * note->strength * instrument->level * gain : 0;

    float hertz = hertz_at(note, instrument, age), cutoff = slide_at(instrument->lowpass, decayed);
    for (int i = 0; i < sources; i++) {
        float wave[AUDIO_BLOCK] = {0};
        make_source(note, instrument, i, hertz * exp2f(((float)i - 0.5f) * instrument->detune / 12), wave);
        filter_lowpass(&note->lows[i], cutoff, instrument->resonance, wave);
        if (instrument->highpass > 0) filter_highpass(&note->highs[i], instrument->highpass, wave);
        float own = sources == 1 ? 1 : OWN_SIDE, other = sources == 1 ? 1 : OTHER_SIDE;
        add_gliding(wave, own * note->level, own * level, i ? out->right : out->left);
        add_gliding(wave, other * note->level, other * level, i ? out->left : out->right);
    }
    note->envelope = envelope;
    note->level = level;
    return goes_on;
}
