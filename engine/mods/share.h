/* Sending a mod to someone, and receiving one. */
#pragma once

#include "mods/mod_set.h"

/* Refuses a mod that would not work elsewhere: its init.lua does not compile, or it has a link that leads out of it. */
bool mod_check_shareable(const Mod *mod, Error *error);

typedef bool (*FileTest)(const void *context, const ModFile *file);
/* Appends a zip of a shareable mod. The same files give the same bytes. */
bool mod_zip(const Mod *mod, FileTest left_out, const void *context, Bytes *out, Error *error);
/* Writes that to a file, all or nothing. `file_count` gets how many it holds. */
bool mod_pack(const Mod *mod, const char *output, size_t *file_count, Error *error);

typedef struct {
    char *location;
    TextList kept; /* Where each installed mod with the same id was moved to. */
} Installation;

/* Unpacks it into HOME/mods/ID, all or nothing. Open it with mod_open first. On success, free the result. */
bool mod_install(const ModPlaces *places, const Mod *mod, Installation *result, Error *error);
/* Finishes or clears away installs that were cut off. One that another Rubble has under way is left to it. */
void installs_recover(const ModPlaces *places);
void installation_free(Installation *installation);
