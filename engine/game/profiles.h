/* What mods keep from one game to the next, as text. */
#pragma once

#include "base/error.h"
#include "base/memory.h"

enum { PROFILE_MAX_BYTES = 256 << 10 };

typedef struct {
    char *mod, *text; /* The text is a table, written as in Lua. */
} Profile;
typedef ARRAY(Profile) Profiles; /* Owns its strings. */

const char *profiles_find(const Profiles *profiles, const char *mod); /* NULL when absent. Accepts NULL. */
void profiles_set(Profiles *profiles, const char *mod, const char *text);
Profiles profiles_copy(const Profiles *profiles); /* Accepts NULL. */
void profiles_free(Profiles *profiles);
/* A game that began with someone else's profile for a mod must never keep it. The mark is one more entry. */
void profiles_mark_borrowed(Profiles *profiles, const char *mod);
bool profiles_is_borrowed(const Profiles *profiles, const char *mod);
bool profile_is_sound(const char *text, Error *error);
