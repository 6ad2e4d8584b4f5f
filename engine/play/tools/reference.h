/* Describes what mods declare, in Markdown. scripts/reference/ does the writing. */
#pragma once

#include "mods/mod_set.h"

bool reference_print(const ModPlaces *places, ModSet *set, const TextList *ids, Error *error); /* Those of the set. */
