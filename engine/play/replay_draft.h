/* A replay as it stood at one moment, to be written later or by another thread. */
#pragma once

#include "play/play.h"

typedef struct ReplayDraft ReplayDraft;

/* From the game's beginning to last_tick; NULL if there is no game. It shares the mods' files rather than copy them,
 * and may outlive the play. These two belong to the play's thread. */
ReplayDraft *replay_draft_create(Play *play);
void replay_draft_destroy(ReplayDraft *draft); /* Accepts NULL. */

/* The slow part, for any thread, while the play goes on. */
bool replay_draft_write(const ReplayDraft *draft, const char *path, Error *error);
