/* The player's settings, scores and profiles, and what they have yet to be told. */
#pragma once

#include "base/names.h"
#include "mods/mod_set.h"
#include "user/settings.h"

/* It waits for the next frame, since it may come while the menus are calling the game. */
typedef struct {
    const char *type; /* Such as "print", "warning" or "notice". */
    char *text;
} Message;
typedef ARRAY(Message) Messages;

typedef struct {
    UserFile settings, scores, profiles;
    int setting[SETTING_COUNT];
    unsigned settings_changes; /* Goes up with each, for whoever must follow them. */
    double settings_due;       /* When they will be written, or 0. A slider need not write at each step. */
    double next_retry;         /* Of writes that failed. */
    Messages messages;
    Names complaints; /* About the settings and profiles: each is made once. */
} User;

User *user_create(const char *home); /* With NULL, nothing is read or written. */
void user_destroy(User *user);       /* Does not save. */

void user_tell(User *user, const char *type, const char *text);
void user_notice(void *user, const char *text); /* To the terminal and the window. */

void user_settings_changed(User *user); /* After changing `settings`. */
void user_save_if_due(User *user, double now);
bool user_save(User *user, Error *error); /* Reports nothing. */
