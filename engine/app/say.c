#include "app/say.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

void say(const char *format, ...) {
    char line[8192];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    char *shown = text_printable(line);
    puts(shown);
    fflush(stdout);
    free(shown);
}
