/* The meaning of settings.txt, apart from the lists of keys (bindings.h) and of mods (mod_choice.c). */
#pragma once

#include "user/user_file.h"

typedef enum {
    SETTING_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_GLOW,
    SETTING_SHAKE,
    SETTING_REDUCE_FLASHING,
    SETTING_FULL_SCREEN,
    SETTING_PAUSE_UNFOCUSED,
    SETTING_COUNT
} Setting;

extern const char *const SETTING_NAMES[SETTING_COUNT + 1]; /* NULL ends them. */
bool setting_is_switch(Setting setting);                   /* 0 or 1. The others are percentages, 0 to 100. */

/* Each value is its default unless the file has a good one. A bad one draws a warning. */
void settings_read(const UserFile *file, int values[SETTING_COUNT]);
void settings_put(UserFile *file, Setting setting, int value);
