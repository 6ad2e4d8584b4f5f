/* Zips and mods for a test, in a working folder of its own. */
#pragma once

#include "home.h"
#include "mods/catalog.h"

extern const ModPlaces PLACES; /* data/ has lib and asteroids 1.2; home/ starts empty. */

int scratch_enter(void **unused);
#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, home_leave)

void put_mod(const char *folder, const char *fields); /* Its id is the folder's last name. */

/* Stored without compression. The other fields forge what no honest tool writes. */
typedef struct {
    const char *name, *text;
    bool is_link, encrypted, wrong_crc;
    uint32_t claimed_size;
} ZipEntry;
void put_zip(const char *path, const ZipEntry *entries, size_t count);
#define PUT_ZIP(path, ...) put_zip(path, (ZipEntry[]){__VA_ARGS__}, COUNT_OF(((ZipEntry[]){__VA_ARGS__})))

/* These return text that lasts until the next call. */
const char *opened(const char *location); /* "id: path path", or the error. */
const char *described(const ModSet *set); /* The ids after lib, then each problem on a line. */
const char *resolved(const char *names);  /* Likewise, or "error: " and the error. */
ModSet *resolve(const char *names, const ModSet *previous, Error *error); /* Names are separated by spaces. */
