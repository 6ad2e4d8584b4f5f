/* The meaning of profiles.txt: a line for each mod that has ever kept a profile. */
#pragma once

#include "play/play.h"
#include "user/user_file.h"

extern const char PROFILES_HEADING[];

Profiles profile_file_read(UserFile *file); /* As it now is. Warns of each line that cannot be used. */
/* Adds what the game has changed since it began or was last kept. It writes nothing if that is nothing. */
bool profile_file_keep(UserFile *file, Play *play, Error *error);
bool profile_file_create(UserFile *file, Error *error); /* Unless it exists. */
TextList profile_file_mods(UserFile *file);             /* Those that have a line. */
bool profile_file_reset(UserFile *file, const char *mod, Error *error);
