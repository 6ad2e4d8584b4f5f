/* Watching a budget: tells whoever is running scripts each time the main thread has used a slice of time. */
#pragma once

#include <stdbool.h>

#define WATCHDOG_SLICE 0.01 /* Seconds. Time spent suspended does not count. */

typedef volatile int Watched; /* The only kind of variable that `elapsed` may share with the code that it interrupts. */

/* `elapsed` runs while the main thread stands still, at any instruction: in a signal handler, on a thread that has
 * suspended it, or from a poll. The watch ends when it returns false. Costs nothing if already running. */
void watchdog_start(bool (*elapsed)(int slices));
