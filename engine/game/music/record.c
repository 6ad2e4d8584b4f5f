/* The music that is playing, in a snapshot. All is by name, since a reload may number tracks and layers afresh. */
#include "game/music/music.h"

bool music_is_state(const Game *game) { return game->state.music.track != NO_TRACK; }

void music_write(const Game *game, Bytes *out) {
    const MusicState *music = &game->state.music;
    const Track *track = game->code.tracks.items[music->track];
    bytes_put_string(out, definition_at(game, KIND_MUSIC, music->track)->name);
    bytes_put_string(out, mod_id(game, music->mod));
    bytes_put_varint(out, music->began);
    bytes_put_f64(out, music->fade);
    bytes_put_f64(out, music->mix.volume);
    bytes_put_f64(out, music->mix.lowpass);
    bytes_put_u8(out, music->only_named);
    for (int i = 0; i < track->layer_count; i++) {
        if (music->mix.levels[i] == (music->only_named ? 0 : 1)) continue;
        bytes_put_string(out, track->layers[i].name);
        bytes_put_f64(out, music->mix.levels[i]);
    }
    bytes_put_string(out, "");
}

void music_read(Game *game, Reader *in) {
    MusicState music = {.track = game_find(game, KIND_MUSIC, reader_string(in))};
    const Track *track = music.track < 0 ? NULL : game->code.tracks.items[music.track];
    music.mod = mod_set_index(game->code.set, reader_string(in));
    music.began = reader_below(in, game->state.tick + 1);
    music.fade = (float)reader_between(in, 0, MUSIC_LONGEST_FADE);
    float volume = (float)reader_between(in, 0, MUSIC_LOUDEST),
          lowpass = (float)reader_between(in, MUSIC_LOWEST_CUTOFF, MUSIC_UNFILTERED);
    music.only_named = reader_u8(in);
    music.mix = music_mix_plain(music.only_named ? 0 : 1);
    music.mix.volume = volume;
    music.mix.lowpass = lowpass;
    for (const char *name; *(name = reader_string(in));) {
        float level = (float)reader_between(in, 0, MUSIC_LOUDEST);
        int layer = track ? track_find_layer(track, name) : -1;
        if (layer >= 0) music.mix.levels[layer] = level;
    }
    if (track && music.mod >= 0 && !in->failed) game->state.music = music;
}
