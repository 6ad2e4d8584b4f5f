/* From the player's devices to a game's input. */
#pragma once

#include "user/session.h"
#include "window/pointers.h"

/* An action of the first person's, worked by a control on the screen. */
typedef struct {
    char *action;
    Switch state;
    uint8_t amount; /* When it was last held. */
} Touch;

/* A zeroed one is ready. */
typedef struct {
    Devices devices;
    Vec2 mouse; /* As a share of the window. */
    bool has_mouse;
    Pointers pointers;
    ARRAY(Touch) touches;
    Bindings bindings;
    unsigned bound_for[3]; /* The counts of games, loads and changed settings when they were built. */
} Controls;

void controls_close(Controls *controls);
void controls_touch(Controls *controls, const char *action, double amount); /* 0 lets go, and 1 is all the way. */
void controls_sample(Controls *controls);                                   /* Once a tick. */
void controls_add_touches(const Controls *controls, const Actions *actions, int seat, Input *input);
void controls_drop_presses(Controls *controls);                                /* While no game is listening. */
const Bindings *controls_bindings(Controls *controls, const Session *session); /* For the game that is showing. */
bool controls_use_key(Controls *controls, const Session *session, int code);   /* For any of its actions. */
