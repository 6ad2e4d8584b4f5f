/* Plays a score: starts each layer's notes when they are due, and adds the echo. */
#pragma once

#include "audio/music/track.h"

enum { SEQUENCER_MAX_NOTES = 40 }; /* Sounding at once. Past this the oldest fades out. */

typedef struct Sequencer Sequencer;

/* It borrows the track, and begins that far into it, with any notes that are being held there. Release with free. */
Sequencer *sequencer_create(const Track *track, double seconds);
/* `levels` has one for each layer. A change to or from 0 waits for the next beat. */
void sequencer_add_block(Sequencer *sequencer, const float *levels, Block *out);
