/* All that is to be written of a game at one moment. The frame fills one in, and an errand does the writing. */
#pragma once

#include "play/replay_draft.h"
#include "play/save_draft.h"
#include "user/shelf.h"

enum { MOST_REPLAYS = 10 }; /* Of each name. */

/* The files that this Rubble may replace. */
typedef struct {
    FileMark save, last, best; /* Of the game that is showing. */
} OwnFiles;

/* It owns the drafts and the paths, except `record`. What is NULL is not written. */
typedef struct {
    SaveDraft *save; /* With a `save_path` and none of these, the game is over and its save is removed. */
    ReplayDraft *replay;
    char *save_path, *last_path, *best_path;
    const char *record;
    FileMark superseded; /* Another save, to remove once this one is written. */
    OwnFiles own;        /* Brought up to date by the writing. */

    bool failed, record_failed;
    Error error; /* The first. */
    char *news;  /* For the player, or NULL. */
} Batch;

void batch_write(void *batch); /* For any thread. */
void batch_free(Batch *batch);
