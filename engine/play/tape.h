/* The input of every tick of a game, stored only where it changes. Actions are kept by name, so that it outlives
 * reloads. A zeroed tape is empty. */
#pragma once

#include "game/game.h"

typedef struct {
    uint64_t tick; /* The first tick with this input. */
    size_t offset;
} TapeEntry;

typedef struct {
    Names actions;
    ARRAY(TapeEntry) entries;
    Bytes data;
    uint64_t last_tick;
} Tape;

void tape_append(Tape *tape, const Game *game, const Input *input); /* As the tick after last_tick. */
void tape_read(const Tape *tape, const Game *game, uint64_t tick, Input *input);
void tape_cut(Tape *tape, uint64_t last_tick);
Tape tape_copy(const Tape *tape);
void tape_free(Tape *tape);

void tape_save(const Tape *tape, Bytes *out);
bool tape_restore(Tape *tape, Reader *in); /* Any bytes are safe. */
