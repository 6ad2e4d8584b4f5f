/* The names of a mod's files. */
#pragma once

#include "base/text.h"
#include "os/files.h"

enum { PATH_MAX_DEPTH = 64 };

bool name_is_ignored(const char *name); /* Hidden files, and what editors and file managers leave behind. */
bool path_is_ignored(const char *path); /* Any part of it is. */
const char *path_last_name(const char *path);
/* Without empty parts, "." or "..". NULL if it is absolute or climbs above its start. Release with free. */
char *path_tidied(const char *path);
const char *path_below(const char *path, const char *folder); /* The rest of `path`; NULL unless it is in `folder`. */
/* Absolute where its folder exists, and ending in its own name even if it is a link. Release with free. */
char *path_located(const char *location);
