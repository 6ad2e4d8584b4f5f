/* Sound files, decoded. They are cached by content, so a reload decodes only what changed. */
#pragma once

#include <stdatomic.h>

#include "audio/sound.h"
#include "base/bytes.h"
#include "base/error.h"

enum { SAMPLE_MAX_SECONDS = 300, SAMPLE_FRAME_SIZE = 2 * sizeof(int16_t) };

struct Sample {
    int16_t *frames;    /* Left and right in turn. */
    size_t frame_count; /* At least 2. */
    double speed;       /* Its own rate, over AUDIO_RATE. */
    uint64_t hash;
    atomic_int users;
};

/* `hash` is of the bytes. NULL on failure, with an error that reads on from the file's name. Main thread only. */
Sample *sample_load(const uint8_t *data, size_t size, uint64_t hash, Error *error);
void sample_trim_cache(void); /* After a run of loads. */

/* Any thread may call these, as neither frees anything. */
Sample *sample_retain(Sample *sample);
void sample_release(Sample *sample); /* Accepts NULL. */
