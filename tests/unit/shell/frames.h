/* The whole windowed program, a frame at a time, on SDL's dummy display. */
#pragma once

#include "game/internal.h"
#include "home.h"
#include "os/host.h"
#include "shell/shell.h"

#define LAUNCH ((Launch){.places = {data_folder(), "home"}})
#define FRAME (1.0 / TICKS_PER_SECOND)
#define assert_screen(title) assert_contains(SDL_GetWindowTitle(screen_window(window->screen)), title " - ")

extern Window *window;

void open_game(const char *init, int players); /* The game "tiny", in ./tiny. With no players, its title. */
void quit(void);                               /* As closing the window does. */
void frames(int count);
uint64_t tick(void);
void send_key(SDL_Scancode key, bool down);
void tap_key(SDL_Scancode key);

SDL_Joystick *plug_pad(void); /* A virtual one. */
void unplug_pad(SDL_Joystick *pad);
void set_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down);
void push(SDL_Joystick *pad, SDL_GameControllerButton button);

void capture_errors(void); /* Standard error, until the call below. */
void assert_shell_had_no_errors(void);
