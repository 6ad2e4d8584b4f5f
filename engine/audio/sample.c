#include "audio/sample.h"

#include <SDL_mixer.h>

#include "audio/device.h"
#include "audio/probe.h"

enum { SPARE_FRAMES = 120 * AUDIO_RATE }; /* How much stays cached with no user, for the next load. */

static ARRAY(Sample *) cache;

Sample *sample_retain(Sample *sample) {
    sample->users++;
    return sample;
}

void sample_release(Sample *sample) {
    if (sample) sample->users--;
}

static bool check_length(Probe probe, Error *error) {
    if (probe.seconds == 0) return error_set(error, "holds no sound");
    if (probe.seconds <= SAMPLE_MAX_SECONDS) return true;
    return error_set(error, "lasts %.1f seconds; the limit for a sound is %d", probe.seconds, SAMPLE_MAX_SECONDS);
}

static bool decode(uint8_t *data, size_t size, Sample *sample, Error *error) {
    Probe probe;
    if (!probe_sound_file(data, size, &probe, error) || !check_length(probe, error)) return false;
    if (!device_begin_decoding(error)) return false;
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(data, (int)size), 1);
    if (!chunk) return error_set(error, "cannot be decoded as %s: %s", probe.format, Mix_GetError());
    sample->speed = probe.rate / AUDIO_RATE;
    sample->frame_count = MIN_OF(chunk->alen / SAMPLE_FRAME_SIZE, (size_t)(SAMPLE_MAX_SECONDS * probe.rate));
    if (sample->frame_count >= 2) sample->frames = mem_copy(chunk->abuf, sample->frame_count * SAMPLE_FRAME_SIZE);
    Mix_FreeChunk(chunk);
    return sample->frames || error_set(error, "holds no sound that can be decoded as %s", probe.format);
}

Sample *sample_load(const uint8_t *data, size_t size, uint64_t hash, Error *error) {
    ARRAY_EACH (cached, cache)
        if ((*cached)->hash == hash) return sample_retain(*cached);
    Sample sample = {.hash = hash, .users = 1};
    uint8_t *copy = mem_copy(data, size);
    bool decoded = decode(copy, size, &sample, error);
    free(copy);
    if (!decoded) return NULL;
    ARRAY_PUSH(cache, mem_copy(&sample, sizeof sample));
    return ARRAY_LAST(cache);
}

void sample_end_loading(void) {
    device_end_decoding();
    size_t spare = 0;
    for (size_t i = cache.count; i-- > 0;) {
        Sample *sample = cache.items[i];
        if (sample->users || (spare += sample->frame_count) <= SPARE_FRAMES) continue;
        free(sample->frames);
        free(sample);
        memmove(cache.items + i, cache.items + i + 1, (--cache.count - i) * sizeof *cache.items);
    }
}
