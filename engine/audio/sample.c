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

static Sample *decode(const uint8_t *data, size_t size, Probe probe, Error *error) {
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(data, (int)size), 1);
    if (!chunk) {
        error_set(error, "cannot be decoded as %s: %s", probe.format, Mix_GetError());
        return NULL;
    }
    /* Changing the rate fades the last of the file's frames to zero, which would tick in a loop. */
    size_t spoilt = probe.rate == AUDIO_RATE ? 0 : (size_t)(AUDIO_RATE / probe.rate);
    size_t frames = chunk->alen / (2 * sizeof(int16_t));
    Sample *sample = NULL;
    if (frames >= spoilt + 2) {
        sample = NEW(Sample);
        sample->frame_count = MIN_OF(frames - spoilt, (size_t)SAMPLE_MAX_SECONDS * AUDIO_RATE);
        sample->frames = mem_copy(chunk->abuf, sample->frame_count * 2 * sizeof(int16_t));
    } else {
        error_set(error, "holds no sound");
    }
    Mix_FreeChunk(chunk);
    return sample;
}

static bool check_length(Probe probe, Error *error) {
    if (probe.seconds == 0) return error_set(error, "holds no sound");
    if (probe.seconds <= SAMPLE_MAX_SECONDS) return true;
    return error_set(error, "lasts %.1f seconds; the limit for a sound is %d", probe.seconds, SAMPLE_MAX_SECONDS);
}

Sample *sample_load(const uint8_t *data, size_t size, uint64_t hash, Error *error) {
    ARRAY_EACH (cached, cache)
        if ((*cached)->hash == hash) return sample_retain(*cached);
    Probe probe;
    if (!probe_sound_file(data, size, &probe, error) || !check_length(probe, error)) return NULL;
    Sample *sample = device_begin_decoding(error) ? decode(data, size, probe, error) : NULL;
    if (!sample) return NULL;
    sample->hash = hash;
    ARRAY_PUSH(cache, sample);
    return sample_retain(sample);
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
