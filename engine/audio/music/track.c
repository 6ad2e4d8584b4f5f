#include "audio/music/track.h"

#include "audio/decode.h"
#include "base/text.h"

Track *track_create(void) { return track_retain(NEW(Track)); }

Track *track_retain(Track *track) {
    track->users++;
    return track;
}

void track_release(Track *track) {
    if (!track || --track->users) return;
    if (track->file.let_go) track->file.let_go(track->file.owner);
    for (int i = 0; i < track->layer_count; i++) ARRAY_FREE(track->layers[i].pattern.notes);
    ARRAY_FREE(track->chords.notes);
    free(track);
}

int track_find_layer(const Track *track, const char *name) {
    for (int i = 0; i < track->layer_count; i++)
        if (text_equal(track->layers[i].name, name)) return i;
    return -1;
}

static void add_to_key(Track *track, const void *data, size_t size) {
    if (size) track->key = mix_bits(track->key ^ hash_bytes(data, size));
}

static void add_pattern_to_key(Track *track, const Pattern *pattern) {
    add_to_key(track, pattern->notes.items, pattern->notes.count * sizeof(Note));
    add_to_key(track, &pattern->length, sizeof pattern->length);
}

bool track_finish(Track *track, Error *error) {
    const double numbers[] = {track->loops, track->volume, track->bpm, track->echo_beats, track->echo_feedback};
    track->key = track->file.hash;
    add_to_key(track, numbers, sizeof numbers);
    add_pattern_to_key(track, &track->chords);
    for (const Layer *layer = track->layers; layer < track->layers + track->layer_count; layer++) {
        const float mix[] = {layer->volume, layer->pan, layer->echo, layer->transpose};
        add_to_key(track, mix, sizeof mix);
        add_to_key(track, &layer->instrument, sizeof layer->instrument);
        add_pattern_to_key(track, &layer->pattern);
    }
    if (!track->file.data) return true;
    Decoder *decoder = decoder_open(track->file.data, track->file.size, error);
    bool ok = decoder && decoder_check_ends(decoder, error);
    decoder_close(decoder);
    return ok;
}
