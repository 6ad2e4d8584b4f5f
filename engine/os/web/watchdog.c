/* A page has no processor clock, only the wall's, which also runs while a tab is frozen or a debugger has stopped it.
 * So polls are kept close together, and any one gap between two counts for little. */
#include "os/watchdog.h"

#include "base/memory.h"
#include "base/vec2.h"
#include "os/host.h"
#include "os/web/watchdog_rest.h"

#define LONGEST_LONE_GAP 0.05 /* Seconds. Long gaps in a row are slow work, and count for more. */
#define LONGEST_GAP 0.5
#define USUAL_GAP 0.002
enum { MOST_FUEL = 4000, FUEL_FOR_HUGE_TEXT = 8, BYTES_BETWEEN_POLLS = 256 << 20 };

int watchdog_fuel;
static int tank = 1, largest_tank = MOST_FUEL;
static bool (*on_elapsed)(int slices); /* NULL while nothing is watched. */
static double last_poll, last_gap, uncounted;

void watchdog_start(bool (*elapsed)(int slices)) {
    if (!on_elapsed) {
        last_poll = clock_seconds();
        last_gap = 0;
    }
    on_elapsed = elapsed;
}

void watchdog_rest(void) { on_elapsed = NULL; }

void watchdog_expect(size_t bytes) {
    largest_tank = (int)clamp(BYTES_BETWEEN_POLLS / (bytes + 1.0), FUEL_FOR_HUGE_TEXT, MOST_FUEL);
    watchdog_fuel = MIN_OF(watchdog_fuel, largest_tank);
}

void watchdog_poll(void) {
    double now = clock_seconds(), gap = now - last_poll;
    last_poll = now;
    double wanted = gap > USUAL_GAP ? tank * USUAL_GAP / gap : 2.0 * tank;
    watchdog_fuel = tank = (int)clamp(wanted, 1, largest_tank);
    if (!on_elapsed) return;
    uncounted += MIN_OF(gap, clamp(last_gap, LONGEST_LONE_GAP, LONGEST_GAP));
    last_gap = gap;
    int slices = (int)(uncounted / WATCHDOG_SLICE);
    uncounted -= slices * WATCHDOG_SLICE;
    if (slices && !on_elapsed(slices)) on_elapsed = NULL;
}
