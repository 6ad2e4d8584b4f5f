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
} Sheet;

/* The field is a unit to a pixel, and black. The pixels have no padding, so the sanitizers see any overrun. */
Sheet sheet_create(int width, int height, int threads);
void sheet_destroy(Sheet *sheet);
Backdrop *sheet_clear(Sheet *sheet);
FrameReport sheet_render(Sheet *sheet);

Color pixel_at(const Sheet *sheet, int x, int y);
int level_at(const Sheet *sheet, int x, int y, int channel);
double light_in(const Sheet *sheet, Rect rect, int channel); /* In fully lit pixels. */
double total_light(const Sheet *sheet);                      /* Likewise, of green. */
uint64_t picture_hash(const Sheet *sheet);

typedef double Chooser(Rng *rng);
Chooser tame_number, wild_number;
/* Adds a command of a random kind and style, whose every number comes from `number`. */
void draw_anything(DrawList *list, Rng *rng, Chooser *number);
