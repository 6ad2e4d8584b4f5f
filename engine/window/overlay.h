/* Whatever is drawn over the game and hears of events before it does: the menus and tools. */
#pragma once

#include <stdbool.h>

#include "base/vec2.h"

/* As ShellEvent in scripts/types/shell.lua. Leave out what does not apply. */
typedef struct {
    const char *type, *name, *symbol, *text;
    bool down, repeated, has_place;
    unsigned modifiers; /* SDL's. */
    Vec2 place;
    double amount;
} WindowEvent;

typedef struct {
    void *context;
    bool (*send)(void *context, const WindowEvent *event); /* True if it took the event for itself. */
    void (*poll)(void *context, double now);               /* A chance to look at files. */
    void (*update)(void *context, double seconds);
    void (*draw)(void *context); /* Into the window's menu and tool lists. */
    void (*destroy)(void *context);
} Overlay;
