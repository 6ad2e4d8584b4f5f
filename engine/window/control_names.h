/* What keys and buttons are called. A name is the same everywhere, and is stored; a label is what this player sees. */
#pragma once

#include "window/devices.h"

int key_find(const char *name); /* A scancode; -1 when unknown. */
const char *key_name(SDL_Scancode key, char buffer[32]);
const char *key_label(SDL_Scancode key); /* In the player's layout. Valid until the next call. */
const char *key_symbol(SDL_Keysym key);  /* The same, for one that was pressed. */

int mouse_button_find(const char *name);   /* -1 when unknown. */
const char *mouse_button_name(int button); /* NULL past the third. */

int pad_control_find(const char *name); /* Such as "a", "righttrigger" or "leftx-"; -1 when unknown. */
const char *pad_control_name(int control, char buffer[32]);
const char *pad_control_label(int control, SDL_GameController *pad); /* As that pad is marked. It may be NULL. */
