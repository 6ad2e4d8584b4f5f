/* The `t` that a mod's test is given. */
#pragma once

#include "game/bind/bind.h"

typedef struct {
    const Sound *sound;
    bool looped;
} Heard;

typedef struct {
    Input input;
    uint64_t ticks; /* Played by this test. */
    bool stepping;
    Cues cues;
    Audience audience;
    DrawList *list;
    ARRAY(Heard) heard; /* The latest since t.sounds last asked, with each loop once. */
} Tester;

/* Draws the frame that a window would, to find its errors. Nothing of it is seen, heard or printed. */
bool tester_draw(const Tester *tester, Game *game, VmFailure *failure);
void push_tester(lua_State *L, Tester *tester);
