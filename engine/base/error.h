/* A failure in words for the user, as "file:line: what is wrong" where a place is known. */
#pragma once

#include <stdio.h>

#include "base/memory.h"

typedef struct {
    char text[1024];
} Error;

/* Always false, so that a failing function can `return error_set(...)`. Arguments may point into `error`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

typedef struct {
    char file[512]; /* Empty when the text names no place. */
    int line;
    const char *cause; /* Points into the text. */
} ErrorParts;
ErrorParts error_parts(const char *text);

void print_to_stdout(void *context, const char *line, size_t size); /* What a mod prints: as it is, and flushed. */

/* One line, with control characters made visible. */
void report_line(FILE *stream, const char *format, ...) PRINTF_LIKE(2);
#define error_report(...) report_line(stderr, __VA_ARGS__)
#define say(...) report_line(stdout, __VA_ARGS__)
void errors_also_tell(void (*listener)(const char *line)); /* From now on, each line of error_report. */
