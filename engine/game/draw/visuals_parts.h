/* What the files behind visuals.h share. */
#pragma once

#include "game/binding.h"
#include "game/draw/canvas_calls.h"
#include "stage/stage.h"

typedef struct {
    Emitter emitter;
    double count;
    bool removed;
} Effect;

typedef struct {
    const Image *image; /* The stage's; NULL if it was removed. */
    bool smooth;
    Shape *mask; /* Made when first asked for. */
} Picture;

struct Visuals {
    Canvas *canvas;
    ARRAY(Effect) effects; /* These two are by index in their kind. */
    ARRAY(Picture) pictures;
    ARRAY(const Picture *) picture_by_name; /* By NameId in the world, filled in as names are met. */
};

extern const luaL_Reg EFFECT_FUNCTIONS[]; /* Of `game`. */
void effects_compile(lua_State *L, Game *game);

void pictures_compile(lua_State *L, Game *game);
void pictures_free(Game *game);
const Picture *picture_of_look(Game *game, const Look *look); /* NULL if it has none, or that was removed. */
int picture_draw(lua_State *L);                               /* draw.image */

Placement entity_placement(const Game *game, Slot slot, Pose pose);
int entity_draw_shape(lua_State *L); /* draw.shape */
