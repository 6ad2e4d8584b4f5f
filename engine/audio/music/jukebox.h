/* Makes the music follow a wish: it starts, cross-fades, holds and moves tracks. It takes no lock.
 *
 * On each frame the main thread calls prepare, follow and tend. Only `follow` must be kept apart from the mixer, and it
 * is quick: the other two do all that allocates, decodes or frees. */
#pragma once

#include "audio/music/wish.h"

typedef struct Jukebox Jukebox;

Jukebox *jukebox_create(void);
void jukebox_destroy(Jukebox *jukebox);

void jukebox_prepare(Jukebox *jukebox, const MusicWish *wish);
void jukebox_follow(Jukebox *jukebox, const MusicWish *wish);
void jukebox_tend(Jukebox *jukebox);

void jukebox_add_block(Jukebox *jukebox, float ceiling, Block *out); /* Full scale becomes `ceiling`. */
