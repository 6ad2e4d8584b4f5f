/* Sound files to frames, through libsndfile. It needs no device. */
#pragma once

#include "audio/sample.h"

/* Fills in `frames`, `frame_count` and `speed`. Any bytes are safe. The error reads on from the file's name. */
bool decode_sound_file(const uint8_t *data, size_t size, Sample *sample, Error *error);

/* A file read a little at a time, at its own rate. Main thread only, since the codecs allocate. */
typedef struct Decoder Decoder;
enum { DECODER_CHUNK_FRAMES = 1024 };

/* It borrows the bytes. NULL, with an error as above, unless the file gives its length. */
Decoder *decoder_open(const uint8_t *data, size_t size, Error *error);
void decoder_close(Decoder *decoder); /* Accepts NULL. */
int decoder_rate(const Decoder *decoder);
int64_t decoder_length(const Decoder *decoder); /* In frames. */
bool decoder_seek(Decoder *decoder, int64_t frame);
/* Up to a chunk, left and right in turn, which lasts until the next call. Returns 0 at the end, or at damage. */
size_t decoder_read(Decoder *decoder, const int16_t **frames);
bool decoder_check_ends(Decoder *decoder, Error *error); /* That the first and the last of it can be read. */
