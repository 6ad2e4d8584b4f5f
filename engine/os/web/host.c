/* The page keeps the loop: see page/engine/loop.ts. */
#include "os/host.h"

#include <emscripten.h>

#include "os/web/watchdog_rest.h"

// clang-format off
EM_JS(void, page_take_loop, (void), { Module["host"].takeLoop(); })
// clang-format on

static HostFrame *kept_frame;
static void *kept_context;

void host_prepare(void) {}
bool host_has_output(void) { return true; }

double clock_seconds(void) { return emscripten_get_now() / 1000; }

/* The page leaves by throwing, so what the callers have on the stack stays there. */
void host_run(HostFrame *frame, void *context) {
    kept_frame = frame;
    kept_context = context;
    page_take_loop();
}

/* Returns the seconds until the next is due. A page cannot quit, so a frame that has finished is followed by more. */
EMSCRIPTEN_KEEPALIVE double host_frame(double seconds) {
    watchdog_rest();
    return kept_frame(kept_context, seconds) - clock_seconds();
}

void host_catch_requests(void) {}
Request host_take_request(void) { return REQUEST_NONE; }

bool host_is_page(void) { return true; }
int host_sound_frames(void) { return 2048; } /* They are mixed between frames, and so must outlast a slow one. */

bool host_may_have_gpu(void) { return false; }
bool host_may_have_display(void) { return true; }
void host_quieten_sound_driver(void) {}
