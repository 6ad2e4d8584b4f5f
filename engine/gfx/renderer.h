/* Turns draw lists into pixels. Use it from one thread; it has workers of its own. */
#pragma once

#include "base/error.h"
#include "gfx/draw_list.h"

enum { SURFACE_MAX_SIDE = 16384 };

typedef struct Renderer Renderer;

typedef struct {
    const DrawList *list; /* NULL for none. */
    Rect viewport;        /* In pixels; empty for the whole surface. The field is made to fit, and centred. */
    bool hide_hud;
} View;

typedef struct {
    View game;            /* On black. */
    View menus;           /* Over the game, and sharing its glow. */
    View tools;           /* Over both, with no glow. */
    double glow;          /* 0 to 1. 0 costs nothing, and 0.6 is the intended look. */
    double shake;         /* 0 to 1: how much of each backdrop's shake shows. */
    bool reduce_flashing; /* Large areas then change their brightness only slowly. Tools are exempt. */
    double seconds;       /* Since the frame before, to pace that change. */
    bool red_first;       /* The finished pixels are 0xAABBGGRR. */
} Frame;

typedef struct {
    bool overloaded; /* The lists asked for many screenfuls too much, so some commands were left out. */
    bool settling;   /* Reduced flashing is holding a change back: keep rendering, even if nothing moves. */
} FrameReport;

Renderer *renderer_create(int threads); /* 0 to suit the machine. Pixels are the same for any number. */
void renderer_destroy(Renderer *renderer);
FrameReport renderer_draw(Renderer *renderer, const Frame *frame, Surface surface);

/* The whole pixels that a field takes in a viewport: for mapping the pointer. */
Rect viewport_fit(Rect viewport, Vec2 field_size);

bool surface_save_png(Surface surface, const char *path, Error *error);
