/* What the program runs in: its clock, whoever calls its frames, and requests to stop. */
#pragma once

#include <stdbool.h>

void host_prepare(void);      /* First of all. */
void host_finish(int status); /* Last of all. Shows the errors of a failure, if no terminal has. */
bool host_has_output(void);   /* After a double-click there may be nowhere to print, which is no failure. */
double clock_seconds(void);   /* Never goes back. Counted from an arbitrary moment. */

char **host_arguments(int *count, char **given); /* Those of main, split as the user meant. They are never freed. */

/* Gets the seconds since it was last called. Returns when it is next due, by clock_seconds, or HOST_FINISHED. */
typedef double HostFrame(void *context, double seconds);
#define HOST_FINISHED (-1.0)
/* Calls `frame` until it has finished. A host that keeps the loop to itself never returns, and may stop at any time. */
void host_run(HostFrame *frame, void *context);

typedef enum { REQUEST_NONE, REQUEST_INTERRUPT, REQUEST_QUIT } Request;
void host_catch_requests(void);  /* Until this, they end the program. */
Request host_take_request(void); /* Ctrl-C is an interrupt; SIGTERM and a closed terminal ask to quit. */

bool host_is_page(void);     /* Then there is no terminal, no file manager and no quitting. */
int host_sound_frames(void); /* How many to mix at a time, so that the device never runs dry. */

/* Cheap guesses. Asking OpenGL itself would load an emulator on a machine with no GPU, which is slow and large. */
bool host_may_have_gpu(void);
bool host_may_have_display(void);
void host_quieten_sound_driver(void); /* Or it fills the terminal where a modder looks for errors. */
