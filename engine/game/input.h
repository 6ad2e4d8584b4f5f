/* Everything from outside that one tick can see. It is recorded, so that the tick can be played again. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec2.h"

enum { MAX_PLAYERS = 4, MAX_ACTIONS = 128, AMOUNT_FULL = 255 };
#define ISO_KEY "NonUSBackslash" /* Beside the left Shift. SDL3 calls it so, and SDL2 nothing. */
#define DEFAULT_VIEW ((Vec2){1280, 720})

typedef struct {
    uint8_t amount[MAX_PLAYERS][MAX_ACTIONS]; /* By the action's index in the loaded game. Above zero is held. */
    Vec2 pointer;                             /* In field units. */
    bool has_pointer;                         /* Without one, the pointer stays where it was. */
    bool autopilot;
    Vec2 view; /* The window's size; only its shape matters. */
} Input;
