/* Lighter copies of mods that are kept only so that a game's past can be played again. */
#pragma once

#include "mods/mod_set.h"

typedef enum { FILE_KEPT, FILE_LEFT_OUT, FILE_SILENCED } FileFate;

/* A copy in which some files are gone, and some sounds are tiny silent stand-ins. NULL if all are kept. */
ModSet *mod_set_lightened(const ModSet *set, FileFate (*fate)(void *context, const ModFile *file), void *context);
bool mod_file_is_stand_in(const ModFile *file);
/* Its hash, or that of the sound it stands in for, so that a snapshot does not take the swap for an edit. */
uint64_t mod_file_identity(const ModFile *file);
