/* A draw list, a renderer and pixels to look at. */
#pragma once

#include "base/random.h"
#include "gfx/renderer.h"

enum { BLUE, GREEN, RED };

typedef struct {
    Renderer *renderer;
    DrawList *list;
    Frame frame; /* Shows `list` as the game, with no glow. */
    Surface surface;
} Easel;

/* The field is a unit to a pixel, and black. The pixels have no padding, so the sanitizers see any overrun. */
Easel easel_create(int width, int height, int threads);
void easel_destroy(Easel *easel);
Backdrop *easel_clear(Easel *easel);
FrameReport easel_render(Easel *easel);

Color pixel_at(const Easel *easel, int x, int y);
int level_at(const Easel *easel, int x, int y, int channel);
double light_in(const Easel *easel, Rect rect, int channel); /* In fully lit pixels. */
double total_light(const Easel *easel);                      /* Likewise, of green. */
uint64_t picture_hash(const Easel *easel);

typedef double Chooser(Rng *rng);
/* Adds a command of a random kind and style, whose every number comes from `number`. */
void draw_anything(DrawList *list, Rng *rng, Chooser *number);
