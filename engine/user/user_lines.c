#include "user/user_lines.h"

#include <ctype.h>

#include "os/encoding.h"

static const char *skip_spaces(const char *next) {
    for (;;) {
        if (*next == ' ' || *next == '\t') next++;
        else if (text_starts_with(next, "\xc2\xa0")) next += 2;
        else return next;
    }
}

static bool read_quoted(const char **next, Bytes *word) {
    const char *at = *next + 1;
    for (; *at != '"'; at++) {
        if (!*at) return false;
        bool escape = at[0] == '\\' && at[1] && strchr("\\\"nr", at[1]);
        at += escape;
        bytes_put_u8(word, escape && *at == 'n' ? '\n' : escape && *at == 'r' ? '\r' : *at);
    }
    *next = skip_spaces(at + 1);
    return true;
}

static void read_bare(const char **next, char separator, Bytes *word) {
    const char *start = *next, *at = start, *end = start;
    while (*at && *at != separator && *at != '#') {
        end = ++at;
        at = skip_spaces(at);
    }
    bytes_put(word, start, end - start);
    *next = at;
}

/* NULL if a quote is never closed. */
static char *read_word(const char **next, char separator) {
    Bytes word = {0};
    *next = skip_spaces(*next);
    bool quoted = **next == '"';
    if (!quoted) read_bare(next, separator, &word);
    if (!quoted || read_quoted(next, &word)) return (char *)bytes_text(&word);
    ARRAY_FREE(word);
    return NULL;
}

static bool at_end(const char *next) { return !*next || *next == '#'; }

static bool read_entry(const char *next, UserLine *line) {
    bool quoted = *next == '"';
    line->key = read_word(&next, '=');
    if (!line->key || !line->key[0] || *next != '=') return false;
    for (char *letter = line->key; !quoted && *letter; letter++) *letter = (char)tolower((uint8_t)*letter);
    do {
        next = skip_spaces(next + 1);
        if (at_end(next)) return true;
        char *value = read_word(&next, ',');
        if (!value) return false;
        ARRAY_PUSH(line->values, value);
    } while (*next == ',');
    return at_end(next);
}

static UserLine parse_line(const char *text, size_t size) {
    UserLine line = {.text = mem_copy(text, size)};
    const char *start = skip_spaces(line.text);
    if (at_end(start) || *start == ';' || read_entry(start, &line)) return line;
    user_line_free(&line);
    return (UserLine){.text = mem_copy(text, size), .broken = true};
}

static void split_lines(const char *text, UserLines *out) {
    while (*text) {
        if (text_starts_with(text, "\xef\xbb\xbf")) text += 3;
        size_t size = strcspn(text, "\r\n");
        ARRAY_PUSH(*out, parse_line(text, size));
        text += size;
        text += text[0] == '\r' && text[1] == '\n' ? 2 : text[0] != 0;
    }
}

bool user_lines_parse(const uint8_t *data, size_t size, UserLines *out) {
    Bytes text = {0};
    bool is_text = text_decode(data, size, &text) && strlen(bytes_text(&text)) == text.count;
    if (is_text) split_lines(bytes_text(&text), out);
    ARRAY_FREE(text);
    return is_text;
}

/* A key may hold an id or an action's name, and those may have capitals. */
bool user_line_has_key(const UserLine *line, const char *key) {
    if (!line->key || !text_alike(line->key, key)) return false;
    return text_equal(line->key, key) || text_starts_with(skip_spaces(line->text), key);
}

void user_line_free(UserLine *line) {
    free(line->text);
    free(line->key);
    text_list_free(&line->values);
}

void user_lines_free(UserLines *lines) {
    ARRAY_EACH (line, *lines) user_line_free(line);
    ARRAY_FREE(*lines);
}

static bool needs_quotes(const char *word, bool is_key) {
    size_t size = strlen(word);
    if (!size || skip_spaces(word) != word || strchr(" \t\xa0", word[size - 1])) return true;
    return strpbrk(word, "\"#,;=\r\n\xef") || (is_key && strpbrk(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
}

static void put_word(Bytes *out, const char *word, bool is_key) {
    if (!needs_quotes(word, is_key)) {
        bytes_put(out, word, strlen(word));
        return;
    }
    bytes_put_u8(out, '"');
    for (; *word; word++) {
        if (strchr("\\\"\n\r", *word)) bytes_put_u8(out, '\\');
        bytes_put_u8(out, *word == '\n' ? 'n' : *word == '\r' ? 'r' : *word);
    }
    bytes_put_u8(out, '"');
}

UserLine user_line_make(const char *key, const char *const *values, size_t count) {
    UserLine line = {.key = text_copy(key)};
    Bytes text = {0};
    put_word(&text, key, true);
    bytes_printf(&text, " =");
    for (size_t i = 0; i < count; i++) {
        bytes_printf(&text, "%s", i ? ", " : " ");
        put_word(&text, values[i], false);
        ARRAY_PUSH(line.values, text_copy(values[i]));
    }
    bytes_text(&text);
    line.text = (char *)text.items;
    return line;
}
