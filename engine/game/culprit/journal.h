/* What a Game has played since its state was last known to be sound. State that cannot be saved is noticed only at a
 * snapshot, and this is how the line that spoiled it is found. */
#pragma once

#include "game/game.h"

typedef struct {
    enum { JOURNAL_UNUSABLE, JOURNAL_FROM_START, JOURNAL_FROM_SNAPSHOT } kind;
    Start start;
    Profiles profiles; /* The start's. */
    Bytes snapshot;
    RestoreManner manner;
    ARRAY(Input) inputs;
} Journal;

void journal_note_start(Journal *journal, Start start);
void journal_note_snapshot(Journal *journal, Reader snapshot, RestoreManner manner);
void journal_note_tick(Journal *journal, const Input *input);
void journal_free(Journal *journal);

/* Moves a snapshot's failure to the line, and the mod, that caused it. Leaves it alone if that cannot be found. */
void journal_blame(const Game *game, VmFailure *failure);
