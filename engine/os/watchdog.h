/* Interrupts the main thread each time it has used a slice of processor time. The part that depends on the system. */
#pragma once

#include <stdbool.h>

#define CPU_TIMER_SLICE 0.01 /* Seconds. */

/* `elapsed` runs in a signal handler; the timer stops when it returns false. Costs nothing if already running. */
void cpu_timer_start(bool (*elapsed)(int slices));
