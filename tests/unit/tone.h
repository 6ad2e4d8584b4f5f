#pragma once

#include <sndfile.h>

/* 440 Hz at half of full scale, in a format that is not worth writing by hand. Skips the test if none can be made. */
void put_tone(const char *path, int format, int rate, double seconds);
