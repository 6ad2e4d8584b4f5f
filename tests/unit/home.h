/* An empty working folder for each test. */
#pragma once

#include "os/files.h"
#include "testing.h"

int home_enter(void **unused);
int home_leave(void **unused);
#define HOME_TEST(name) cmocka_unit_test_setup_teardown(name, home_enter, home_leave)

void put_file(const char *path, const char *text);
const char *file_text(const char *path); /* Lasts until the next call. */
