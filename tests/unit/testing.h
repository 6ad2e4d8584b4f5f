/* cmocka with the headers it needs first, and what it lacks. */
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

extern const char *test_name; /* cmocka keeps its own to itself. */
#define TEST(name)                                                                                                     \
    static void name##_body(void);                                                                                     \
    static void name(void **unused __attribute__((unused))) {                                                          \
        test_name = #name;                                                                                             \
        name##_body();                                                                                                 \
    }                                                                                                                  \
    static void name##_body(void)

void skip_because(const char *reason); /* Ends a test that cannot apply here. */

const char *data_folder(void);          /* The checkout, or the unpacked zip with a copy of tests/. */
const char *in_tests(const char *name); /* A path below tests/. It lasts until the next call. */
void nap(double seconds);

#define assert_near(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        double actual_ = (actual), expected_ = (expected);                                                             \
        if (!(fabs(actual_ - expected_) <= (tolerance)))                                                               \
            fail_msg("%s is %.17g, not %.17g", #actual, actual_, expected_);                                           \
    } while (0)

#define assert_contains(text, part)                                                                                    \
    do {                                                                                                               \
        const char *text_ = (text), *part_ = (part);                                                                   \
        if (!strstr(text_, part_)) fail_msg("\"%s\" does not contain \"%s\"", text_, part_);                           \
    } while (0)
