/* Things due on a later tick, soonest first and then in the order set. A zeroed queue is empty. */
#pragma once

#include "base/names.h"

enum { MAX_TIMERS = 262144 };

typedef struct {
    uint64_t id, due;
    NameId event;
} Timer;

typedef struct {
    ARRAY(Timer) heap;
    uint64_t last_id;
} Timers;

void timers_add(Timers *timers, Timer timer);
bool timers_take_due(Timers *timers, uint64_t tick, Timer *timer); /* False when none is due by `tick`. */
void timers_sort(Timers *timers); /* Puts `heap` wholly in order. Dropping items from it then keeps it a heap. */
