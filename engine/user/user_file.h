/* A versioned text file of the player's, such as the settings or the scores, that is never lost.
 *
 * Changes are kept as a list. Saving takes a lock, reads the file again, applies the list and replaces the file in one
 * step, so another game's changes and a person's edits, comments and unknown keys all survive. A damaged file is set
 * aside; a newer or unreadable one is left alone. After a failed save the changes are kept for the next. */
#pragma once

#include "base/error.h"
#include "user/user_lines.h"

enum { USER_FILE_VERSION = 1, USER_FILE_LIMIT = 4 << 20 };

typedef enum { CHANGE_SET, CHANGE_ADD, CHANGE_REMOVE, CHANGE_AMEND } ChangeKind;
typedef struct {
    ChangeKind kind;
    UserLine line;
    char *old_text; /* Of the line that CHANGE_AMEND replaces. */
} UserChange;

typedef struct {
    const char *heading; /* Comment lines, without the last newline, that begin a new file. */
    void *context;
    void (*warn)(void *context, const char *message);
    bool is_named; /* The user gave its path, so if it is damaged it may be some other file, and is left alone. */

    char *folder, *path; /* NULL when there is no home: changes then last until the program ends. */
    UserLines lines;
    ARRAY(UserChange) changes; /* Not yet saved. */
} UserFile;

/* Set the first four fields, and zero the rest. `folder` may be NULL, or not exist yet. False, after a warning, if the
 * file cannot be used. */
bool user_file_open(UserFile *file, const char *folder, const char *name);
void user_file_close(UserFile *file); /* Does not save. */
void user_file_refresh(UserFile *file);

const UserLine *user_file_find(const UserFile *file, const char *key); /* The last such line, or NULL. */
/* CHANGE_SET replaces the key's line, CHANGE_ADD adds one more, and CHANGE_REMOVE drops them all. */
void user_file_change(UserFile *file, ChangeKind kind, const char *key, const char *const *values, size_t count);
/* Replaces the last line that was made from `old`, which has as many values. If that has gone, it adds one. */
void user_file_amend(UserFile *file, const char *key, const char *const *old, const char *const *values, size_t count);
bool user_file_save(UserFile *file); /* Warns on failure. */
bool user_file_save_quietly(UserFile *file, Error *error);
/* Has `revise` make changes that depend on what the file holds, while no other game can write it. They are saved at
 * once, or else forgotten. */
typedef bool Revise(UserFile *file, void *context, Error *error);
bool user_file_revise(UserFile *file, Revise *revise, void *context, Error *error);
/* Warns, as "path:line: ...", about one of `file->lines`. */
void user_file_complain(const UserFile *file, const UserLine *line, const char *problem);

/* Renames a file to the first free name such as "scores.txt.damaged-2". Returns that name, to free, or NULL. */
char *file_set_aside(const char *path, const char *label, Error *error);
