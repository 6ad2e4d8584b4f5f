/* Every bundled and installed mod, known by its manifest alone. */
#pragma once

#include "mods/mod_set.h"

typedef struct {
    Manifest manifest; /* With a problem, as much as could be read, and the id may come from the file's name. */
    char *location;
    char *problem;  /* Why it cannot load, or NULL. See also catalog_check. */
    bool installed; /* In the user's mods folder, not bundled. */
    bool shadowed;  /* Its id means another entry. An installed mod shadows a bundled one, but not lib or asteroids. */
    uint64_t stamp;
    char *read_problem; /* `problem`, leaving other entries out of account. */
} CatalogEntry;

typedef struct {
    ARRAY(CatalogEntry) entries; /* By id, lib included; the one that an id means comes first. */
} Catalog;

/* Runs only the manifests that have changed since the last call. */
Catalog *catalog_read(const ModPlaces *places);
/* Adds the problems that each would have if asked for by itself, such as a missing dependency. Reads nothing. */
void catalog_check(Catalog *catalog, const ModPlaces *places);
void catalog_destroy(Catalog *catalog);                                   /* Accepts NULL. */
const CatalogEntry *catalog_find(const Catalog *catalog, const char *id); /* NULL when absent. */

/* A mod's name is a path if it has a slash, and otherwise an id, whatever lies in the working directory. */
bool mod_name_is_path(const char *name);
/* The name for a MOD on the command line, where a bare word may also be a folder or a zip. Release with free. */
char *mod_name_from_word(const ModPlaces *places, const char *word);

/* Finds mods by id. `catalog` is read when first needed: start it as NULL, and destroy it. */
typedef struct {
    const ModPlaces *places;
    Catalog *catalog;
} ModFinder;
/* Where the mod with this id is; NULL if nowhere. `problem` gets the catalog's, or NULL. Release the path with free. */
char *mod_locate(ModFinder *finder, const char *id, const char **problem);
const char *mod_suggest(ModFinder *finder, Suggestion *nearest);     /* Offers every id; gives suggestion_text. */
bool mod_unknown(ModFinder *finder, const char *name, Error *error); /* Always false. */
bool mod_id_is_built_in(const char *id);                             /* lib and asteroids. */

/* Opens a folder, a zip, or a bundled or installed mod by id. */
Mod *mod_open_named(const ModPlaces *places, const char *name, Error *error);
