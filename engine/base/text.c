#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/bytes.h"

char *text_copy(const char *text) { return mem_copy(text, strlen(text)); }

char *text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = mem_resize(NULL, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *text_printable(const char *text) {
    Bytes shown = {0};
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        uint32_t code = utf8_next(&text, end);
        bool broken = code == UTF8_REPLACEMENT && text - start == 1;
        if (!broken && !text_is_control(code)) bytes_put(&shown, start, text - start);
        else if (text - start == 1) bytes_printf(&shown, "\\x%02x", (uint8_t)*start);
        else bytes_printf(&shown, "\\u{%x}", code);
    }
    bytes_text(&shown);
    return (char *)shown.items;
}

char *text_join(char *buffer, size_t size, const char *const *parts) {
    size_t used = 0;
    for (; *parts; parts++) {
        size_t length = strlen(*parts);
        length = MIN_OF(length, size - 1 - used);
        memcpy(buffer + used, *parts, length);
        used += length;
    }
    buffer[used] = 0;
    return buffer;
}

static bool same_letter(char a, char b) { return tolower((uint8_t)a) == tolower((uint8_t)b); }

bool text_equal(const char *a, const char *b) { return strcmp(a, b) == 0; }

int text_order_any_case(const char *a, const char *b) {
    size_t i = 0;
    while (a[i] && same_letter(a[i], b[i])) i++;
    return tolower((uint8_t)a[i]) - tolower((uint8_t)b[i]);
}

bool text_starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

bool text_ends_with(const char *text, const char *end) {
    size_t size = strlen(text), end_size = strlen(end);
    return size >= end_size && text_equal(text + size - end_size, end);
}

bool text_list_has(const TextList *list, const char *text) {
    ARRAY_EACH (item, *list)
        if (text_equal(*item, text)) return true;
    return false;
}

TextList text_list_copy(const TextList *list) {
    TextList copy = {0};
    for (size_t i = 0; list && i < list->count; i++) ARRAY_PUSH(copy, text_copy(list->items[i]));
    return copy;
}

void text_list_free(TextList *list) {
    ARRAY_EACH (item, *list) free(*item);
    ARRAY_FREE(*list);
}

uint32_t utf8_next(const char **next, const char *end) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)(*next)++;
    if (bytes[0] < 0x80) return bytes[0];
    int more = bytes[0] >= 0xf8 ? 0 : bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : bytes[0] >= 0xc0;
    if (!more || end - *next < more) return UTF8_REPLACEMENT;
    uint32_t code = bytes[0] & (0x3f >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return UTF8_REPLACEMENT;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    if (code < SMALLEST[more] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return UTF8_REPLACEMENT;
    *next += more;
    return code;
}

bool text_is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

enum { LONGEST_NAME = 127 };

/* Insertions, deletions, changes and swaps of neighbours, ignoring case. */
static int edit_distance(const char *a, int a_size, const char *b, int b_size) {
    int rows[3][LONGEST_NAME + 1];
    for (int j = 0; j <= b_size; j++) rows[0][j] = j;
    for (int i = 1; i <= a_size; i++) {
        int *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_size; j++) {
            int best = MIN_OF(row[j - 1], above[j]) + 1, changed = above[j - 1] + !same_letter(a[i - 1], b[j - 1]);
            best = MIN_OF(best, changed);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]))
                best = MIN_OF(best, two_above[j - 2] + 1);
            row[j] = best;
        }
    }
    return rows[a_size % 3][b_size];
}

static const char *after_mod(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
    const char *wrong = suggestion->wrong, *own = after_mod(wrong), *other = after_mod(candidate);
    if (strlen(wrong) > LONGEST_NAME || strlen(candidate) > LONGEST_NAME) return;
    int own_size = (int)strlen(own), other_size = (int)strlen(other);
    int edits = edit_distance(own, own_size, other, other_size);
    if (edits > (own_size <= 4 ? 1 : own_size <= 9 ? 2 : 3)) return;
    /* Among equals, prefer the same mod, then the same letters in another order, then the same length. */
    int letters = 0;
    for (const char *c = own; *c; c++) letters += !strchr(other, *c);
    bool same_mod = own - wrong == other - candidate && strncmp(wrong, candidate, own - wrong) == 0;
    int distance = 8 * edits + 4 * !same_mod + 2 * (letters > 0) + (own_size != other_size);
    if (suggestion->best[0] && distance >= suggestion->distance) return;
    suggestion->distance = distance;
    memcpy(suggestion->best, candidate, strlen(candidate) + 1);
}

const char *suggestion_text(Suggestion *suggestion) {
    if (!suggestion->best[0]) return "";
    snprintf(suggestion->text, sizeof suggestion->text, "; did you mean '%s'?", suggestion->best);
    return suggestion->text;
}
