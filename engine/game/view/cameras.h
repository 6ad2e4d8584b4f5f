/* Cameras are state. Each shows the field in a part of the view, and becomes a lens for drawing and measuring. */
#pragma once

#include "game/game.h"

enum { CAMERA_NAME_SIZE = 32, MAIN_CAMERA = 0, NO_PLAYER = -1 };
#define CAMERA_LEAST_ZOOM 1e-3
#define CAMERA_MOST_ZOOM 1e3

typedef struct {
    Vec2 center;
    double zoom, angle;
} CameraPose;

typedef struct {
    char name[CAMERA_NAME_SIZE]; /* Empty for the main one. */
    int mod;                     /* Who set it last. It goes when that mod does. */
    CameraPose before, now;      /* At each end of the last tick. */
    Rect area;                   /* With no width, the whole view. */
    int player;
    int lowest_layer, highest_layer;
    uint32_t background;
} Camera;

/* There are none until one is set. The first is then the main one. */
typedef struct {
    Camera items[MAX_LENSES];
    int count;
} Cameras;

Camera camera_unset(const Game *game);
int camera_named(const Game *game, const char *name); /* -1 when there is none. */
int camera_of_player(const Game *game, int player);
void cameras_begin_tick(Cameras *cameras);

int lens_count(const Game *game); /* 0 while the view is simply the field. */
Lens camera_lens(const Game *game, int camera, double fraction);
Lens current_lens(const Game *game, int camera); /* Between two ticks while drawing, and otherwise at the last. */

/* These go the short way across a seam. With no lens, they change nothing. */
Vec2 field_to_view(const Game *game, int camera, Vec2 point);
Vec2 view_to_field(const Game *game, int camera, Vec2 point);
bool lens_sees(const Lens *lens, const Field *field, Vec2 point, double radius);
/* Where a sound is, from the middle of the nearest player's camera, in halves of that camera's area. */
Vec2 place_as_heard(const Game *game, Vec2 point, bool has_y);
