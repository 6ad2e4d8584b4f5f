/* Whole files and folders, on POSIX. Each error names the path and the system's reason. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;
PathKind path_kind(const char *path);  /* Follows links. */
char *path_absolute(const char *path); /* With links resolved; NULL when missing. Release with free. */

/* Replaces the content of `out`. Refuses anything but a regular file of at most `limit` bytes. */
bool file_read(const char *path, size_t limit, Bytes *out, Error *error);
/* All or nothing: after a kill or a full disk, the old file is whole. Its permissions and links to it stay. */
bool file_write(const char *path, const void *data, size_t size, Error *error);
bool folder_create(const char *path, Error *error);     /* With its parents; fine if it exists. */
bool folder_create_for(const char *file, Error *error); /* The one that will hold this file. */
