/* Which keys, mouse buttons and pad controls work each action: the game's own, unless the settings say otherwise. */
#pragma once

#include "game/declare/declarations.h"
#include "user/user_file.h"
#include "window/control_names.h"

/* A layout is one column of the controls screen. Those from LAYOUT_SHARED on are for players who share the keyboard. */
enum { LAYOUT_PAD, LAYOUT_ALONE, LAYOUT_SHARED, LAYOUTS = LAYOUT_SHARED + MAX_PLAYERS, MOST_BOUND = 6 };
extern const char *const LAYOUT_NAMES[LAYOUTS + 1]; /* NULL ends them. */
static inline int layout_for(int player, int players) { return players > 1 ? LAYOUT_SHARED + player : LAYOUT_ALONE; }

/* In LAYOUT_PAD each code is a pad control. Elsewhere it is a scancode, or FIRST_MOUSE_CODE plus a button. */
enum { FIRST_MOUSE_CODE = SDL_NUM_SCANCODES };
typedef struct {
    int16_t codes[MOST_BOUND];
    int count;
} Bound;
bool bound_has(const Bound *bound, int code);

typedef struct {
    Bound actions[MAX_ACTIONS][LAYOUTS];
    int count;
} Bindings;

void bindings_build(Bindings *bindings, const Actions *actions, const char *game, const UserFile *settings);
char *binding_key(const char *game, const char *action, int layout); /* In the settings. Release with free. */
void bindings_fill_input(const Bindings *bindings, const Devices *devices, const Seats *seats, Input *input);

int binding_code(int layout, const char *name); /* -1 when unknown. Mouse buttons are "Mouse left" and so on. */
const char *binding_name(int layout, int code, char buffer[32]);
const char *binding_label(int layout, int code, SDL_GameController *pad); /* For people. Valid until the next call. */
/* What to tell this player to press: a pad's control if that is what they hold. */
const char *bindings_prompt(const Bindings *bindings, const Devices *devices, int action, int seat, const Seats *seats);
