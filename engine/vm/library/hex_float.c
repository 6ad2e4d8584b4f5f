#include "vm/library/hex_float.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum { FRACTION_DIGITS = 13, LEAST_EXPONENT = -1022, ALL_DIGITS = -1 };

/* Returns what follows them. */
static const char *read_two_digits(const char *next, int *number) {
    *number = 0;
    for (int i = 0; i < 2 && isdigit((uint8_t)*next); i++) *number = 10 * *number + *next++ - '0';
    return next;
}

/* What follows the "0x". */
static void write_digits(double size, int precision, bool always_point, char *out) {
    int exponent = size == 0 ? 0 : MAX_OF(ilogb(size), LEAST_EXPONENT);
    int count = precision == ALL_DIGITS ? FRACTION_DIGITS : MIN_OF(precision, FRACTION_DIGITS);
    uint64_t digits = (uint64_t)nearbyint(ldexp(size, 4 * count - exponent));
    for (; precision == ALL_DIGITS && count && digits % 16 == 0; count--) digits /= 16;
    uint64_t whole = digits >> 4 * count, fraction = digits - (whole << 4 * count);
    snprintf(out, HEX_FLOAT_ROOM, "%d%s%.*" PRIx64 "%.*dp%+d", (int)whole, count || always_point ? "." : "", count,
             fraction, MAX_OF(precision - count, 0), 0, exponent);
}

bool hex_float_text(const char *spec, double number, char text[HEX_FLOAT_ROOM]) {
    size_t flags = strspn(spec, "-+ #0");
    int width, precision = ALL_DIGITS;
    const char *next = read_two_digits(spec + flags, &width);
    if (*next == '.') next = read_two_digits(next + 1, &precision);
    if (!isalpha((uint8_t)*next)) return false;

    char digits[HEX_FLOAT_ROOM];
    bool finite = isfinite(number), negative = signbit(number) && !isnan(number);
    if (finite) write_digits(fabs(number), precision, memchr(spec, '#', flags), digits);
    const char *sign = negative ? "-" : memchr(spec, '+', flags) ? "+" : memchr(spec, ' ', flags) ? " " : "";
    const char *start = finite ? "0x" : "", *rest = finite ? digits : isnan(number) ? "nan" : "inf";
    int gap = MAX_OF(width - (int)(strlen(sign) + strlen(start) + strlen(rest)), 0);
    int after = memchr(spec, '-', flags) ? gap : 0, zeros = finite && memchr(spec, '0', flags) ? gap - after : 0;
    int size = snprintf(text, HEX_FLOAT_ROOM, "%*s%s%s%.*d%s%*s", gap - after - zeros, "", sign, start, zeros, 0, rest,
                        after, "");
    for (int i = 0; *next == 'A' && i < size; i++) text[i] = (char)toupper((uint8_t)text[i]);
    return true;
}
