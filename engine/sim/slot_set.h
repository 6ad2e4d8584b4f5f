/* An ordered set of slots: a bitmap without its empty words, so that a rare tag takes little room. */
#pragma once

#include "sim/world.h"

typedef struct {
    uint64_t bits;
    Slot base; /* The slot of the lowest bit. */
} SlotWord;

typedef struct {
    ARRAY(SlotWord) words;
    size_t finger; /* The word used last, which is nearly always the one wanted next. */
    Slot count;
} SlotSet;

void slot_set_add(SlotSet *set, Slot slot);    /* It must be absent. */
void slot_set_remove(SlotSet *set, Slot slot); /* It must be present. */
Slot slot_set_next(SlotSet *set, Slot from);   /* The first at or after `from`, or SLOT_NONE. */

static inline void slot_set_clear(SlotSet *set) { set->words.count = set->count = 0; }

/* Runs the statement that follows for each slot in order. `break` does not leave it. */
#define SLOT_SET_EACH(slot, set)                                                                                       \
    ARRAY_EACH (word_, (set).words)                                                                                    \
        for (uint64_t bits_ = word_->bits; bits_; bits_ &= bits_ - 1)                                                  \
            for (Slot(slot) = word_->base + __builtin_ctzll(bits_), once_ = 1; once_; once_ = 0)
