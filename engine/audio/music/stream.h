/* Plays a track's file. The main thread decodes a few seconds ahead, into a ring that the mixer reads with no lock. */
#pragma once

#include "audio/music/track.h"

typedef struct Stream Stream;

Stream *stream_create(const Track *track, double seconds); /* It borrows the track, and begins that far into it. */
void stream_destroy(Stream *stream);                       /* Accepts NULL. */
void stream_refill(Stream *stream);                        /* It decodes at most half a second. */

void stream_add_block(Stream *stream, Block *out); /* For the mixer. With nothing to read, it waits in silence. */
