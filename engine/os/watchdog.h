/* Watching a budget: tells whoever is running scripts each time the main thread has used a slice of time. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define WATCHDOG_SLICE 0.01 /* Seconds. Time spent suspended does not count. */

typedef volatile int Watched; /* The only kind of variable that `elapsed` may share with the code that it interrupts. */

/* `elapsed` runs while the main thread stands still, at any instruction: in a signal handler, on a thread that has
 * suspended it, or from a poll. The watch ends when it returns false. Costs nothing if already running. */
void watchdog_start(bool (*elapsed)(int slices));

/* With neither signals nor threads, the work itself has to look at the clock. Lua is then built to spend one unit of
 * fuel at each jump and call, and long work in C spends it too. Elsewhere these three cost nothing. */
#ifdef __EMSCRIPTEN__
extern int watchdog_fuel;
void watchdog_poll(void); /* Also refuels. */
static inline void watchdog_spend(int fuel) {
    if ((watchdog_fuel -= fuel) < 0) watchdog_poll();
}
static inline void watchdog_look(void) { watchdog_poll(); }
void watchdog_expect(size_t bytes); /* From now on, one unit of fuel may go through this much memory. */
#else
static inline void watchdog_spend(int fuel) { (void)fuel; }
static inline void watchdog_look(void) {}
static inline void watchdog_expect(size_t bytes) { (void)bytes; }
#endif
