/* The mods of one game, in load order: lib, the game, then the rest after their dependencies, ties by id. */
#pragma once

#include "mods/mod.h"

enum { MOD_SET_MAX = 1024 };
enum { LIBRARY_INDEX, GAME_INDEX, FIRST_ADDED_INDEX }; /* In a set. */
#define MOD_LIBRARY "lib"
#define MOD_DEFAULT_GAME "asteroids"
#define MOD_FIRST_TILE "voyage"

typedef struct {
    const char *data; /* Holds scripts/, mods/ and assets/. */
    const char *home; /* User files, with installed mods in its mods/. NULL when there is none. */
} ModPlaces;

typedef struct {
    char *mod;  /* Its id, or the name that was asked for if it could not be read. */
    char *text; /* One sentence. */
} ModProblem;

/* Never changes, and is counted by reference. */
typedef struct {
    ARRAY(Mod *) mods;
    ARRAY(ModProblem) problems; /* Why each mod that was asked for and is not above was left out. */
    TextList places;            /* What to watch: where these mods are, and those that were left out. */
} ModSet;

/* Each name is the path of a folder or zip, with a slash in it, or the id of a bundled or installed mod. Dependencies
 * are found by id and added. With no game among them all, asteroids loads. NULL only if lib or the game cannot load;
 * any other mod is left out with a problem. `previous` may be NULL, and is as for mod_open. */
ModSet *mod_set_resolve(const ModPlaces *places, const TextList *names, const ModSet *previous, Error *error);
/* The rest, after leaving out one mod for a reason, and the mods that need it. Its problems are theirs alone. */
ModSet *mod_set_without(const ModSet *set, const char *id, const char *reason);
ModSet *mod_set_retain(ModSet *set);
void mod_set_release(ModSet *set); /* Accepts NULL. */

static inline const Manifest *mod_set_game(const ModSet *set) { return &set->mods.items[GAME_INDEX]->manifest; }
/* The way to play that it is: the last of its tiles, or else its game. */
static inline const Manifest *mod_set_tile(const ModSet *set) {
    size_t index = set->mods.count - 1;
    while (index > GAME_INDEX && !set->mods.items[index]->manifest.is_tile) index--;
    return &set->mods.items[index]->manifest;
}
int mod_set_index(const ModSet *set, const char *id);     /* -1 when absent. */
bool mod_set_depends(const ModSet *set, int mod, int on); /* Directly or not. True for itself and for lib. */
void mod_set_warn(const ModSet *set, void (*warn)(void *context, const char *message), void *context); /* Or NULL. */

/* For replays. Writes the sets with each distinct file once. `keep` chooses among files other than Lua source. */
typedef ARRAY(ModSet *) ModSets;
void mod_sets_save(const ModSets *sets, bool (*keep)(void *context, const Mod *mod, const ModFile *file), void *context,
                   Bytes *out);
bool mod_sets_restore(Reader *in, ModSets *out, Error *error); /* Any bytes are safe. Release each set. */
