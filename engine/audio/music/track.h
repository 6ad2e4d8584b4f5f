/* A piece of music: a file, or a score. Once finished it never changes, and it is counted by reference, so that it can
 * play on after the game that declared it has gone. Only the main thread makes, retains and releases one. */
#pragma once

#include "audio/music/instrument.h"
#include "audio/music/pattern.h"

enum { TRACK_MAX_LAYERS = 16, LAYER_NAME_SIZE = 32 };

typedef struct {
    char name[LAYER_NAME_SIZE];
    Instrument instrument;
    float volume, pan, echo, transpose;
    Pattern pattern;
} Layer;

typedef struct {
    const uint8_t *data; /* NULL for a score. */
    size_t size;
    uint64_t hash;
    void *owner; /* Keeps `data` alive, until it is given to `let_go`. */
    void (*let_go)(void *owner);
} TrackFile;

typedef struct {
    int users;
    uint64_t key; /* Tracks with equal keys sound the same. */
    bool loops;
    float volume;
    TrackFile file; /* If there is one, it plays instead of the layers. */
    double bpm, echo_beats;
    float echo_feedback;
    Pattern chords;
    Layer layers[TRACK_MAX_LAYERS];
    int layer_count;
} Track;

Track *track_create(void);                     /* Empty, with one user. */
bool track_finish(Track *track, Error *error); /* Checks its file. The error reads on from the file's name. */
Track *track_retain(Track *track);
void track_release(Track *track);                           /* Accepts NULL. */
int track_find_layer(const Track *track, const char *name); /* -1 when unknown. */
