/* One track in the course of playing, with its fade, volume and filter. The main thread makes and destroys it. */
#pragma once

#include <stdatomic.h>

#include "audio/music/sequencer.h"
#include "audio/music/stream.h"
#include "audio/music/wish.h"

typedef struct {
    Track *track;
    uint64_t take;
    Stream *stream; /* One of these two is NULL. */
    Sequencer *sequencer;
    double first_second;
    atomic_uint blocks; /* How many it has played. */

    MusicMix mix;
    float fade, fade_step; /* From 0 to 1, and what each block adds. */
    float volume, gain, octaves_cut;
    Filter filters[2];
} Deck;

Deck *deck_create(const MusicWish *wish, double seconds, float fade_seconds);
void deck_destroy(Deck *deck); /* Accepts NULL. */
double deck_seconds(const Deck *deck);

void deck_fade_out(Deck *deck, float seconds); /* Unless it is already going faster. */
static inline bool deck_has_gone(const Deck *deck) { return deck->fade == 0 && deck->fade_step < 0; }
void deck_add_block(Deck *deck, Block *out);
