/* A save as the game stood at one moment, to be written later or by another thread. */
#pragma once

#include "play/play.h"

typedef struct SaveDraft SaveDraft;

/* Of a live play that has a game. It never fails the game: while the state cannot be saved, it is of the last moment
 * that could. These two belong to the play's thread. */
SaveDraft *save_draft_create(Play *play);
void save_draft_destroy(SaveDraft *draft);                                     /* Accepts NULL. */
bool save_draft_write(const SaveDraft *draft, const char *path, Error *error); /* For any thread. */

bool play_is_at_keyframe(const Play *play); /* Then a draft, of either kind, needs no snapshot of its own. */
uint64_t play_revision(const Play *play);   /* Changes whenever a save or a replay of it would. */
typedef struct {
    TextList mods; /* By id, the game first. Release it, also after a failure. */
    bool practice;
    SnapshotGlance glance;
} SaveSummary;
bool save_file_summary(const char *path, SaveSummary *summary);
bool save_file_is_whole(const char *path); /* And not from a newer Rubble. It may still need a mod that is missing. */
