/* Decides which voices play, and sums them without clipping. It knows no device and takes no lock. */
#pragma once

#include <stddef.h>

#include "audio/music/jukebox.h"

enum { MIXER_MAX_VOICES = 24, MIXER_MAX_LOOPS = 12, MIXER_MAX_OF_ONE_SOUND = 6 };
#define MIXER_CEILING 0.9f       /* No output goes past this share of full scale. */
#define MIXER_MUSIC_CEILING 0.4f /* Nor does the music go past this, which leaves the effects the greater part. */

typedef struct Mixer Mixer;
typedef enum { BUS_GAME, BUS_MENU, BUS_MUSIC, BUS_COUNT } Bus;

Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);
void mixer_set_gain(Mixer *mixer, Bus bus, float gain);
Jukebox *mixer_jukebox(Mixer *mixer); /* What it plays goes to BUS_MUSIC. */

void mixer_play(Mixer *mixer, Bus bus, const Sound *sound, Playing playing);
/* These are for the game's bus, and as in speakers.h. */
void mixer_loop(Mixer *mixer, const Sound *sound, Playing playing);
void mixer_end_tick(Mixer *mixer);
void mixer_hush_loops(Mixer *mixer);
void mixer_stop(Mixer *mixer);

void mixer_render(Mixer *mixer, int16_t *out, size_t frames); /* Left and right in turn. */
