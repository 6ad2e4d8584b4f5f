/* Notes in time, and reading them from the notation of docs/music.md. Time is in beats. */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum { PATTERN_MAX_BARS = 4096, PATTERN_MAX_NOTES = 16384, CHORD_MAX_NOTES = 8, PATTERN_MAX_SHIFT = 96 };

typedef enum {
    NOTE_WRITTEN, /* `pitches` holds them. */
    NOTE_HIT,     /* At the instrument's own pitch. */
    NOTE_DEGREE,  /* `pitches[0]` counts up the notes of the track's chord, from 0. */
    NOTE_CHORD,   /* All of that chord. */
} NoteKind;

/* It has no padding, so that it can be hashed. */
typedef struct {
    double start;
    float length;
    uint8_t kind, count;
    uint8_t strength; /* In hundredths. */
    int8_t shift;     /* Semitones to add. */
    uint8_t pitches[CHORD_MAX_NOTES];
} Note;

typedef struct {
    ARRAY(Note) notes; /* In order, and none overlaps the next. */
    double length;
} Pattern;

typedef enum { PATTERN_ALONE, PATTERN_OVER_CHORDS, PATTERN_OF_CHORDS } PatternUse;

/* Start one zeroed, but for the first three. */
typedef struct {
    Pattern *pattern;
    int beats; /* In a bar. */
    PatternUse use;

    int bars;
    const char *last_bar, *last_bar_end; /* So each text must last as long as the reader. */
    bool can_tie;                        /* The last step was not a rest. */
} PatternReader;

/* Appends one or more whole bars. The error begins with the bar's number. */
bool pattern_read(PatternReader *reader, const char *text, int shift, Error *error);
size_t pattern_first_from(const Pattern *pattern,
                          double beat); /* The first note not to start before it, or the count. */
