/* Looking into a game between ticks. Nothing here runs a mod's code or changes state. */
#pragma once

#include "game/game.h"

typedef struct {
    char *name, *text;
} Finding;
typedef ARRAY(Finding) Findings;
void findings_free(Findings *findings);

/* Each adds to `out`: what an entity's fields hold, and what its data holds. */
void inspect_fields(Api *api, Slot slot, Findings *out);
void inspect_data(Api *api, Slot slot, Findings *out);

/* Adds the names that may follow a path such as "game" or "boss.data" in a mod's environment, each with the type of
 * its value. The path "" gives the globals. */
void inspect_members(Api *api, int mod, const char *path, Findings *out);
void inspect_entity_members(Findings *out);
