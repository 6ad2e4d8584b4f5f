/* The window, and getting a frame's pixels onto it: through the GPU where there is one, else by a plain copy. */
#pragma once

#include <SDL.h>

#include "gfx/renderer.h"

typedef struct Presenter Presenter;

typedef struct {
    double render, present; /* Seconds. `present` leaves out any wait for the display. */
    int width, height;      /* Of the picture that was drawn. */
    FrameReport report;
} Presented;

/* NULL when there is no display. RUBBLE_PRESENT=gpu or software overrides the choice of path. */
Presenter *presenter_open(Vec2 size, bool full_screen, Error *error);
void presenter_close(Presenter *presenter); /* Accepts NULL. */

/* The frame's viewports are shares of the window, 0 to 1. `scale` below 1 draws fewer pixels and stretches them. */
Presented presenter_show(Presenter *presenter, Frame frame, double scale);

SDL_Window *presenter_window(const Presenter *presenter);
Vec2 presenter_size(const Presenter *presenter); /* In the units of mouse events; pixels may be finer. */
int presenter_pixel_rows(const Presenter *presenter);
double presenter_period(const Presenter *presenter); /* Seconds between the display's refreshes. */
bool presenter_uses_gpu(const Presenter *presenter); /* Then presenter_show also waits for a refresh, as a rule. */
bool presenter_hidden(const Presenter *presenter);
void presenter_set_full_screen(Presenter *presenter, bool full_screen);
void presenter_set_icon(Presenter *presenter, const char *path); /* Does nothing if it cannot be read. */
