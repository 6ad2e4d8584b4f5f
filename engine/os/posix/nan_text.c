/* Lua's `..` turns a number into text with the C library, which shows the sign of a NaN, and that sign depends on the
 * processor. A shared Lua cannot be told to do otherwise, so the program supplies the call that it makes. */
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* <stdio.h> may define snprintf itself. */
int vsnprintf(char *out, size_t size, const char *format, va_list arguments);

/* The build asks for this name, which brings the rest of the file with it. */
int print_with_plain_nan(char *out, size_t size, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    bool is_nan = strcmp(format, "%.14g") == 0 && isnan(va_arg(copy, double));
    va_end(copy);
    return vsnprintf(out, size, is_nan ? "nan" : format, arguments);
}

int snprintf(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = print_with_plain_nan(out, size, format, arguments);
    va_end(arguments);
    return length;
}

/* What snprintf becomes in a library built with _FORTIFY_SOURCE. */
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __snprintf_chk(char *out, size_t size, int level, size_t room, const char *format, ...) {
    (void)level;
    if (size > room) abort();
    va_list arguments;
    va_start(arguments, format);
    int length = print_with_plain_nan(out, size, format, arguments);
    va_end(arguments);
    return length;
}
