/* Making mods and sets, for this folder only. */
#pragma once

#include "mods/catalog.h"

#define REPEATED_ID "two mods have the id '%s' (%s and %s); remove one or change its id"

/* A file's content, shared by every reading of a mod that has it. */
typedef struct {
    size_t references;
    Bytes bytes;
    uint64_t hash;
    bool encoding_checked; /* Kept here, so that a reload looks only at what changed. */
    int line_not_utf8;
} Content;

Content *content_create(Bytes bytes); /* Takes the bytes, which must be followed by a zero. */
void content_release(Content *content);

Mod *mod_create(Manifest manifest); /* Takes the manifest. */
/* In order of path. The mod takes a reference of its own. */
void mod_add_file(Mod *mod, const char *path, Content *content, uint64_t stamp);
Content *mod_content(const Mod *mod, const ModFile *file);

ModSet *mod_set_create(void);
