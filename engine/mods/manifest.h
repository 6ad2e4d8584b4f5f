/* Reading mod.lua. */
#pragma once

#include "mods/version.h"

enum { MANIFEST_MAX_BYTES = 1 << 20, MANIFEST_MAX_REQUIREMENTS = 256 };

Manifest manifest_implied(const char *id); /* Of a mod with no mod.lua. */
/* Runs the text in a sandbox with no `game`, over an implied manifest. On failure that keeps whatever made sense. */
bool manifest_parse(Manifest *manifest, const void *text, size_t size, Error *error);
Manifest manifest_copy(const Manifest *manifest);
void manifest_free(Manifest *manifest);
