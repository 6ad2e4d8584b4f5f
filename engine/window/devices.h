/* The keyboard, the mouse's buttons and gamepads, as one tick sees them. */
#pragma once

#include <SDL.h>

#include "game/input.h"

/* Held states are polled. Presses are also counted from events, so that one shorter than a tick is still seen. */
typedef struct {
    uint8_t presses;
    bool held;      /* In the tick that was last sampled. */
    bool forced;    /* Held down by a host whose events SDL does not see. */
    bool unheard;   /* The game has stood still since, and a saved or rewound one may have it held. */
    bool swallowed; /* A menu took the press, so the game sees nothing until the next. */
} Switch;

/* A pad's controls are its buttons, then the negative and the positive half of each axis. */
enum { FIRST_AXIS = SDL_CONTROLLER_BUTTON_MAX, PAD_CONTROLS = FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_MAX };
enum { MAX_PADS = 8, MOUSE_BUTTONS = 3 };

typedef struct {
    SDL_GameController *controller; /* NULL while unplugged. */
    SDL_JoystickID id;
    Switch switches[PAD_CONTROLS];
    bool pushed[PAD_CONTROLS]; /* Axes as menus see them. */
    uint8_t amounts[PAD_CONTROLS];
} Pad;

/* A zeroed one is ready. */
typedef struct {
    Switch keys[SDL_NUM_SCANCODES], mouse[MOUSE_BUTTONS];
    Pad pads[MAX_PADS];
    int seats; /* How many of `pads` are or were in use: an unplugged pad keeps its place, so no other changes hands. */
    bool pad_used_last;
    SDL_JoystickID latest_pad;
} Devices;

typedef enum { PAD_NOTHING, PAD_PRESSED, PAD_RELEASED, PAD_PLUGGED, PAD_UNPLUGGED } PadChange;
typedef struct {
    PadChange change;
    int pad, control;
    Switch *pressed; /* For any device: the switch that this event pressed, or NULL. */
} DeviceNews;

void devices_start_pads(void); /* Slow, so it waits until something is on the screen. */
void devices_close(Devices *devices);
DeviceNews devices_handle(Devices *devices, const SDL_Event *event);
void devices_sample(Devices *devices);       /* Once a tick. */
void devices_drop_presses(Devices *devices); /* While no game is listening. */
void devices_reseat(Devices *devices);       /* For a new game: closes up the places of unplugged pads. */
Switch *switch_press(Switch *pressed);
bool switch_sample(Switch *sampled, bool down); /* Whether this tick sees it held. */
void switch_swallow(Switch *pressed);
void switch_drop_presses(Switch *idle);

/* A lone player has every pad. With fewer pads than players, the first players keep the keyboard. -1 for a spare. */
int devices_pad_player(const Devices *devices, int pad, int players);
int devices_pad_count(const Devices *devices);
SDL_GameController *devices_latest_pad(const Devices *devices); /* To be pressed or plugged in. NULL with none. */
