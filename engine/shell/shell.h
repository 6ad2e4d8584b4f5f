/* The menus and tools: scripts/shell/, in a Lua state of its own, outside the game's. See scripts/types/shell.lua. */
#pragma once

#include "window/window.h"

/* As ShellEvent in scripts/types/shell.lua. Leave out what does not apply. */
typedef struct {
    const char *type, *name, *symbol, *text;
    bool down, repeated, has_place;
    unsigned modifiers; /* SDL's. */
    Vec2 place;
    double amount;
} ShellEvent;

Shell *shell_create(App *app);    /* NULL, after reporting why, if the scripts do not load. */
void shell_destroy(Shell *shell); /* Accepts NULL. */

/* An error in an edited shell, now or later, brings back the one from before the edit. */
void shell_poll(Shell *shell, double now);
bool shell_send(Shell *shell, const ShellEvent *event); /* True if the shell took it. */
void shell_update(Shell *shell, double seconds);
void shell_draw(Shell *shell); /* Fills the App's menu and tool lists. */
