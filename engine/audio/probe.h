/* Reads a sound file's headers, to refuse with a reason what SDL_mixer cannot decode or would decode without end. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct {
    const char *format; /* "WAV", "AIFF" or "OGG". */
    double rate, seconds;
} Probe;

/* Any bytes are safe. The error reads on from the file's name: "is a 24-bit AIFF...". */
bool probe_sound_file(const uint8_t *data, size_t size, Probe *probe, Error *error);
