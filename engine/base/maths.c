/* Reduce the argument, then sum a power series, using only operations that IEEE 754 defines to the last bit. */
#include "base/maths.h"

#include "base/memory.h"

/* Constants in parts with trailing zero bits, so that small whole multiples of the first parts are exact. */
static const double HALF_PI_HIGH = 0x1.921fb544p0, HALF_PI_MIDDLE = 0x1.0b4611a6p-34,
                    HALF_PI_LOW = 0x1.3198a2e037073p-69;
static const double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;

static double polynomial(double x, const double *coefficients, size_t count) {
    double sum = coefficients[count - 1];
    for (size_t i = count - 1; i-- > 0;) sum = sum * x + coefficients[i];
    return sum;
}

/* x + x^3/3 + x^5/5 ... for `square` = x^2, with alternating signs for `square` = -x^2. */
static double odd_series(double x, double square) {
    static const double INVERSE_ODDS[] = {1. / 3,  1. / 5,  1. / 7,  1. / 9,  1. / 11, 1. / 13,
                                          1. / 15, 1. / 17, 1. / 19, 1. / 21, 1. / 23, 1. / 25};
    return x + x * square * polynomial(square, INVERSE_ODDS, COUNT_OF(INVERSE_ODDS));
}

static double nearest_whole(double x) { return (x + 0x1.8p52) - 0x1.8p52; }

Vec2 exact_turn(double angle) {
    static const double SINE[] = {-1. / 6,        1. / 120,        -1. / 5040,          1. / 362880,
                                  -1. / 39916800, 1. / 6227020800, -1. / 1307674368000, 1. / 355687428096000};
    static const double COSINE[] = {-1. / 2,       1. / 24,        -1. / 720,         1. / 40320,
                                    -1. / 3628800, 1. / 479001600, -1. / 87178291200, 1. / 20922789888000};
    if (!(fabs(angle) < 1e6)) {
        if (!isfinite(angle)) return (Vec2){NAN, NAN};
        angle = fmod(angle, TAU);
    }
    double quarters = nearest_whole(angle * (2 / PI));
    double x = angle - quarters * HALF_PI_HIGH - quarters * HALF_PI_MIDDLE - quarters * HALF_PI_LOW, square = x * x;
    double s = x + x * square * polynomial(square, SINE, COUNT_OF(SINE));
    double c = 1 + square * polynomial(square, COSINE, COUNT_OF(COSINE));
    switch ((unsigned)(int)quarters & 3) {
    case 0: return (Vec2){c, s};
    case 1: return (Vec2){-s, c};
    case 2: return (Vec2){-c, -s};
    default: return (Vec2){s, -c};
    }
}

/* For 0 <= slope <= 1. */
static double arc_tangent(double slope) {
    static const double AT_QUARTERS[] = {0, 0.24497866312686415417, 0.46364760900080611621, 0.64350110879328438680,
                                         PI / 4};
    double quarters = nearest_whole(slope * 4), rest = (slope - quarters / 4) / (1 + slope * quarters / 4);
    return AT_QUARTERS[(int)quarters] + odd_series(rest, -rest * rest);
}

double exact_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) return NAN;
    double across = fabs(x), up = fabs(y);
    double angle = up == 0        ? 0
                   : up == across ? PI / 4
                   : up < across  ? arc_tangent(up / across)
                                  : PI / 2 - arc_tangent(across / up);
    return copysign(signbit(x) ? PI - angle : angle, y);
}

double exact_exp(double x) {
    static const double TERMS[] = {1. / 2,       1. / 6,        1. / 24,        1. / 120,
                                   1. / 720,     1. / 5040,     1. / 40320,     1. / 362880,
                                   1. / 3628800, 1. / 39916800, 1. / 479001600, 1. / 6227020800};
    if (isnan(x)) return NAN;
    if (fabs(x) > 750) return x > 0 ? INFINITY : 0;
    double doublings = nearest_whole(x / LN2_HIGH), rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
    return ldexp(1 + (rest + rest * rest * polynomial(rest, TERMS, COUNT_OF(TERMS))), (int)doublings);
}

double exact_log(double x) {
    if (!(x > 0)) return x == 0 ? -INFINITY : NAN;
    if (isinf(x)) return x;
    int exponent;
    double mantissa = frexp(x, &exponent);
    if (mantissa < 0.70710678118654752) {
        mantissa *= 2;
        exponent--;
    }
    double ratio = (mantissa - 1) / (mantissa + 1);
    return exponent * LN2_HIGH + (2 * odd_series(ratio, ratio * ratio) + exponent * LN2_LOW);
}
