/* File names as other systems keep them. */
#pragma once

#include "mods/mod.h"

/* The file whose path differs only in how its accents are stored: macOS keeps a letter and its accent apart. */
const ModFile *mod_file_spelt_alike(const Mod *mod, const char *path);
const char *windows_objection(const char *name); /* To one part of a path. NULL if Windows can hold it. */
/* A sentence for each name that loads here but would be lost or refused on another system. Free the list. */
TextList mod_unportable_names(const Mod *mod);
