/* The files other than Lua that a game has read, under any of its editions. A zeroed list is empty. */
#pragma once

#include "game/game.h"

typedef struct {
    uint64_t identity; /* As mod_file_identity. */
    bool is_sound;
} Asset;
typedef ARRAY(Asset) Assets;

void assets_add(Assets *assets, const Game *game);
const Asset *assets_find(const Assets *assets, const ModFile *file); /* NULL if it was never read. */
