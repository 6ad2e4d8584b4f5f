/* An empty working folder for each test, and the files in it. */
#pragma once

#include "os/files.h"
#include "platform.h"
#include "testing.h"

int home_enter(void **unused);
int home_leave(void **unused);
#define HOME_TEST(name) cmocka_unit_test_setup_teardown(name, home_enter, home_leave)

void put_bytes(const char *path, const void *data, size_t size); /* With its folders. */
void put_file(const char *path, const char *text);

/* The text lasts until the next call of either. */
const char *file_text(const char *path);
const char *names_in(const char *path); /* Of a folder: in order, with spaces between. */

/* Speakers opened from now on write to this file, which can be read meanwhile. With `failing`, the first cannot write,
 * and the test removes the file once they are open. */
void send_sound_to(const char *path, bool failing);
