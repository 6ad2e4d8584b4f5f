#include "play/assets.h"

#include "audio/sample.h"
#include "game/internal.h"
#include "mods/past/stand_in.h"

/* The list is in order of identity. */
static size_t place_of(const Assets *assets, uint64_t identity) {
    size_t low = 0, high = assets->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (assets->items[middle].identity < identity) low = middle + 1;
        else high = middle;
    }
    return low;
}

const Asset *assets_find(const Assets *assets, const ModFile *file) {
    uint64_t identity = mod_file_identity(file);
    size_t place = place_of(assets, identity);
    return place < assets->count && assets->items[place].identity == identity ? &assets->items[place] : NULL;
}

static bool is_sound(const Game *game, const ModFile *file) {
    ARRAY_EACH (sound, game->code.sounds)
        if (sound->sample && sound->sample->hash == file->hash) return true;
    ARRAY_EACH (track, game->code.tracks)
        if (*track && (*track)->file.data && (*track)->file.hash == file->hash) return true;
    return false;
}

void assets_add(Assets *assets, const Game *game) {
    ARRAY_EACH (file, game->code.assets) {
        if (assets_find(assets, *file)) continue;
        Asset asset = {mod_file_identity(*file), is_sound(game, *file)};
        size_t place = place_of(assets, asset.identity);
        ARRAY_PUSH(*assets, asset);
        memmove(assets->items + place + 1, assets->items + place, (assets->count - 1 - place) * sizeof asset);
        assets->items[place] = asset;
    }
}
