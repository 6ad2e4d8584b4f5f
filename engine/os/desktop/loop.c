/* The program keeps its own loop of frames, and hears requests to stop between them. */
#include <stdatomic.h>

#include "os/desktop/platform.h"

void host_run(HostFrame *frame, void *context) {
    double due = frame(context, 0), last = clock_seconds(); /* The time that starting takes is not played. */
    while (due != HOST_FINISHED) {
        double wait = due - clock_seconds();
        if (wait > 0) sleep_seconds(wait);
        double now = clock_seconds();
        due = frame(context, now - last);
        last = now;
    }
}

static atomic_int interrupts, quits;

void request_note(Request request) { atomic_fetch_add(request == REQUEST_INTERRUPT ? &interrupts : &quits, 1); }

Request host_take_request(void) {
    if (atomic_exchange(&quits, 0)) return REQUEST_QUIT;
    if (!interrupts) return REQUEST_NONE;
    interrupts--;
    return REQUEST_INTERRUPT;
}

bool host_is_page(void) { return false; }

int host_sound_frames(void) { return 512; }
