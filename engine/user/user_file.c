#include "user/user_file.h"

#include "mods/paths.h"

enum { MOST_COMPLAINTS = 3 };

typedef enum { USABLE, DAMAGED, UNTOUCHABLE } Verdict;

static void warn(const UserFile *file, char *message) {
    file->warn(file->context, message);
    free(message);
}

void user_file_complain(const UserFile *file, const UserLine *line, const char *problem) {
    warn(file, text_format("%s:%td: %s", file->path ? file->path : "settings", line - file->lines.items + 1, problem));
}

char *file_set_aside(const char *path, const char *label, Error *error) {
    char *aside = text_format("%s.%s", path, label);
    for (int number = 2; path_kind(aside) != PATH_MISSING; number++) {
        free(aside);
        aside = text_format("%s.%s-%d", path, label, number);
    }
    if (path_move(path, aside, error)) return aside;
    free(aside);
    return NULL;
}

static UserLine *find_line(const UserLines *lines, const char *key) {
    for (size_t i = lines->count; i--;)
        if (user_line_has_key(&lines->items[i], key)) return &lines->items[i];
    return NULL;
}

const UserLine *user_file_find(const UserFile *file, const char *key) { return find_line(&file->lines, key); }

static Verdict judge(const char *path, const UserLines *lines, Error *error) {
    const UserLine *version = find_line(lines, "version");
    if (!version) {
        size_t entries = 0, broken = 0;
        ARRAY_EACH (line, *lines) {
            entries += line->key != NULL;
            broken += line->broken;
        }
        return broken > entries ? DAMAGED : USABLE;
    }
    long number = version->values.count ? strtol(version->values.items[0], NULL, 10) : 0;
    if (number <= USER_FILE_VERSION) return number > 0 ? USABLE : DAMAGED;
    error_set(error, "%s: is from a newer Rubble (format %ld), so it is left as it is", path, number);
    return UNTOUCHABLE;
}

/* Leaves `lines` empty unless the file is usable. */
static Verdict read_lines(const UserFile *file, UserLines *lines, Error *error) {
    const char *path = file->path;
    if (path_kind(path) == PATH_MISSING) return USABLE;
    Bytes content = {0};
    Verdict verdict = !file_read(path, USER_FILE_LIMIT, &content, error)       ? UNTOUCHABLE
                      : !user_lines_parse(content.items, content.count, lines) ? DAMAGED
                                                                               : judge(path, lines, error);
    ARRAY_FREE(content);
    if (verdict != USABLE) user_lines_free(lines);
    if (verdict != DAMAGED || !file->is_named) return verdict;
    error_set(error, "%s: is damaged, or another kind of file, so it is left as it is", path);
    return UNTOUCHABLE;
}

/* Call it holding the lock. False if the file must not be written. */
static bool read_or_set_aside(const UserFile *file, UserLines *lines, Error *error) {
    Verdict verdict = read_lines(file, lines, error);
    if (verdict != DAMAGED) return verdict == USABLE;
    char *aside = file_set_aside(file->path, "damaged", error);
    if (!aside) return false;
    warn(file, text_format("%s: is damaged, so it was set aside as %s", file->path, path_last_name(aside)));
    free(aside);
    return true;
}

/* The lock is on a file of its own, since saving replaces the other. NULL on failure. */
static Lock *take_lock(const UserFile *file, Error *error) {
    if (!folder_create(file->folder, error)) return NULL;
    char *path = text_format("%s/.lock", file->folder);
    Lock *lock = lock_take(path, error);
    free(path);
    if (!lock) error_set(error, "%s: cannot write: %s", file->path, error->text);
    return lock;
}

static void remove_key(UserLines *lines, const char *key) {
    size_t kept = 0;
    ARRAY_EACH (line, *lines) {
        if (user_line_has_key(line, key)) user_line_free(line);
        else lines->items[kept++] = *line;
    }
    lines->count = kept;
}

static UserLine *line_to_replace(const UserLines *lines, const UserChange *change) {
    if (change->kind == CHANGE_SET) return find_line(lines, change->line.key);
    for (size_t i = lines->count; change->old_text && i--;)
        if (text_equal(lines->items[i].text, change->old_text)) return &lines->items[i];
    return NULL;
}

static void apply(UserLines *lines, const UserChange *change) {
    const UserLine *wanted = &change->line;
    if (change->kind == CHANGE_REMOVE) {
        remove_key(lines, wanted->key);
        return;
    }
    UserLine made = user_line_make(wanted->key, (const char *const *)wanted->values.items, wanted->values.count);
    UserLine *old = line_to_replace(lines, change);
    if (old) user_line_free(old);
    if (old) *old = made;
    else ARRAY_PUSH(*lines, made);
}

static void adopt(UserFile *file, UserLines lines) {
    ARRAY_EACH (change, file->changes) apply(&lines, change);
    user_lines_free(&file->lines);
    file->lines = lines;
}

static void forget_changes(UserFile *file) {
    ARRAY_EACH (change, file->changes) {
        user_line_free(&change->line);
        free(change->old_text);
    }
    ARRAY_FREE(file->changes);
}

void user_file_refresh(UserFile *file) {
    UserLines lines = {0};
    Error error;
    if (file->path && read_lines(file, &lines, &error) == USABLE) adopt(file, lines);
}

static void complain_of_broken_lines(const UserFile *file) {
    int complaints = 0;
    ARRAY_EACH (line, file->lines)
        if (line->broken && complaints++ < MOST_COMPLAINTS)
            user_file_complain(file, line, "expected 'name = value'; this line is kept but not used");
}

bool user_file_open(UserFile *file, const char *folder, const char *name) {
    if (!folder) return true;
    file->folder = text_copy(folder);
    file->path = text_format("%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
    Error error;
    Verdict verdict = read_lines(file, &file->lines, &error);
    bool usable = verdict == USABLE;
    if (verdict == DAMAGED) {
        Lock *lock = take_lock(file, &error);
        usable = lock && read_or_set_aside(file, &file->lines, &error);
        lock_release(lock);
    }
    if (usable) complain_of_broken_lines(file);
    else file->warn(file->context, error.text);
    return usable;
}

void user_file_close(UserFile *file) {
    forget_changes(file);
    user_lines_free(&file->lines);
    free(file->folder);
    free(file->path);
}

void user_file_change(UserFile *file, ChangeKind kind, const char *key, const char *const *values, size_t count) {
    ARRAY_PUSH(file->changes, (UserChange){kind, user_line_make(key, values, count), NULL});
    apply(&file->lines, &ARRAY_LAST(file->changes));
}

void user_file_amend(UserFile *file, const char *key, const char *const *old, const char *const *values, size_t count) {
    UserLine before = user_line_make(key, old, count);
    ARRAY_PUSH(file->changes, (UserChange){CHANGE_AMEND, user_line_make(key, values, count), text_copy(before.text)});
    user_line_free(&before);
    apply(&file->lines, &ARRAY_LAST(file->changes));
}

static bool write_lines(const UserFile *file, bool is_new, Error *error) {
    Bytes text = {0};
    if (is_new) bytes_printf(&text, "%s\n", file->heading);
    if (!user_file_find(file, "version")) bytes_printf(&text, "version = %d\n", USER_FILE_VERSION);
    ARRAY_EACH (line, file->lines) bytes_printf(&text, "%s\n", line->text);
    bool ok = text.count <= USER_FILE_LIMIT ? file_replace(file->path, text.items, text.count, error)
                                            : error_set(error, "%s: cannot write: it is full", file->path);
    ARRAY_FREE(text);
    return ok;
}

static bool merge_and_write(UserFile *file, Revise *revise, void *context, Error *error) {
    UserLines lines = {0};
    if (!read_or_set_aside(file, &lines, error)) return false;
    bool is_new = lines.count == 0;
    file_sweep(file->path);
    adopt(file, lines);
    if (revise && !revise(file, context, error)) return false;
    return (!file->changes.count && !is_new) || write_lines(file, is_new, error);
}

static bool save_under_lock(UserFile *file, Revise *revise, void *context, Error *error) {
    Lock *lock = take_lock(file, error);
    bool ok = lock && merge_and_write(file, revise, context, error);
    lock_release(lock);
    if (ok || revise) forget_changes(file);
    return ok;
}

bool user_file_revise(UserFile *file, Revise *revise, void *context, Error *error) {
    return file->path ? save_under_lock(file, revise, context, error) : revise(file, context, error);
}

bool user_file_save_quietly(UserFile *file, Error *error) {
    return !file->path || !file->changes.count || save_under_lock(file, NULL, NULL, error);
}

bool user_file_save(UserFile *file) {
    Error error;
    if (user_file_save_quietly(file, &error)) return true;
    warn(file, text_format("%s; the latest changes are not saved", error.text));
    return false;
}
