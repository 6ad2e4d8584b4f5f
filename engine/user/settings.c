#include "user/settings.h"

const char *const SETTING_NAMES[SETTING_COUNT + 1] = {"volume", "effects_volume",  "music_volume", "glow",
                                                      "shake",  "reduce_flashing", "full_screen",  "pause_unfocused"};
static const int DEFAULTS[SETTING_COUNT] = {80, 100, 80, 60, 100, false, false, true};

bool setting_is_switch(Setting setting) { return setting >= SETTING_REDUCE_FLASHING; }

static int parse_switch(const char *text) {
    static const char *const WORDS[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (text_alike(text, WORDS[i])) return (int)i % 2;
    return -1;
}

/* Whole numbers only, so that no locale's decimal mark can matter. */
static int parse_percentage(const char *text) {
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > 3 || text[digits + strspn(text + digits, " %")]) return -1;
    long value = strtol(text, NULL, 10);
    return value <= 100 ? (int)value : -1;
}

void settings_read(const UserFile *file, int values[SETTING_COUNT]) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const UserLine *line = user_file_find(file, SETTING_NAMES[setting]);
        const char *text = line && line->values.count == 1 ? line->values.items[0] : "";
        int value = setting_is_switch(setting) ? parse_switch(text) : parse_percentage(text);
        values[setting] = value < 0 ? DEFAULTS[setting] : value;
        if (value >= 0 || !line) continue;
        char *problem = text_format("%s must be %s; using the default", line->key,
                                    setting_is_switch(setting) ? "on or off" : "a whole number from 0 to 100");
        user_file_complain(file, line, problem);
        free(problem);
    }
}

void settings_put(UserFile *file, Setting setting, int value) {
    char *text = setting_is_switch(setting) ? text_copy(value ? "on" : "off") : text_format("%d", value);
    user_file_change(file, CHANGE_SET, SETTING_NAMES[setting], &(const char *){text}, 1);
    free(text);
}
