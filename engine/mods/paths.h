/* The names of a mod's files, and noticing that one has changed. */
#pragma once

#include <sys/stat.h>

#include "base/error.h"
#include "base/text.h"

enum { PATH_MAX_DEPTH = 64 };

bool name_is_ignored(const char *name); /* Hidden files, and what editors and file managers leave behind. */
bool path_is_ignored(const char *path); /* Any part of it is. */
const char *path_last_name(const char *path);
/* Without empty parts, "." or "..". NULL if it is absolute or climbs above its start. Release with free. */
char *path_tidied(const char *path);
const char *path_below(const char *path, const char *folder); /* The rest of `path`; NULL unless it is in `folder`. */
uint64_t file_stamp(const struct stat *status);               /* Changes when the file is written or replaced. */
bool paths_are_one(const char *a, const char *b);             /* Both lead to the same file or folder. */
/* Absolute where its folder exists, and ending in its own name even if it is a link. Release with free. */
char *path_located(const char *location);
/* For files that replace nothing: unlike file_write, it is not all or nothing, and does not wait for the disk. */
bool file_write_with_folders(const char *path, const void *data, size_t size, Error *error);
