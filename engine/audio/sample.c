#include "audio/sample.h"

#include "audio/decode.h"

enum { SPARE_FRAMES = 120 * AUDIO_RATE }; /* How much stays cached with no user, for the next load. */

static ARRAY(Sample *) cache;

Sample *sample_retain(Sample *sample) {
    sample->users++;
    return sample;
}

void sample_release(Sample *sample) {
    if (sample) sample->users--;
}

Sample *sample_load(const uint8_t *data, size_t size, uint64_t hash, Error *error) {
    ARRAY_EACH (cached, cache)
        if ((*cached)->hash == hash) return sample_retain(*cached);
    Sample sample = {.hash = hash, .users = 1};
    if (!decode_sound_file(data, size, &sample, error)) return NULL;
    ARRAY_PUSH(cache, mem_copy(&sample, sizeof sample));
    return ARRAY_LAST(cache);
}

void sample_trim_cache(void) {
    size_t spare = 0;
    for (size_t i = cache.count; i-- > 0;) {
        Sample *sample = cache.items[i];
        if (sample->users || (spare += sample->frame_count) <= SPARE_FRAMES) continue;
        free(sample->frames);
        free(sample);
        memmove(cache.items + i, cache.items + i + 1, (--cache.count - i) * sizeof *cache.items);
    }
}
