/* Files and folders. Paths are UTF-8, with forward slashes. Each error names the path and the system's reason. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

/* Of where a path leads, through any links. */
typedef struct {
    PathKind kind;
    bool is_link;        /* Even one that leads nowhere. */
    const char *trouble; /* Why it counts as missing, unless it simply is not there. */
    uint64_t size;
    int64_t written; /* When, as a time_t. */
    uint64_t stamp;  /* Changes when the file is written or replaced... */
    bool too_fresh;  /* ...unless it is so young that the disk's clock might not tell. */
} PathFacts;

bool time_is_too_fresh(int64_t changed); /* For each platform's PathFacts. */

typedef struct Listing Listing;
typedef struct Lock Lock;

/* Each platform supplies these. */

char *path_from_user(const char *path); /* Typed or dropped, in the system's own manner. Release with free. */
bool paths_have_windows_rules(void);    /* Some names cannot be held: see mods/spelling.c. */
PathFacts path_facts(const char *path);
/* Equal for all paths to one file or folder, and 0 when missing. It says nothing else, and is never stored. */
uint64_t path_identity(const char *path);
char *path_absolute(const char *path);  /* With links resolved; NULL when missing. Release with free. */
char *path_as_stored(const char *path); /* With its last name in the disk's own case. Release with free. */
bool path_move(const char *from, const char *to, Error *error); /* In one step. A link still leads where it did. */
bool path_remove(const char *path);                             /* A file, a link or an empty folder. */

FILE *file_open(const char *path, bool to_write, Error *error); /* As bytes. NULL on failure. */
bool file_is_held(const char *path); /* By another program, so that it cannot be read just now. */
/* All or nothing: after a kill or a full disk, the old file is whole. Its permissions and links to it stay. */
bool file_replace(const char *path, const void *data, size_t size, Error *error);

bool folder_create_new(const char *path, Error *error);  /* Fails if anything is there, or its parent is not. */
Listing *listing_open(const char *folder, Error *error); /* NULL on failure, which the next two accept. */
const char *listing_next(Listing *listing); /* A name, in no order, until the next call. NULL at the end. */
void listing_close(Listing *listing);

/* Keeps other Rubbles out until it is released or this one dies. It may give a rival a few seconds to finish, or
 * fail at once. NULL on failure, with only the reason in `why`. */
Lock *lock_take(const char *path, Error *why);
void lock_release(Lock *lock); /* Accepts NULL. */

/* The rest is made from those. */

static inline PathKind path_kind(const char *path) { return path_facts(path).kind; }
bool path_is_taken(const char *path);             /* By anything, even a link that leads nowhere. */
bool paths_are_one(const char *a, const char *b); /* Both lead to the same file or folder. */
void path_remove_all(const char *path);           /* With all below it. Links are not followed. */

/* Replaces the content of `out`. Refuses anything but a regular file of at most `limit` bytes. */
bool file_read(const char *path, size_t limit, Bytes *out, Error *error);
void file_sweep(const char *path); /* Removes what was left beside it by a file_replace that was killed. */
/* With its folders. For files that replace nothing: it is not all or nothing, and does not wait for the disk. */
bool file_create(const char *path, const void *data, size_t size, Error *error);
bool folder_create(const char *path, Error *error);                   /* With its parents; fine if it exists. */
bool folder_create_for(const char *file, Error *error);               /* The one that will hold this file. */
bool file_failed(Error *error, const char *path, const char *action); /* Explains errno. Always false. */
