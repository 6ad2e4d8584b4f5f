/* Paints a frame, and puts it on the screen. */
#pragma once

#include "gfx/renderer.h"
#include "os/screen.h"

typedef struct {
    double render, present; /* Seconds. `present` leaves out any wait for the display. */
    int width, height;      /* Of the picture that was drawn. */
    FrameReport report;
} Presented;

/* The frame's viewports are shares of the screen, 0 to 1. `scale` below 1 draws fewer pixels and stretches them. */
Presented present_frame(Screen *screen, Renderer *renderer, Frame frame, double scale);
