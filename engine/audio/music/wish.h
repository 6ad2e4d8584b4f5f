/* The music that should be heard now. It is said afresh on every frame, so nothing needs stopping or undoing. */
#pragma once

#include "audio/music/track.h"

enum { MUSIC_UNFILTERED = 20000 }; /* As `lowpass`. */
#define MUSIC_SCENE_FADE 0.4f      /* Seconds, for a change of track that comes with another game or time. */

typedef struct {
    float volume, lowpass;
    float levels[TRACK_MAX_LAYERS]; /* Of each of the track's layers. 0 leaves it out. */
} MusicMix;

typedef struct {
    Track *track; /* Borrowed. NULL for silence. */
    uint64_t
        take; /* Another value begins it again. With the same one, another track is an edit, and keeps its place. */
    double seconds; /* Since it began, by the game's clock. Music keeps its own time, until it has `jumped`. */
    float fade;     /* How long the change to this track, or to silence, takes. */
    MusicMix mix;
    bool jumped; /* The game has gone to another time, or is another game. */
    bool held;   /* The music waits in silence. */
} MusicWish;

static inline MusicMix music_mix_plain(float level) {
    MusicMix mix = {.volume = 1, .lowpass = MUSIC_UNFILTERED};
    for (int i = 0; i < TRACK_MAX_LAYERS; i++) mix.levels[i] = level;
    return mix;
}
