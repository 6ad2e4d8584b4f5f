#include "audio/listening.h"

#include "base/maths.h"
#include "testing.h"

void record(Recording *recording, Mixer *mixer, double seconds) {
    size_t frames = (size_t)lround(seconds * AUDIO_RATE);
    ARRAY_RESERVE(*recording, recording->count + 2 * frames);
    mixer_render(mixer, recording->items + recording->count, frames);
    recording->count += 2 * frames;
}

Stretch stretch_of(const Recording *recording, int channel, double from, double to) {
    size_t first = (size_t)(from * AUDIO_RATE), end = MIN_OF((size_t)(to * AUDIO_RATE), recording->count / 2);
    assert_true(first + 2 < end);
    return (Stretch){recording->items + 2 * first + channel, end - first};
}

static double value_at(Stretch stretch, size_t frame) { return stretch.values[2 * frame] / 32767.0; }

static double largest_sum(Stretch stretch, double first, double second, double third) {
    double most = 0;
    for (size_t i = 2; i < stretch.frames; i++) {
        double sum =
            first * value_at(stretch, i - 2) + second * value_at(stretch, i - 1) + third * value_at(stretch, i);
        most = fmax(most, fabs(sum));
    }
    return most;
}

double peak_of(Stretch stretch) { return largest_sum(stretch, 0, 0, 1); }
double steepest_step(Stretch stretch) { return largest_sum(stretch, 0, -1, 1); }
double sharpest_corner(Stretch stretch) { return largest_sum(stretch, 1, -2, 1); }

double level_at(Stretch stretch, double hertz) {
    Vec2 sum = {0};
    for (size_t i = 0; i < stretch.frames; i++) {
        double window = 1 - cos(TAU * (double)i / (double)stretch.frames), angle = TAU * hertz * (double)i / AUDIO_RATE;
        sum = vec2_add(sum, vec2_scale((Vec2){cos(angle), sin(angle)}, window * value_at(stretch, i)));
    }
    return 2 * vec2_length(sum) / (double)stretch.frames;
}

double pitch_of(Stretch stretch) {
    size_t first = 0, last = 0, crossings = 0;
    for (size_t i = 1; i < stretch.frames; i++) {
        if (value_at(stretch, i - 1) >= 0 || value_at(stretch, i) < 0) continue;
        if (!crossings++) first = i;
        last = i;
    }
    return crossings < 2 ? 0 : (double)(crossings - 1) * AUDIO_RATE / (double)(last - first);
}

Sound held_tone(Wave wave, float hertz, float seconds) {
    Tone tone = TONE_DEFAULT;
    tone.wave = wave;
    tone.frequency = (Slide){hertz, hertz};
    tone.duration = seconds;
    tone.decay = 0;
    return (Sound){.key = hash_bytes(&tone, sizeof tone), .layers = {tone}, .layer_count = 1, .volume = 1};
}

static void put_number(Bytes *out, uint64_t value, uint32_t size, bool big_endian) {
    for (uint32_t i = 0; i < size; i++) bytes_put_u8(out, (uint8_t)(value >> 8 * (big_endian ? size - 1 - i : i)));
}

static uint32_t frames_of(FileDef def) { return (uint32_t)lround(def.seconds * def.rate); }
static uint32_t size_of(FileDef def) { return frames_of(def) * def.channels * def.bits / 8; }

static void put_cosine(Bytes *out, FileDef def, bool big_endian) {
    int64_t zero = def.bits == 8 && !big_endian ? 128 : 0; /* Only 8-bit WAV is unsigned. */
    for (uint32_t i = 0; i < frames_of(def); i++) {
        int64_t value = zero + lround(ldexp(cos(TAU * def.hertz * i / def.rate), (int)def.bits - 2));
        for (uint32_t channel = 0; channel < def.channels; channel++)
            put_number(out, (uint64_t)value, def.bits / 8, big_endian);
    }
}

Bytes make_wav(FileDef def) {
    Bytes out = {0};
    uint32_t frame_size = def.channels * def.bits / 8;
    bytes_put(&out, "RIFF", 4);
    bytes_put_u32(&out, 36 + size_of(def));
    bytes_put(&out, "WAVEfmt ", 8);
    const uint32_t format[] = {16, 1 | def.channels << 16, def.rate, def.rate * frame_size,
                               frame_size | def.bits << 16};
    bytes_put(&out, format, sizeof format);
    bytes_put(&out, "data", 4);
    bytes_put_u32(&out, size_of(def));
    put_cosine(&out, def, false);
    return out;
}

Bytes make_aiff(FileDef def) {
    Bytes out = {0};
    int exponent = ilogb(def.rate);
    bytes_put(&out, "FORM", 4);
    put_number(&out, 46 + size_of(def), 4, true);
    bytes_put(&out, "AIFFCOMM", 8);
    put_number(&out, 18, 4, true);
    put_number(&out, def.channels, 2, true);
    put_number(&out, frames_of(def), 4, true);
    put_number(&out, def.bits, 2, true);
    put_number(&out, 16383 + exponent, 2, true);
    put_number(&out, (uint64_t)def.rate << (63 - exponent), 8, true);
    bytes_put(&out, "SSND", 4);
    put_number(&out, 8 + size_of(def), 4, true);
    bytes_put_u64(&out, 0);
    put_cosine(&out, def, true);
    return out;
}
