/* Looking into a game between ticks. Nothing here runs a mod's code or changes state. An id of 0 is no entity. */
#pragma once

#include "game/game.h"

int inspect_count(const Game *game, const char *type); /* How many are alive; with NULL, of every type. */
const char *inspect_type(const Game *game, BodyId id); /* NULL when there is no such entity. */
BodyId inspect_next(const Game *game, const char *type, BodyId from, bool backward); /* It goes round. */
/* The entity at a point of the window, or within `reach` of it, when the view is drawn at `where`. */
BodyId inspect_pick(const Game *game, Rect where, Vec2 point, double reach);
/* What each entity collides with, as the last frame placed it. */
void inspect_draw_outlines(const Game *game, DrawList *list, Rect where, BodyId chosen);
Vec2 inspect_view_size(const Game *game);
size_t inspect_lua_bytes(const Game *game);

typedef struct {
    char *name, *text;
} Detail;
typedef ARRAY(Detail) Details;
void details_free(Details *details);

/* Each adds to `out`: what an entity's fields hold, and what its data holds. */
void inspect_fields(Game *game, BodyId id, Details *out);
void inspect_data(Game *game, BodyId id, Details *out);

/* Adds the names that may follow a path such as "game" or "boss.data" in a mod's environment, each with the type of
 * its value. The path "" gives the globals. */
void inspect_members(Game *game, int mod, const char *path, Details *out);
void inspect_entity_members(Details *out);

/* describe.c: declarations as the tables of scripts/types/workshop.lua, pushed onto any Lua state. They may raise. */
void describe_manifest(lua_State *L, const Manifest *manifest);
void describe_origin(lua_State *L, const Game *game, const Origin *origin);
void describe_definitions(lua_State *L, const Game *game, const Kind *kind);
/* With the sliders given, which may be later ones than the game's. */
void describe_tunables(lua_State *L, const Game *game, const Overrides *overrides);
void describe_modifiers(lua_State *L, const Game *game);
void push_outcome(lua_State *L, const Outcome *outcome); /* bind/course.c */
void describe_names(lua_State *L, const Game *game);
