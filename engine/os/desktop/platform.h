/* What the files of this folder and those of each desktop system ask of each other. */
#pragma once

#include "os/host.h"

void request_note(Request request); /* Safe in a signal handler, and on any thread. */

/* Each system supplies these. Release text with free. */

void sleep_seconds(double seconds);
char *program_folder(void);                 /* The one that holds the running program. NULL if it is not known. */
char *folder_address(const char *absolute); /* As SDL_OpenURL takes it. */
bool gpu_is_reached_by_opengl(void);
double display_scale(void); /* How much larger the user wants things, where windows are not made so for us. */
