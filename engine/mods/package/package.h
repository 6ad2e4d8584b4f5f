/* A folder or a zip that holds a mod, perhaps wrapped in other folders. Nothing is read until it is asked for. */
#pragma once

#include "mods/mod.h"
#include "os/files.h"

typedef struct {
    char *path; /* From the mod's root. */
    uint64_t size;
    uint64_t stamp; /* Equal stamps mean an unchanged file; 0 promises nothing. */
    uint64_t entry; /* Its number in a zip. */
} PackageFile;

typedef struct Archive Archive;

typedef struct {
    char *location; /* Absolute. If it is a link, it keeps the link's name. */
    char *name;     /* The id that it has without a manifest. */
    char *root;     /* Where init.lua is: a resolved folder, or a path in the zip. NULL if it holds no one mod. */
    bool has_manifest;
    Archive *archive;         /* NULL for a folder. */
    ARRAY(PackageFile) files; /* Sorted by path. */
    uint64_t total_size;
    TextList outside;
} Package;

/* Finds the mod's root. Call package_close whatever the result; `location` and `name` are always set. */
bool package_open(Package *package, const char *location, Error *error);
void package_close(Package *package);
/* Fills `files`, within the limits. `only`, if given, is the one name at the root that is wanted. Call it once. */
bool package_list(Package *package, const char *only, Error *error);
const PackageFile *package_find(const Package *package, const char *path);
/* Replaces the content of `out`, and ends it with a zero byte that is not counted. */
bool package_read(Package *package, const PackageFile *file, Bytes *out, Error *error);
/* After listing. As manifest_parse, it leaves a manifest to free whatever the result. */
bool package_manifest(Package *package, Manifest *manifest, Error *error);
bool file_is_an_archive(const char *path); /* A zip, or another kind, which package_open will name. */

/* Between package.c and the two kinds of package. */

/* The nearest folder to the top with an init.lua or a mod.lua. Offer each file; then package_choose_root. */
typedef struct {
    char *folder, *rival; /* `rival` is another that is as near. */
    int distance;
    bool has_init, has_manifest;
    char *miscased; /* Such as "Init.lua". */
} RootSearch;
void root_offer(RootSearch *search, const char *path, int distance);
bool package_choose_root(Package *package, RootSearch *search, Error *error); /* Frees the search. */
bool package_add(Package *package, const char *path, PackageFile file, Error *error);
static inline uint64_t package_stamp(PathFacts facts) { return facts.too_fresh ? 0 : facts.stamp; }

bool folder_open(Package *package, Error *error);
bool folder_list(Package *package, const char *only, Error *error);

bool archive_open(Package *package, Error *error);
void archive_close(Archive *archive);
bool archive_list(Package *package, const char *only, Error *error);
bool archive_read(Package *package, const PackageFile *file, Bytes *out, Error *error);
