/* The past of one game: its inputs, each change made to it, and snapshots to start again from. */
#pragma once

#include "play/tape.h"

enum { KEYFRAME_TICKS = 30, HISTORY_MAX_BYTES = 128 << 20, OLD_FILES_MAX_BYTES = 256 << 20 };
enum { CHEAP_SNAPSHOT_BYTES = 512 << 10, LONGEST_KEYFRAME_TICKS = 8 * KEYFRAME_TICKS };

/* A dear snapshot is taken less often. That goes by size, not by the clock, so a replay is the same on any machine. */
static inline uint64_t ticks_between_snapshots(size_t bytes) {
    uint64_t ticks = KEYFRAME_TICKS;
    while (ticks < LONGEST_KEYFRAME_TICKS && bytes > ticks / KEYFRAME_TICKS * CHEAP_SNAPSHOT_BYTES) ticks *= 2;
    return ticks;
}

/* Everything that a load depends on: the mods' files and the sliders. It is counted by reference, and never changes,
 * except that old_files.c may give a past one a lighter set that plays the same. */
typedef struct {
    int references;
    ModSet *set;
    Overrides overrides;
} Edition;

Edition *edition_create(ModSet *set, const Overrides *overrides);
Edition *edition_retain(Edition *edition);
void edition_release(Edition *edition); /* Accepts NULL. */
void edition_replace(Edition **held, Edition *edition);

/* Something done between a tick and the next: a new edition, or else a console line. */
typedef struct {
    uint64_t tick;
    Edition *edition;
    bool copies_constants; /* The edition is from a version 1 replay. */
    bool loaded;           /* It took a fresh Lua state, when it was last played. */
    char *mod, *line;
    Bytes before; /* If the line left more than state behind, a snapshot to run it again from. */
} Change;

/* After this tick, and after this many of the game's changes. Both only ever grow along a game. */
typedef struct {
    uint64_t tick;
    size_t changes;
} Moment;

typedef struct {
    Moment at;
    Edition *edition;
    Bytes snapshot;
    bool is_landmark; /* It outlasts the reach of rewinds, as a place for the replay to begin if it must be cut. */
} Keyframe;

typedef struct {
    Moment at;
    uint64_t hash;
} Checkpoint;

/* A zeroed timeline is empty. */
typedef struct {
    Tape tape;
    ARRAY(Change) changes;
    ARRAY(Keyframe) keyframes; /* The first is where the replay begins. */
    ARRAY(Checkpoint) checkpoints;
    size_t bytes; /* In the keyframes. */
    Bytes spare;  /* A dropped keyframe's memory, for the next. */

    uint64_t old_bytes_at_landmark; /* These two are for old_files.c. */
    bool has_silenced;
} Timeline;

void timeline_free(Timeline *timeline);
/* Does nothing if a later one is held. Thins the oldest to stay within HISTORY_MAX_BYTES. */
void timeline_add_keyframe(Timeline *timeline, Moment at, Edition *edition, const void *snapshot, size_t size);
const Keyframe *timeline_keyframe_for(const Timeline *timeline, uint64_t tick); /* The last at or before it. */
void timeline_forget_before(Timeline *timeline, uint64_t tick);                 /* Keyframes not needed to reach it. */
const Checkpoint *timeline_checkpoint(const Timeline *timeline, Moment at);     /* NULL when there is none. */
void timeline_add_checkpoint(Timeline *timeline, Checkpoint checkpoint);        /* Unless a later one is held. */
void timeline_insert_change(Timeline *timeline, size_t index, Change change);   /* It takes what the change holds. */
/* Forgets all before a keyframe. Moments then count their changes from there. */
void timeline_begin_at(Timeline *timeline, size_t keyframe);
/* Forgets what followed from the edition after a moment. The inputs and console lines stay, unless `wholly`. */
void timeline_branch(Timeline *timeline, Moment at, bool wholly);
