/* The pointers that a tick sees: the mouse, its wheel, and one for each pad whose right stick has no other use. */
#pragma once

#include "gfx/types.h"
#include "window/bindings.h"

/* Places are shares of the view, 0 to 1. A zeroed one is ready. */
typedef struct {
    Pointer pads[MAX_PLAYERS]; /* By seat. `given` from the stick's first move until the mouse takes over. */
    double wheel;              /* Notches that no tick has seen. */
} Pointers;

void pointers_steer(Pointers *pointers, const Bindings *bindings, const Devices *devices, const Seats *seats, Vec2 view,
                    Input *input);
void pointers_take_wheel(Pointers *pointers, Input *input);
