/* Ids, versions, and requirements such as "asteroids >= 1.0". */
#pragma once

#include "mods/mod.h"

/* Letters of any alphabet, digits and _ - + . but not starting with - or . */
bool mod_id_is_valid(const char *id);
char *mod_id_from_name(const char *name); /* Always valid. Release with free. */

bool version_is_valid(const char *version);
int version_compare(const char *a, const char *b); /* As strcmp. "1.10" > "1.9" = "1.9.0" > "1.9-beta" */

bool requirement_parse(const char *text, Requirement *out); /* Allocates only on success. */
bool requirement_accepts(const Requirement *requirement, const char *version);
