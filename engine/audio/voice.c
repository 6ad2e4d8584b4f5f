#include "audio/voice.h"

#include "audio/sample.h"
#include "base/maths.h"

#define FADE_STEP (AUDIO_BLOCK / (0.025f * AUDIO_RATE))
#define GLIDE 0.15f      /* The share of a change in volume or pan that each block makes. */
#define PAN_WIDTH 0.7f   /* A sound wholly in one ear is tiring on headphones. */
#define EDGE_FRAMES 64.0 /* These two are at AUDIO_RATE. */
#define SEAM_FRAMES 256.0

static double tone_end(const Tone *tone) { return (double)(tone->delay + tone->duration) * AUDIO_RATE; }

void voice_start(Voice *voice, const Sound *sound, Playing playing, bool looping, Rng *random) {
    *voice = (Voice){
        .state = VOICE_SOUNDING, .looping = looping, .playing = playing, .sound = *sound, .fade = looping ? 0 : 1};
    /* From here on, `vary` is this voice's own detuning. */
    voice->sound.vary *= (float)rng_between(random, -1, 1);
    if (sound->sample) voice->length = (double)sample_retain(sound->sample)->frame_count;
    for (int i = 0; i < sound->layer_count; i++) {
        voice->oscillators[i].random = rng_seeded(rng_next(random));
        voice->length = fmax(voice->length, tone_end(&sound->layers[i]));
    }
}

void voice_free(Voice *voice) {
    if (voice->state != VOICE_FREE) sample_release(voice->sound.sample);
    voice->state = VOICE_FREE;
}

static void advance(Voice *voice, double frames) {
    voice->position += frames;
    if (!voice->looping || voice->position < voice->length) return;
    voice->position = fmod(voice->position, voice->length);
    voice->repeated = true;
}

static bool sustained(const Voice *voice, const Tone *tone) {
    bool attacking = !voice->repeated && voice->position < tone->attack * AUDIO_RATE;
    return voice->looping && !attacking && tone->decay == 0 && tone->delay == 0 && tone_end(tone) == voice->length;
}

static void synthesise(Voice *voice, float pitch, Block *out) {
    advance(voice, pitch * AUDIO_BLOCK);
    for (int i = 0; i < voice->sound.layer_count; i++) {
        const Tone *tone = &voice->sound.layers[i];
        Playhead moment = {
            .seconds = voice->position / AUDIO_RATE, .pitch = pitch, .sustained = sustained(voice, tone)};
        synth_add_block(&voice->oscillators[i], tone, moment, out->left);
    }
    memcpy(out->right, out->left, sizeof out->right);
}

/* A file may begin and end anywhere. Played once, its edges fade; looped, its end bends to meet its start. */
static float sample_value(const Voice *voice, int64_t frame, int channel) {
    const int16_t *values = voice->sound.sample->frames + channel;
    int64_t count = (int64_t)voice->sound.sample->frame_count;
    double speed = voice->sound.sample->speed;
    if (!voice->looping) {
        int64_t inside = MIN_OF(frame, count - 1 - frame);
        return inside <= 0 ? 0 : values[2 * frame] * (float)MIN_OF(1, inside / (EDGE_FRAMES * speed));
    }
    if (frame < 0 || frame >= count) frame = (frame + count) % count;
    double seam = MIN_OF(SEAM_FRAMES * speed, count), bend = 1 - (count - 1 - frame) / seam;
    if (bend <= 0) return values[2 * frame];
    int expected = 2 * values[2 * (count - 1)] - values[2 * (count - 2)];
    return values[2 * frame] + (float)(bend * (values[0] - expected));
}

static float sample_between(const Voice *voice, int channel) {
    int64_t frame = (int64_t)voice->position;
    float t = (float)(voice->position - (double)frame), b = sample_value(voice, frame, channel);
    if (t == 0) return b;
    float a = sample_value(voice, frame - 1, channel), c = sample_value(voice, frame + 1, channel);
    float d = sample_value(voice, frame + 2, channel);
    return between_frames(a, b, c, d, t);
}

static void resample(Voice *voice, float pitch, Block *out) {
    for (int i = 0; i < AUDIO_BLOCK; i++) {
        out->left[i] = sample_between(voice, 0) / 32768;
        out->right[i] = sample_between(voice, 1) / 32768;
        advance(voice, pitch * voice->sound.sample->speed);
    }
}

Vec2 pan_gains(float pan) {
    float angle = (float)PI / 4 * (1 + PAN_WIDTH * pan);
    return (Vec2){cosf(angle), sinf(angle)};
}

void voice_add_block(Voice *voice, float gain, Block *out) {
    if (voice->state == VOICE_HUSHED && voice->fade == 0) return;
    Block own = {{0}, {0}};
    bool over = voice->position >= voice->length; /* One block past the end brings the last levels to zero. */
    float pitch = (float)clamp(voice->playing.pitch * (1 + voice->sound.vary), 1.0 / 16, 16);
    if (voice->sound.sample) resample(voice, pitch, &own);
    else synthesise(voice, pitch, &own);

    Vec2 sides = pan_gains(voice->playing.pan);
    gain *= voice->sound.volume * voice->playing.volume;
    float left = gain * (float)sides.x, right = gain * (float)sides.y;
    if (voice->blocks++) {
        left = glided(voice->left, left, GLIDE);
        right = glided(voice->right, right, GLIDE);
    } else {
        voice->left = left;
        voice->right = right;
    }
    float fade = (float)clamp(voice->fade + (voice->state == VOICE_SOUNDING ? FADE_STEP : -FADE_STEP), 0, 1);
    add_gliding(own.left, voice->left * voice->fade, left * fade, out->left);
    add_gliding(own.right, voice->right * voice->fade, right * fade, out->right);
    voice->left = left;
    voice->right = right;
    voice->fade = fade;
    if (over || (voice->state == VOICE_ENDING && fade == 0)) voice_free(voice);
}
