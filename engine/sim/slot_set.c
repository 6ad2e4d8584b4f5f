#include "sim/slot_set.h"

static Slot base_of(Slot slot) { return slot & ~63; }
static uint64_t bit_of(Slot slot) { return UINT64_C(1) << (slot & 63); }

/* Where the word for `slot` is, or would go. */
static size_t word_for(SlotSet *set, Slot slot) {
    const SlotWord *words = set->words.items;
    size_t low = 0, high = set->words.count;
    if (set->finger < high && words[set->finger].base == base_of(slot)) return set->finger;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (words[middle].base < base_of(slot)) low = middle + 1;
        else high = middle;
    }
    return set->finger = low;
}

void slot_set_add(SlotSet *set, Slot slot) {
    size_t at = word_for(set, slot);
    if (at == set->words.count || set->words.items[at].base != base_of(slot)) {
        ARRAY_RESERVE(set->words, set->words.count + 1);
        SlotWord *word = &set->words.items[at];
        memmove(word + 1, word, (set->words.count++ - at) * sizeof *word);
        *word = (SlotWord){.base = base_of(slot)};
    }
    set->words.items[at].bits |= bit_of(slot);
    set->count++;
}

void slot_set_remove(SlotSet *set, Slot slot) {
    size_t at = word_for(set, slot);
    SlotWord *word = &set->words.items[at];
    word->bits &= ~bit_of(slot);
    if (!word->bits) memmove(word, word + 1, (--set->words.count - at) * sizeof *word);
    set->count--;
}

Slot slot_set_next(SlotSet *set, Slot from) {
    for (size_t at = word_for(set, from); at < set->words.count; at++) {
        SlotWord word = set->words.items[at];
        if (word.base == base_of(from)) word.bits &= ~(bit_of(from) - 1);
        if (!word.bits) continue;
        set->finger = at;
        return word.base + __builtin_ctzll(word.bits);
    }
    return SLOT_NONE;
}
