/* Everything from outside that one tick can see. It is recorded, so that the tick can be played again. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec2.h"

enum { MAX_PLAYERS = 4, MAX_ACTIONS = 128, AMOUNT_FULL = 255 };
#define ISO_KEY "NonUSBackslash" /* Beside the left Shift. SDL3 calls it so, and SDL2 nothing. */
#define DEFAULT_VIEW ((Vec2){1280, 720})

/* The players who are people, in order. */
typedef struct {
    int count, of[MAX_PLAYERS];
} Seats;

typedef struct {
    Vec2 place; /* In view units. */
    bool given; /* Otherwise it stays where it was. */
} Pointer;

typedef struct {
    uint8_t amount[MAX_PLAYERS][MAX_ACTIONS]; /* By the action's index in the loaded game. Above zero is held. */
    Pointer pointer;                          /* The mouse, which serves each player who has none of their own. */
    Pointer own_pointers[MAX_PLAYERS];
    int8_t wheel; /* Notches, away from the player. */
    bool autopilot;
    Vec2 view; /* The window's size; only its shape matters. */
} Input;
