#include "user/user.h"

#include "os/host.h"
#include "user/profile_file.h"
#include "user/scores.h"

enum { MOST_MESSAGES = 500 };
#define SETTINGS_DELAY 0.3
#define RETRY_INTERVAL 5.0

static const char SETTINGS_HEADING[] = "# Rubble's settings. Edit them while Rubble is closed; other lines are kept.";
static const char SCORES_HEADING[] = "# Rubble's high scores.\n"
                                     "# score = points, initials, game/mods, date, ranked or practice, summary";

void user_tell(User *user, const char *type, const char *text) {
    if (user->messages.count < MOST_MESSAGES) ARRAY_PUSH(user->messages, (Message){type, text_copy(text)});
}

void user_notice(void *user, const char *text) {
    error_report("%s", text);
    user_tell(user, "notice", text);
}

static void complain_once(void *context, const char *text) {
    User *user = context;
    if (names_find(&user->complaints, text) == NAME_NONE) user_notice(user, text);
    names_add(&user->complaints, text);
}

User *user_create(const char *home) {
    User *user = NEW(User);
    user->settings = (UserFile){.heading = SETTINGS_HEADING, .context = user, .warn = complain_once};
    user->scores = (UserFile){.heading = SCORES_HEADING, .context = user, .warn = user_notice};
    user->profiles = (UserFile){.heading = PROFILES_HEADING, .context = user, .warn = complain_once};
    user_file_open(&user->profiles, home, "profiles.txt");
    user_file_open(&user->settings, home, "settings.txt");
    user_file_open(&user->scores, home, "scores.txt");
    settings_read(&user->settings, user->setting);
    scores_check(&user->scores);
    return user;
}

void user_destroy(User *user) {
    user_file_close(&user->settings);
    user_file_close(&user->scores);
    user_file_close(&user->profiles);
    ARRAY_EACH (message, user->messages) free(message->text);
    ARRAY_FREE(user->messages);
    names_free(&user->complaints);
    free(user);
}

void user_settings_changed(User *user) {
    user->settings_due = clock_seconds() + SETTINGS_DELAY;
    user->settings_changes++;
}

void user_save_if_due(User *user, double now) {
    if (user->settings_due && now > user->settings_due) {
        user->settings_due = 0;
        user_file_save(&user->settings);
    }
    if (user->settings_due || now < user->next_retry) return;
    user->next_retry = now + RETRY_INTERVAL;
    user_save(user, &(Error){0}); /* Anything unsaved has failed before, and that was said. */
}

bool user_save(User *user, Error *error) {
    bool settings_saved = user_file_save_quietly(&user->settings, error);
    return user_file_save_quietly(&user->scores, error) && settings_saved;
}
