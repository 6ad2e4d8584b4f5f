/* What the windowed program needs of the operating system beyond SDL. */
#pragma once

#include <stdbool.h>

/* A cheap guess. Asking OpenGL itself would load an emulator on a machine with no GPU, which is slow and large. */
bool desktop_may_have_gpu(void);
void desktop_sleep_until(double when); /* By clock_seconds. A signal ends it early. */

typedef enum { REQUEST_NONE, REQUEST_INTERRUPT, REQUEST_QUIT } Request;
void desktop_catch_signals(void);
Request desktop_take_request(void);          /* Ctrl-C is an interrupt; SIGTERM and a closed terminal ask to quit. */
bool desktop_display_takes_any_thread(void); /* True of X11. */
