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
bool profile_is_sound(const char *text, Error *error);
