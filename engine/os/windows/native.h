/* The few things that only ntdll.dll can say. */
#pragma once

#include "os/windows/system.h"

bool is_wine(void);
bool was_being_deleted(void);      /* Of the file that this thread has just been denied. */
uint64_t file_number(HANDLE file); /* On its volume. Unlike GetFileInformationByHandle, it asks the volume nothing. */
