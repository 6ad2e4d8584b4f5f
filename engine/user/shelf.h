/* The saves, or replays, that share a name, such as "saves/asteroids.save". The newest has that name. One that it takes
 * the place of is not written over, but moved to "saves/older/asteroids.1.save" and so on, and it moves back when the
 * newest is removed. Files move, so whoever has written one knows it by its mark. For any thread. */
#pragma once

#include "os/files.h"

typedef uint64_t FileMark; /* Equal for equal files. 0 is no file's. */

typedef struct {
    char *path;
    FileMark mark;
    int64_t written;
    long number; /* LONG_MAX for the one that has the name. */
} ShelfItem;
typedef ARRAY(ShelfItem) ShelfItems;

FileMark file_mark(const char *path); /* 0 if it cannot be read. */

/* Hold it around the calls below, so that no other Rubble moves a file meanwhile. NULL on failure. */
Lock *shelf_lock(const char *name, Error *error);

ShelfItems shelf_list(const char *name); /* Newest first. */
void shelf_items_free(ShelfItems *items);
const ShelfItem *shelf_find(const ShelfItems *items, FileMark mark); /* NULL if it has gone. */

typedef bool ShelfWriter(const void *content, const char *path, Error *error);
/* Adds a newest file. It replaces only the one marked `*own`, which then becomes its own mark. */
bool shelf_put(const char *name, FileMark *own, ShelfWriter *write, const void *content, Error *error);
void shelf_remove(const char *name, FileMark mark);
void shelf_trim(const char *name, size_t most); /* Removes the oldest. */
