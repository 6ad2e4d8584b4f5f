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
    ARRAY(Heard) heard; /* The latest since t.sounds last asked, with each loop once. */
} Tester;

void push_tester(lua_State *L, Tester *tester);
