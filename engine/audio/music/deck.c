#include "audio/music/deck.h"

#include "base/maths.h"

#define GLIDE (BLOCK_SECONDS / 0.08f)

static float octaves_cut(const MusicMix *mix) { return log2f(MUSIC_UNFILTERED / mix->lowpass); }

Deck *deck_create(const MusicWish *wish, double seconds, float fade_seconds) {
    Deck *deck = NEW(Deck);
    deck->track = track_retain(wish->track);
    deck->take = wish->take;
    if (deck->track->file.data) deck->stream = stream_create(deck->track, seconds);
    else deck->sequencer = sequencer_create(deck->track, seconds);
    deck->first_second = seconds;
    deck->mix = wish->mix;
    deck->fade_step = BLOCK_SECONDS / fmaxf(fade_seconds, BLOCK_SECONDS);
    deck->volume = wish->mix.volume;
    deck->octaves_cut = octaves_cut(&wish->mix);
    return deck;
}

void deck_destroy(Deck *deck) {
    if (!deck) return;
    stream_destroy(deck->stream);
    free(deck->sequencer);
    track_release(deck->track);
    free(deck);
}

double deck_seconds(const Deck *deck) { return deck->first_second + (double)deck->blocks * AUDIO_BLOCK / AUDIO_RATE; }

void deck_fade_out(Deck *deck, float seconds) { deck->fade_step = fminf(deck->fade_step, -BLOCK_SECONDS / seconds); }

void deck_add_block(Deck *deck, Block *out) {
    Block own = {{0}, {0}};
    if (deck->stream) stream_add_block(deck->stream, &own);
    else sequencer_add_block(deck->sequencer, deck->mix.levels, &own);
    deck->blocks++;

    deck->octaves_cut = glided(deck->octaves_cut, octaves_cut(&deck->mix), GLIDE);
    float cutoff = MUSIC_UNFILTERED * exp2f(-deck->octaves_cut);
    filter_lowpass(&deck->filters[0], cutoff, 0, own.left);
    filter_lowpass(&deck->filters[1], cutoff, 0, own.right);

    deck->volume = glided(deck->volume, deck->mix.volume, GLIDE);
    deck->fade = (float)clamp(deck->fade + deck->fade_step, 0, 1);
    /* By a sine, so that two tracks that cross keep the power of one. */
    float gain = deck->track->volume * deck->volume * sinf((float)PI / 2 * deck->fade);
    block_add(&own, deck->gain, gain, out);
    deck->gain = gain;
}
