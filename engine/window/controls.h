/* From the player's devices to a game's input. */
#pragma once

#include "user/session.h"
#include "window/bindings.h"

/* A zeroed one is ready. */
typedef struct {
    Devices devices;
    Vec2 mouse; /* As a share of the window. */
    bool has_mouse;
    Bindings bindings;
    unsigned bound_for[3]; /* The counts of games, loads and changed settings when they were built. */
} Controls;

const Bindings *controls_bindings(Controls *controls, const Session *session); /* For the game that is showing. */
