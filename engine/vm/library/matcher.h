/* Lua's string patterns, matched in a way that the watchdog can stop. */
#pragma once

#include "vm/internal.h"

enum { PATTERN_MOST_CAPTURES = 32 };

typedef struct {
    enum { CAPTURE_OPEN, CAPTURE_TEXT, CAPTURE_POSITION } kind;
    const char *start, *end;
} Capture;

/* Both texts are Lua strings, so a zero byte follows each. */
typedef struct {
    lua_State *L;
    const char *subject, *subject_end;
    const char *pattern, *pattern_end;
    int depth, capture_count;
    Capture captures[PATTERN_MOST_CAPTURES];
} Matcher;

/* The end of the match that starts exactly at `at`, or NULL. Raises on reaching a malformed part of the pattern. */
const char *pattern_match(Matcher *matcher, const char *at);
