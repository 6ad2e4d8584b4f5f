/* Whether a name stands for another, and where it leads. */
#pragma once

#include "os/windows/system.h"

typedef enum {
    LINK_NONE,
    LINK_SYMBOLIC, /* It may be relative. */
    LINK_JUNCTION, /* Or any other kind. */
    LINK_UNIX,     /* Under Wine, which would move or remove what it leads to in its place. */
} LinkKind;

HANDLE open_to_ask(const char *path, DWORD flags);
LinkKind link_kind(const char *path);
LinkKind link_kind_of(HANDLE file, DWORD attributes, const char *path); /* With FILE_FLAG_OPEN_REPARSE_POINT. */
