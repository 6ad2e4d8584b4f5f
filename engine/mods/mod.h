/* One mod, read whole into memory from a folder, a zip or a replay. It never changes, and is counted by reference. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/text.h"

enum { MOD_API_VERSION = 1, MOD_MAX_FILES = 10000, MOD_MAX_BYTES = 256 << 20, MOD_MAX_ID = 64 };

typedef struct {
    char *id;
    char *text; /* As written, such as "asteroids >= 1.0". */
    int line;   /* In mod.lua; 0 when unknown. */
} Requirement;
typedef ARRAY(Requirement) Requirements;

typedef struct {
    char *id, *name, *version, *description, *author; /* Never NULL. An id holds no ':', '/' or control character. */
    int api;
    bool is_game;
    bool is_tile;    /* A way to play, beside the games. A replay does not carry this. */
    bool written;    /* There is a mod.lua. */
    bool needs_game; /* It has no `depends`, so it depends on whichever game is active. */
    Requirements depends, optional, conflicts;
} Manifest;

typedef struct {
    char *path;          /* From the mod's root, with forward slashes. */
    const uint8_t *data; /* Followed by a zero byte. */
    size_t size;
    uint64_t hash;
} ModFile;

typedef struct {
    Manifest manifest;
    char *location;       /* The absolute path of its folder or zip; "" if it came from a replay. */
    const ModFile *files; /* Sorted by path. */
    size_t file_count;
    char *root;        /* The folder that holds its init.lua, with links resolved; "" unless it came from a folder. */
    TextList outside;  /* Links that were left out because they lead out of the mod. */
    TextList warnings; /* About files that load but were saved wrongly. None if it came from a replay. */
} Mod;

/* `previous`, if given, is an earlier reading of the same place: files that have not changed are shared, not read. */
Mod *mod_open(const char *location, const Mod *previous, Error *error);
bool mod_read_one(const char *location, const char *path, Bytes *out); /* Without the rest of the mod. */
Mod *mod_retain(Mod *mod);
void mod_release(Mod *mod); /* Accepts NULL. */

/* Case matters on every system, but not how accents are stored. The error names the near match, or says that the path
 * leaves the mod. */
const ModFile *mod_file(const Mod *mod, const char *path, Error *error);
const ModFile *mod_file_at(const Mod *mod, const char *place); /* Its file at that place on disk, or NULL. */

/* Keeps one file's `data` alive after the mod has gone. NULL if the file is not this mod's. */
void *mod_keep_content(const Mod *mod, const ModFile *file);
void mod_let_content_go(void *kept);
