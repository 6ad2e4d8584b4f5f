/* Gives each distinct string a small number, counting from 0 in the order first seen. A zeroed table is empty. */
#pragma once

#include "base/text.h"

typedef int32_t NameId;
enum { NAME_NONE = -1 };

typedef struct {
    TextList texts; /* Indexed by NameId. The strings never move. */
    NameId *buckets;
    size_t bucket_count;
} Names;

NameId names_find(const Names *names, const char *text); /* NAME_NONE when absent. */
NameId names_add(Names *names, const char *text);        /* The existing id when present. */
void names_free(Names *names);

static inline const char *names_text(const Names *names, NameId id) { return names->texts.items[id]; }
