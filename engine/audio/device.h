/* SDL_mixer's one device, which both playing and decoding need. Call from the main thread. */
#pragma once

#include "audio/sound.h"
#include "base/error.h"

typedef void DeviceFeed(void *context, uint8_t *stream, int size); /* Runs on SDL's audio thread. */

void device_open(DeviceFeed *feed, void *context); /* Returns at once. With no device, `feed` never runs. */
bool device_wait(void);                            /* For the opening to end. True if there is a device. */
void device_close(void);

/* Makes SDL_mixer ready to decode, on a silent stand-in if there is no device. Repeatable. */
bool device_begin_decoding(Error *error);
void device_end_decoding(void);
