/* Looking into a game between ticks. Nothing here runs a mod's code or changes state. */
#pragma once

#include "game/game.h"

typedef struct {
    char *name, *text;
} Detail;
typedef ARRAY(Detail) Details;
void details_free(Details *details);

/* Each adds to `out`: what an entity's fields hold, and what its data holds. */
void inspect_fields(Game *game, Slot slot, Details *out);
void inspect_data(Game *game, Slot slot, Details *out);

/* Adds the names that may follow a path such as "game" or "boss.data" in a mod's environment, each with the type of
 * its value. The path "" gives the globals. */
void inspect_members(Game *game, int mod, const char *path, Details *out);
void inspect_entity_members(Details *out);
