/* Changes to source text before it is compiled. Each keeps every line where it is. */
#include "vm/internal.h"

#define HARMLESS_START "#\"\" and "

enum { DEEPEST_BRACKET = 256 }; /* Lua refuses fewer. */
#define MENDED SIZE_MAX

/* Each of these gives the end of what starts at `next`. The text ends with a zero byte. */

static const char *skip_long_bracket(const char *next, const char *end) { /* NULL if it is none. */
    size_t level = *next == '[' ? strspn(next + 1, "=") : 0;
    if (*next != '[' || next[level + 1] != '[') return NULL;
    for (next += level + 2; (next = memchr(next, ']', (size_t)(end - next))); next++)
        if (strspn(next + 1, "=") == level && next[level + 1] == ']') return next + level + 2;
    return end;
}

static const char *skip_quoted(const char *next, const char *end) {
    char quote = *next++;
    while (next < end && *next != quote) next += *next == '\\' && next + 1 < end ? 2 : 1;
    return next + (next < end);
}

static const char *skip_token(const char *next, const char *end) {
    if (*next == '"' || *next == '\'') return skip_quoted(next, end);
    bool is_comment = next[0] == '-' && next[1] == '-';
    const char *after = skip_long_bracket(is_comment ? next + 2 : next, end);
    if (after) return after;
    if (is_comment) return (after = memchr(next, '\n', (size_t)(end - next))) ? after : end;
    if (next[1] == '=' && *next && strchr("<>=~", *next)) return next + 2;
    return next + ((*next == '<' || *next == '>') && next[1] == *next ? 2 : 1);
}

static bool is_comparison(const char *token, size_t size) {
    return size == 1 ? *token == '<' || *token == '>' : size == 2 && token[1] == '=' && strchr("<>=~", *token);
}

static void insert_start(Bytes *out, size_t offset) {
    size_t size = strlen(HARMLESS_START), moved = out->count - offset;
    bytes_put(out, HARMLESS_START, size);
    memmove(out->items + offset + size, out->items + offset, moved);
    memcpy(out->items + offset, HARMLESS_START, size);
}

/* Before 5.4.8, Lua miscompiles `t[a < b]` when `t` is an upvalue: it indexes whatever was left in a register. It gets
 * `t[#"" and a < b]` right, which means the same for any key, so we compile that instead. */
void mend_compared_keys(Bytes *text) {
    const char *start = bytes_text(text), *end = start + text->count, *copied = start;
    Bytes out = {0};
    size_t keys[DEEPEST_BRACKET], depth = 0; /* Where each open key starts in `out`. */
    for (const char *next = start, *token; (next += strcspn(next, depth ? "[]\"'-<>=~" : "[\"'-")) < end;) {
        token = next;
        next = skip_token(token, end);
        size_t size = (size_t)(next - token);
        if (size == 1 && *token == '[' && depth < DEEPEST_BRACKET) {
            keys[depth++] = out.count + (size_t)(next - copied);
        } else if (depth && *token == ']') {
            depth--;
        } else if (depth && keys[depth - 1] != MENDED && is_comparison(token, size)) {
            bytes_put(&out, copied, (size_t)(next - copied));
            copied = next;
            insert_start(&out, keys[depth - 1]);
            keys[depth - 1] = MENDED;
        }
    }
    if (copied == start) return;
    bytes_put(&out, copied, (size_t)(end - copied));
    bytes_text(&out);
    ARRAY_FREE(*text);
    *text = out;
}

/* `#x` becomes `#""^x`. That needs no parsing, since `^` binds tighter than `#`, and it hands x to the __pow of
 * strings. */
void expose_lengths(const Bytes *text, Bytes *out) {
    const char *next = (const char *)text->items, *end = next + text->count;
    for (const char *token; (token = next) < end;) {
        next = skip_token(token, end);
        bytes_put(out, token, (size_t)(next - token));
        if (*token == '#') bytes_put(out, "\"\"^", 3);
    }
}
