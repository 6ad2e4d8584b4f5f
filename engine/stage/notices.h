/* Short notes that ticks leave for `draw`. They hold no part of a game, so they outlive a reload. */
#pragma once

#include "base/memory.h"

enum { NOTICES_MAX = 256, NOTICES_MAX_OF_A_NAME = 32, NOTICE_MAX_SECONDS = 60, NOTICE_MAX_VALUES = 8 };
enum { NOTICE_NAME_SIZE = 256, NOTICE_TEXT_SIZE = 32 };

typedef struct {
    char key[NOTICE_TEXT_SIZE];
    enum { NOTICE_NUMBER, NOTICE_BOOLEAN, NOTICE_TEXT } type;
    union {
        double number;
        bool boolean;
        char text[NOTICE_TEXT_SIZE];
    };
} NoticeValue;

typedef struct {
    char name[NOTICE_NAME_SIZE];
    double seconds;
    int ticks; /* That have ended since it was left. */
    int value_count;
    NoticeValue values[NOTICE_MAX_VALUES];
} Notice;

typedef ARRAY(Notice) Notices; /* Oldest first. A zeroed list is empty. */

void notices_add(Notices *notices, const Notice *notice); /* Past a limit, the oldest gives way. */
void notices_step(Notices *notices);                      /* Once a tick. */
double notice_age(const Notice *notice, double fraction); /* In seconds, that far from the last tick but one. */
