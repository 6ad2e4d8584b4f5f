/* The `t` that a mod's test is given. */
#pragma once

#include "game/binding.h"

typedef struct {
    Input input;
    uint64_t ticks; /* Played by this test. */
    bool stepping;
} Tester;

void push_tester(lua_State *L, Tester *tester);
