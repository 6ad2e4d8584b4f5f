/* x to the power y, worked out to about 65 bits and then rounded. So it nearly always equals the C library's result,
 * which older replays were recorded with. */
#include "base/maths.h"

/* A number as a sum, in which `low` is what `high` had no room for. */
typedef struct {
    double high, low;
} Wide;

enum { STEPS = 32, FIRST_LOG = 23, LARGEST_MULTIPLIED = 64 };

/* log(n / 32) for n from 23 to 45, and 2^(n / 32) for n from 0 to 31. */
static const Wide LOGS[] = {
    {-0x1.522ae0738a3d8p-2, 0x1.8f7e9b38a6979p-57},  {-0x1.269621134db92p-2, -0x1.e0efadd9db02bp-56},
    {-0x1.f991c6cb3b379p-3, -0x1.f665066f980a2p-57}, {-0x1.a93ed3c8ad9e3p-3, -0x1.bcafa9de97203p-57},
    {-0x1.5bf406b543db2p-3, 0x1.1f5b44c0df7e7p-61},  {-0x1.1178e8227e47cp-3, 0x1.0e63a5f01c691p-58},
    {-0x1.9335e5d594989p-4, 0x1.478a85704ccb7p-58},  {-0x1.08598b59e3a07p-4, 0x1.dd7009902bf32p-58},
    {-0x1.0415d89e74444p-5, -0x1.c05cf1d753622p-59}, {0, 0},
    {0x1.f829b0e7833p-6, 0x1.33e3f04f1ef23p-60},     {0x1.f0a30c01162a6p-5, 0x1.85f325c5bbacdp-59},
    {0x1.6f0d28ae56b4cp-4, -0x1.906d99184b992p-58},  {0x1.e27076e2af2e6p-4, -0x1.61578001e0162p-60},
    {0x1.29552f81ff523p-3, 0x1.301771c407dbfp-57},   {0x1.5ff3070a793d4p-3, -0x1.bc60efafc6f6ep-58},
    {0x1.9525a9cf456b4p-3, 0x1.d904c1d4e2e26p-57},   {0x1.c8ff7c79a9a22p-3, -0x1.4f689f8434012p-57},
    {0x1.fb9186d5e3e2bp-3, -0x1.caaae64f21acbp-57},  {0x1.1675cababa60ep-2, 0x1.ce63eab883717p-61},
    {0x1.2e8e2bae11d31p-2, -0x1.8f4cdb95ebdf9p-56},  {0x1.4618bc21c5ec2p-2, 0x1.f42decdeccf1dp-56},
    {0x1.5d1bdbf5809cap-2, 0x1.4236383dc7fe1p-56}};
static const Wide ROOTS_OF_TWO[STEPS] = {{0x1p0, 0},
                                         {0x1.059b0d3158574p0, 0x1.d73e2a475b465p-55},
                                         {0x1.0b5586cf9890fp0, 0x1.8a62e4adc610bp-54},
                                         {0x1.11301d0125b51p0, -0x1.6c51039449b3ap-54},
                                         {0x1.172b83c7d517bp0, -0x1.19041b9d78a76p-55},
                                         {0x1.1d4873168b9aap0, 0x1.e016e00a2643cp-54},
                                         {0x1.2387a6e756238p0, 0x1.9b07eb6c70573p-54},
                                         {0x1.29e9df51fdee1p0, 0x1.612e8afad1255p-55},
                                         {0x1.306fe0a31b715p0, 0x1.6f46ad23182e4p-55},
                                         {0x1.371a7373aa9cbp0, -0x1.63aeabf42eae2p-54},
                                         {0x1.3dea64c123422p0, 0x1.ada0911f09ebcp-55},
                                         {0x1.44e086061892dp0, 0x1.89b7a04ef80dp-59},
                                         {0x1.4bfdad5362a27p0, 0x1.d4397afec42e2p-56},
                                         {0x1.5342b569d4f82p0, -0x1.07abe1db13cadp-55},
                                         {0x1.5ab07dd485429p0, 0x1.6324c054647adp-54},
                                         {0x1.6247eb03a5585p0, -0x1.383c17e40b497p-54},
                                         {0x1.6a09e667f3bcdp0, -0x1.bdd3413b26456p-54},
                                         {0x1.71f75e8ec5f74p0, -0x1.16e4786887a99p-55},
                                         {0x1.7a11473eb0187p0, -0x1.41577ee04992fp-55},
                                         {0x1.82589994cce13p0, -0x1.d4c1dd41532d8p-54},
                                         {0x1.8ace5422aa0dbp0, 0x1.6e9f156864b27p-54},
                                         {0x1.93737b0cdc5e5p0, -0x1.75fc781b57ebcp-57},
                                         {0x1.9c49182a3f09p0, 0x1.c7c46b071f2bep-56},
                                         {0x1.a5503b23e255dp0, -0x1.d2f6edb8d41e1p-54},
                                         {0x1.ae89f995ad3adp0, 0x1.7a1cd345dcc81p-54},
                                         {0x1.b7f76f2fb5e47p0, -0x1.5584f7e54ac3bp-56},
                                         {0x1.c199bdd85529cp0, 0x1.11065895048ddp-55},
                                         {0x1.cb720dcef9069p0, 0x1.503cbd1e949dbp-56},
                                         {0x1.d5818dcfba487p0, 0x1.2ed02d75b3707p-55},
                                         {0x1.dfc97337b9b5fp0, -0x1.1a5cd4f184b5cp-54},
                                         {0x1.ea4afa2a490dap0, -0x1.e9c23179c2893p-54},
                                         {0x1.f50765b6e454p0, 0x1.9d3e12dd8a18bp-54}};
static const double LN2_HIGH = 0x1.62e42fefap-1,
                    LN2_LOW = 0x1.cf79abc9e3b3ap-40; /* Whole multiples of the first are exact. */

static Wide sum_of(double a, double b) {
    double sum = a + b, from_b = sum - a;
    return (Wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

static Wide halves_of(double x) {
    double spread = x * 0x1.0000002p27, high = spread - (spread - x);
    return (Wide){high, x - high};
}

static Wide product_of(double a, double b) {
    Wide x = halves_of(a), y = halves_of(b);
    double product = a * b;
    return (Wide){product, ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low};
}

static Wide wide_add(Wide a, Wide b) {
    Wide sum = sum_of(a.high, b.high);
    return sum_of(sum.high, sum.low + (a.low + b.low));
}

static Wide wide_multiply(Wide a, Wide b) {
    Wide product = product_of(a.high, b.high);
    return sum_of(product.high, product.low + (a.high * b.low + a.low * b.high));
}

/* With m near the step c, log m = log c + 2 atanh((m - c) / (m + c)). */
static Wide wide_log(double x) {
    int exponent;
    double mantissa = frexp(x, &exponent);
    if (mantissa < 0.70710678118654752) {
        mantissa *= 2;
        exponent--;
    }
    int step = (int)(mantissa * STEPS + 0.5);
    double near = (double)step / STEPS, above = 2 * (mantissa - near);
    Wide below = sum_of(mantissa, near);
    double ratio = above / below.high, square = ratio * ratio;
    Wide back = product_of(ratio, below.high);
    double rest = ((above - back.high) - back.low - ratio * below.low) / below.high;
    double series = ratio * square * (1. / 12 + square * (1. / 80 + square * (1. / 448 + square * (1. / 2304))));
    Wide whole = wide_add((Wide){exponent * LN2_HIGH, exponent * LN2_LOW}, LOGS[step - FIRST_LOG]);
    return wide_add(whole, (Wide){ratio, rest + series});
}

static double rounded_exp(Wide x) {
    int steps = (int)floor(x.high * (STEPS / LN2_HIGH) + 0.5), step = (int)((unsigned)steps % STEPS);
    Wide rest = sum_of(x.high - steps * (LN2_HIGH / STEPS), x.low - steps * (LN2_LOW / STEPS));
    double r = rest.high;
    double series = r * r * (1. / 2 + r * (1. / 6 + r * (1. / 24 + r * (1. / 120 + r * (1. / 720 + r * (1. / 5040))))));
    Wide root = ROOTS_OF_TWO[step], gain = product_of(root.high, r), sum = sum_of(root.high, gain.high);
    double small = sum.low + gain.low + root.low * (1 + r) + root.high * (rest.low * (1 + r) + series);
    return ldexp(sum.high + small, (steps - step) / STEPS);
}

/* Multiplying is exact where the result lies halfway between two numbers, as 10^23 does. */
static double multiplied_out(double x, int count) {
    Wide power = {x, 0};
    for (int bit = 30 - __builtin_clz((unsigned)count); bit >= 0; bit--) {
        power = wide_multiply(power, power);
        if (count >> bit & 1) power = wide_multiply(power, (Wide){x, 0});
    }
    return power.high;
}

static double positive_power(double x, double y) {
    if (x == 1) return 1;
    if (y == 0.5) return sqrt(x);
    if (y == -1) return 1 / x;
    if (y >= 1 && y <= LARGEST_MULTIPLIED && y == (int)y && x > 0x1p-14 && x < 0x1p14) return multiplied_out(x, (int)y);
    if (x == 0 || isinf(x)) return (x > 1) == (y > 0) ? INFINITY : 0;
    Wide log = wide_log(x);
    if (fabs(log.high * y) > 750) return (x > 1) == (y > 0) ? INFINITY : 0;
    return rounded_exp(wide_multiply(log, (Wide){y, 0}));
}

double exact_pow(double x, double y) {
    if (y == 0 || x == 1) return 1;
    if (isnan(x) || isnan(y)) return NAN;
    if (!signbit(x)) return positive_power(x, y);
    if (y != floor(y)) return x == 0 || isinf(x) ? positive_power(-x, y) : NAN;
    return fabs(fmod(y, 2)) == 1 ? -positive_power(-x, y) : positive_power(-x, y);
}

/* Lua's `^` calls this by name. A program's own definition comes before the C library's, even for a shared Lua. */
double pow(double x, double y) { return exact_pow(x, y); }
