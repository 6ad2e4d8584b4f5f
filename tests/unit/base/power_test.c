#include <float.h>

#include "base/bytes.h"
#include "base/maths.h"
#include "base/random.h"
#include "testing.h"

static Vec2 random_case(Rng *rng, int number) {
    double x = rng_unit(rng), y = rng_unit(rng) - 0.5;
    switch (number % 4) {
    case 0: return (Vec2){x * 10, y * 20};
    case 1: return (Vec2){x * 4 - 2, floor(y * 160)};
    case 2: return (Vec2){1 + (x - 0.5) / 1000, y * 10000};
    default: return (Vec2){ldexp(x + 0.5, (int)rng_up_to(rng, 2000) - 1000), y * 2};
    }
}

/* A long double has 11 more bits or better, which settles all but the closest of roundings. */
TEST(a_power_is_rounded_to_the_nearest) {
    if (LDBL_MANT_DIG < 64) skip_because("a long double is too short here");
    volatile long double base = 1.1; /* Or the compiler would work out the power itself. */
    if (fabsl(powl(base, -79) / 0x8.cc5c1f20a7ddf59p-14L - 1) > 0x1p-62L)
        skip_because("this C library's powl is too rough to judge by");
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 100000; i++) {
        Vec2 given = random_case(&rng, i);
        double ours = exact_pow(given.x, given.y), gap = nextafter(fabs(ours), INFINITY) - fabs(ours);
        assert_true(fabsl(ours - powl(given.x, given.y)) <= gap * 0.502L);
    }
}

TEST(a_power_has_the_same_bits_everywhere) {
    Rng rng = rng_seeded(2);
    double results[10000];
    for (int i = 0; i < (int)COUNT_OF(results); i++) {
        Vec2 given = random_case(&rng, i);
        results[i] = pow(given.x, given.y);
    }
    assert_int_equal(hash_bytes(results, sizeof results), 0x9535a20b03cfaa54);
}

TEST(the_edges_are_those_of_c) {
    static const double EDGES[] = {0, 0.5, 1, 2, 3, 4, 1024, 0x1p53, 0x1p1000, 0x1p-1074, INFINITY, NAN};
    for (size_t i = 0; i < 4 * COUNT_OF(EDGES) * COUNT_OF(EDGES); i++) {
        double x = EDGES[i / 4 % COUNT_OF(EDGES)] * (i & 1 ? -1 : 1),
               y = EDGES[i / 4 / COUNT_OF(EDGES)] * (i & 2 ? -1 : 1);
        long double wide = powl(x, y);
        double ours = exact_pow(x, y),
               theirs = fabsl(wide) > DBL_MAX ? copysign(INFINITY, wide < 0 ? -1 : 1) : (double)wide;
        assert_true(isnan(theirs) ? isnan(ours) : ours == theirs && !signbit(ours) == !signbit(theirs));
    }
    assert_true(exact_pow(10, 23) == 1e23);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_power_is_rounded_to_the_nearest),
                                       cmocka_unit_test(a_power_has_the_same_bits_everywhere),
                                       cmocka_unit_test(the_edges_are_those_of_c)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
