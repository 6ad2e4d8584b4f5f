#include "base/error.h"

#include <stdarg.h>
#include <string.h>

#include "base/text.h"

bool error_set(Error *error, const char *format, ...) {
    Error made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    *error = made;
    return false;
}

ErrorParts error_parts(const char *text) {
    ErrorParts parts = {.cause = text};
    const char *colon = strchr(text, ':');
    if (!colon || (size_t)(colon - text) >= sizeof parts.file) return parts;
    size_t digits = strspn(colon + 1, "0123456789");
    if (digits == 0 || digits > 9 || colon[1 + digits] != ':') return parts;
    memcpy(parts.file, text, colon - text);
    parts.line = (int)strtol(colon + 1, NULL, 10);
    parts.cause = colon + 2 + digits + (colon[2 + digits] == ' ');
    return parts;
}

static void (*error_listener)(const char *line);

void errors_also_tell(void (*listener)(const char *line)) { error_listener = listener; }

void report_line(FILE *stream, const char *format, ...) {
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    char *shown = text_printable(line);
    fprintf(stream, "%s\n", shown);
    fflush(stream);
    if (stream == stderr && error_listener) error_listener(shown);
    free(shown);
}

void print_to_stdout(void *context, const char *line, size_t size) {
    (void)context;
    fwrite(line, 1, size, stdout);
    putchar('\n');
    fflush(stdout);
}
