/* Reads a sound file's headers, to refuse with a reason what SDL_mixer cannot decode or would decode without end. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct {
    const char *format; /* "WAV", "AIFF" or "OGG". */
    double rate, seconds;
} Probe;

/* Any bytes are safe. The error reads on from the file's name: "is a 24-bit AIFF...".
 *
 * It also relabels the file as being at AUDIO_RATE, so that SDL does not resample it. That is slow, and leaves ripples
 * at both ends which tick in a loop; voices resample anyway, for pitch. */
bool probe_sound_file(uint8_t *data, size_t size, Probe *probe, Error *error);
