/* Tunables as text, and the values that --set and the sliders lay over the files'. */
#include "game/declare/declare.h"

const char *tunable_text(const Tunable *tunable, double value, char buffer[32]) {
    if (tunable->type == TUNABLE_BOOLEAN) return value != 0 ? "true" : "false";
    if (tunable->type == TUNABLE_CHOICE) return tunable->choices[(int)value];
    snprintf(buffer, 32, "%.15g", value);
    if (strtod(buffer, NULL) != value) snprintf(buffer, 32, "%.17g", value);
    return buffer;
}

bool tunable_allows(const Tunable *tunable, double value, Error *error) {
    const char *name = tunable->name;
    double min = fmax(tunable->min, -WORLD_MAX_MAGNITUDE), max = fmin(tunable->max, WORLD_MAX_MAGNITUDE);
    if (value < min && isinf(tunable->max))
        return error_set(error, "%s is out of range: it must be at least %.15g, not %.15g", name, min, value);
    if (value < min || value > max)
        return error_set(error, "%s is out of range: it must be from %.15g to %.15g, not %.15g", name, min, max, value);
    if (tunable->type == TUNABLE_INTEGER && value != floor(value))
        return error_set(error, "%s must be a whole number, not %.15g", name, value);
    return true;
}

static bool parse_boolean(const Tunable *tunable, const char *text, double *value, Error *error) {
    static const char *const WORDS[] = {"false", "true", "off", "on", "no", "yes", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (!text_alike(text, WORDS[i])) continue;
        *value = (double)(i % 2);
        return true;
    }
    return error_set(error, "%s must be true or false, not '%s'", tunable->name, text);
}

static bool parse_choice(const Tunable *tunable, const char *text, double *value, Error *error) {
    Error list = {0};
    for (int i = 0; tunable->choices[i]; i++) {
        if (text_equal(text, tunable->choices[i])) {
            *value = i;
            return true;
        }
        error_set(&list, "%s%s%s", list.text, i ? ", " : "", tunable->choices[i]);
    }
    return error_set(error, "%s must be one of %s, not '%s'", tunable->name, list.text, text);
}

bool tunable_parse(const Tunable *tunable, const char *text, double *value, Error *error) {
    if (tunable->type == TUNABLE_BOOLEAN) return parse_boolean(tunable, text, value, error);
    if (tunable->type == TUNABLE_CHOICE) return parse_choice(tunable, text, value, error);
    char *end;
    double number = strtod(text, &end) + 0.0; /* Never -0. */
    if (end == text || end[strspn(end, " ")] || !isfinite(number))
        return error_set(error, "%s must be a number%s, not '%s'", tunable->name,
                         strchr(text, ',') ? " with a point for decimals" : "", text);
    if (!tunable_allows(tunable, number, error)) return false;
    *value = number;
    return true;
}

int tunable_find(const Game *game, const char *name, Error *error) {
    int index = game_find(game, KIND_TUNABLE, name);
    if (index >= 0) return index;
    Suggestion nearest = {.wrong = name};
    ARRAY_EACH (tunable, game->code.tunables) suggestion_offer(&nearest, tunable->name);
    ARRAY_EACH (tunable, game->code.tunables)
        if (text_equal(strrchr(tunable->name, '.') + 1, name))
            snprintf(nearest.best, sizeof nearest.best, "%s", tunable->name);
    error_set(error, "there is no tunable '%s'%s", name, suggestion_text(&nearest));
    return -1;
}

const Override *overrides_find(const Overrides *overrides, const char *name) {
    ARRAY_EACH (override, *overrides)
        if (text_equal(override->name, name)) return override;
    return NULL;
}

double tunable_value_under(const Tunable *tunable, const Overrides *overrides, bool *overridden) {
    const Override *override = overrides_find(overrides, tunable->name);
    double value = tunable->from_files;
    *overridden = override && tunable_parse(tunable, override->value, &value, &(Error){0});
    return value;
}

static void override_free(const Override *override) {
    free(override->name);
    free(override->value);
    free(override->from_files);
}

void overrides_clear(Overrides *overrides, const char *name) {
    const Override *found = overrides_find(overrides, name);
    if (!found) return;
    size_t at = found - overrides->items;
    override_free(found);
    memmove(overrides->items + at, found + 1, (--overrides->count - at) * sizeof *found);
}

void overrides_set(Overrides *overrides, const char *name, const char *value, const char *from_files) {
    Override made = {text_copy(name), text_copy(value), .from_files = from_files ? text_copy(from_files) : NULL};
    overrides_clear(overrides, made.name);
    ARRAY_PUSH(*overrides, made);
}

Overrides overrides_copy(const Overrides *overrides) {
    Overrides copy = {0};
    ARRAY_EACH (override, *overrides) {
        overrides_set(&copy, override->name, override->value, override->from_files);
        ARRAY_LAST(copy).remembered = override->remembered;
    }
    return copy;
}

void overrides_free(Overrides *overrides) {
    ARRAY_EACH (override, *overrides) override_free(override);
    ARRAY_FREE(*overrides);
}

static bool apply(Game *game, Override *override, Error *error) {
    int index = tunable_find(game, override->name, error);
    if (index < 0) return false;
    Tunable *tunable = &game->code.tunables.items[index];
    if (override->remembered && !tunable->is_option) return false;
    char buffer[32];
    const char *from_files = tunable_text(tunable, tunable->from_files, buffer);
    if (override->from_files && !text_equal(override->from_files, from_files)) return false;
    if (!tunable_parse(tunable, override->value, &tunable->value, error)) return false;
    tunable->overridden = true;
    if (!override->from_files) override->from_files = text_copy(from_files);
    return true;
}

bool overrides_apply(Game *game, Overrides *overrides, Error *error) {
    for (size_t i = 0; i < overrides->count;) {
        Override *override = &overrides->items[i];
        if (apply(game, override, error)) i++;
        else if (override->from_files || override->remembered) overrides_clear(overrides, override->name);
        else return error_set(error, "--set %s=%s: %s", override->name, override->value, error->text);
    }
    return true;
}
