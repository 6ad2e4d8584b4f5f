/* What a game shows: drawing, particles, images, shake and flash. */
#pragma once

#include "game/game.h"

Stage *stage_create(void);
void stage_destroy(Stage *stage);
void stage_step(Stage *stage, Field field); /* Once a tick. */
void stage_clear(Stage *stage);             /* For a new game, or a jump in time. Decoded images are kept. */

extern const Schema PARTICLES_SCHEMA, IMAGE_SCHEMA;

/* These raise. */
void visuals_bind(lua_State *L, int mod);       /* Adds to the `game` table on top of the stack. */
void visuals_compile(lua_State *L, Game *game); /* When loading ends: sets game->visuals from the definitions. */
/* An image's opaque pixels, borrowed until the Game is destroyed. NULL if the image was removed. */
Shape *visuals_mask(Game *game, int image);
/* In PHASE_DRAW, with game->fraction set: starts the list afresh, then adds entities, particles and the `draw` event.
 */
void visuals_draw(lua_State *L, Game *game, DrawList *list, bool scripted);

void visuals_free(
    Game *game); /* Also when visuals_compile raised or never ran. Called before the world is destroyed. */
