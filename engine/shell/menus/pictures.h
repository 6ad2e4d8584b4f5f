/* The pictures of the title's tiles. They are kept until the shell ends, since draw lists borrow them. */
#pragma once

#include "gfx/types.h"
#include "vm/vm.h"

typedef struct {
    char *location; /* Of its mod. */
    Image image;    /* With no pixels if it has none. */
} Thumbnail;
typedef ARRAY(Thumbnail) Thumbnails;

Thumbnails *thumbnails_of(lua_State *L);
void thumbnails_free(Thumbnails *all);
