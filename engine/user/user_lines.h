/* The text of a user file: lines of `key = value, value`, with # for comments and quotes around awkward words. */
#pragma once

#include "base/bytes.h"
#include "base/text.h"

typedef struct {
    char *text; /* As found, without its line end. */
    char *key;  /* In lower case unless quoted. NULL for a blank line, a comment or a broken line. */
    TextList values;
    bool broken;
} UserLine;
typedef ARRAY(UserLine) UserLines;

/* Takes UTF-8 or UTF-16 with any line ends. False if it is not text at all. */
bool user_lines_parse(const uint8_t *data, size_t size, UserLines *out);
void user_lines_free(UserLines *lines);

UserLine user_line_make(const char *key, const char *const *values, size_t count);
bool user_line_has_key(const UserLine *line, const char *key); /* In lower case, or as it is written. */
void user_line_free(UserLine *line);
