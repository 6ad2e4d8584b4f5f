/* Where sound goes. One may be open at a time. Call from the main thread; every function accepts NULL, as silence. */
#pragma once

#include "audio/music/wish.h"

typedef struct Speakers Speakers;

Speakers *speakers_open(void); /* NULL with no sound driver. Close it before SDL_Quit. */
void speakers_close(Speakers *speakers);

/* They are silent while there is no device. Pass on SDL's news of devices, and poll each frame, to have one again. */
void speakers_device_added(Speakers *speakers);
void speakers_device_removed(Speakers *speakers);
void speakers_poll(Speakers *speakers, double now);

/* Sliders from 0 to 1, at first 1. `effects` is for the game's sounds; `master` is for those, music and blips. */
void speakers_set_volumes(Speakers *speakers, double master, double effects, double music);
/* For a pause: loops fade out and keep their place until a tick asks for them again. It also happens by itself soon
 * after ticks stop. */
void speakers_hush_loops(Speakers *speakers);
void speakers_stop(Speakers *speakers);                   /* Fades out the game's sounds, for a jump in time. */
void speakers_blip(Speakers *speakers, const Tone *tone); /* For menus. */

void speakers_play(Speakers *speakers, const Sound *sound, Playing playing);
void speakers_loop(Speakers *speakers, const Sound *sound, Playing playing); /* Call on every tick. */
void speakers_end_tick(Speakers *speakers); /* Fades out the loops that this tick did not ask for. */

void speakers_play_music(Speakers *speakers, MusicWish wish); /* Call on every frame, even with no track. */
