/* Sound files to frames, through libsndfile. It needs no device. */
#pragma once

#include "audio/sample.h"

/* Fills in `frames`, `frame_count` and `speed`. Any bytes are safe. The error reads on from the file's name. */
bool decode_sound_file(const uint8_t *data, size_t size, Sample *sample, Error *error);
