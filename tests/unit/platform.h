/* What tests need of the system beyond the engine's os/. posix/ and windows/ each supply it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

char *temporary_folder(void); /* The system's. Release with free. */
bool enter_folder(const char *path);
void set_variable(const char *name, const char *value); /* NULL takes it out of the environment. */
const char *missing_folder_reason(void);                /* As the engine's errors give it. */

/* These make the folders too. They skip the test where the system has no such thing. */
void put_link(const char *path, const char *target); /* `target` is relative to the link's folder. */
void put_pipe(const char *path);

void limit_file_size(size_t room);                       /* As a disk that fills up, until a call with SIZE_MAX. */
void prepare_sound_file(const char *path, bool failing); /* For send_sound_to. */
