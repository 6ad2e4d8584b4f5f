#include "vm/library/matcher.h"

enum { DEEPEST_BACKTRACK = 200 };

static bool between(uint8_t c, char low, char high) { return c >= low && c <= high; }

/* The classes are ASCII's, whatever the locale. */
static bool in_class(uint8_t c, uint8_t class) {
    bool letter = between(c | 0x20, 'a', 'z'), digit = between(c, '0', '9'), member;
    switch (class | 0x20) {
    case 'a': member = letter; break;
    case 'c': member = c < ' ' || c == 0x7f; break;
    case 'd': member = digit; break;
    case 'g': member = between(c, '!', '~'); break;
    case 'l': member = between(c, 'a', 'z'); break;
    case 'p': member = between(c, '!', '~') && !letter && !digit; break;
    case 's': member = c == ' ' || between(c, '\t', '\r'); break;
    case 'u': member = between(c, 'A', 'Z'); break;
    case 'w': member = letter || digit; break;
    case 'x': member = digit || between(c | 0x20, 'a', 'f'); break;
    case 'z': member = !c; break;
    default: return c == class;
    }
    return member == (class >= 'a');
}

/* What stands for one character: a literal, ".", a "%" class or a "[" set. */
typedef struct {
    const char *start, *end;
} Item;

static Item read_item(const Matcher *matcher, const char *start) {
    const char *next = start + 1, *end = matcher->pattern_end;
    if (*start == '%' && next++ == end) vm_raise(matcher->L, "malformed pattern (ends with '%%')");
    if (*start != '[') return (Item){start, next};
    next += *next == '^';
    for (const char *first = next; next < end; next += *next == '%' && next + 1 < end ? 2 : 1)
        if (*next == ']' && next > first) return (Item){start, next + 1};
    vm_raise(matcher->L, "malformed pattern (missing ']')");
}

static bool in_set(uint8_t c, Item set) {
    const uint8_t *next = (const uint8_t *)set.start + 1, *close = (const uint8_t *)set.end - 1;
    bool negated = *next == '^', found = false;
    for (next += negated; next < close && !found;) {
        int width = *next == '%' ? 2 : next + 2 < close && next[1] == '-' ? 3 : 1;
        found = width == 2 ? in_class(c, next[1]) : c >= next[0] && c <= next[width - 1];
        next += width;
    }
    return found != negated;
}

static bool item_accepts(const Matcher *matcher, Item item, const char *at) {
    if (at >= matcher->subject_end) return false;
    switch (*item.start) {
    case '.': return true;
    case '%': return in_class((uint8_t)*at, (uint8_t)item.start[1]);
    case '[': {
        limits_check(matcher->L);
        return in_set((uint8_t)*at, item);
    }
    default: return *at == *item.start;
    }
}

static const char *match_from(Matcher *matcher, const char *at, const char *pattern);

/* Matches the rest of the pattern as one of several choices. */
static const char *attempt(Matcher *matcher, const char *at, const char *pattern) {
    if (++matcher->depth > DEEPEST_BACKTRACK) vm_raise(matcher->L, "pattern too complex");
    const char *end = match_from(matcher, at, pattern);
    matcher->depth--;
    return end;
}

static const char *repeat_most(Matcher *matcher, const char *least, Item item) {
    const char *at = least;
    while (item_accepts(matcher, item, at)) at++;
    for (;; at--) {
        const char *end = attempt(matcher, at, item.end + 1);
        if (end || at == least) return end;
    }
}

static const char *repeat_least(Matcher *matcher, const char *at, Item item) {
    for (;; at++) {
        const char *end = attempt(matcher, at, item.end + 1);
        if (end || !item_accepts(matcher, item, at)) return end;
    }
}

static const char *open_capture(Matcher *matcher, const char *at, const char *pattern) {
    if (matcher->capture_count == PATTERN_MOST_CAPTURES) vm_raise(matcher->L, "too many captures");
    bool is_position = *pattern == ')';
    matcher->captures[matcher->capture_count++] = (Capture){is_position ? CAPTURE_POSITION : CAPTURE_OPEN, at, at};
    const char *end = attempt(matcher, at, pattern + is_position);
    if (!end) matcher->capture_count--;
    return end;
}

static const char *close_capture(Matcher *matcher, const char *at, const char *pattern) {
    int index = matcher->capture_count - 1;
    while (index >= 0 && matcher->captures[index].kind != CAPTURE_OPEN) index--;
    if (index < 0) vm_raise(matcher->L, "invalid pattern capture");
    Capture *capture = &matcher->captures[index];
    capture->kind = CAPTURE_TEXT;
    capture->end = at;
    const char *end = attempt(matcher, at, pattern);
    if (!end) capture->kind = CAPTURE_OPEN;
    return end;
}

/* These three leave no choice. Each steps `pattern` past itself, and gives the new place in the subject or NULL. */

static const char *match_balanced(const Matcher *matcher, const char *at, const char **pattern) {
    if (matcher->pattern_end - *pattern < 4) vm_raise(matcher->L, "malformed pattern (missing arguments to '%%b')");
    char open = (*pattern)[2], close = (*pattern)[3];
    *pattern += 4;
    if (at == matcher->subject_end || *at != open) return NULL;
    for (size_t depth = 1; ++at < matcher->subject_end;) {
        if (*at != close) depth += *at == open;
        else if (--depth == 0) return at + 1;
    }
    return NULL;
}

static const char *match_frontier(const Matcher *matcher, const char *at, const char **pattern) {
    if ((*pattern)[2] != '[') vm_raise(matcher->L, "missing '[' after '%%f' in pattern");
    Item set = read_item(matcher, *pattern + 2);
    *pattern = set.end;
    return !in_set(at > matcher->subject ? (uint8_t)at[-1] : 0, set) && in_set((uint8_t)*at, set) ? at : NULL;
}

static const char *match_captured(const Matcher *matcher, const char *at, const char **pattern) {
    int index = (*pattern)[1] - '1';
    *pattern += 2;
    if (index < 0 || index >= matcher->capture_count || matcher->captures[index].kind == CAPTURE_OPEN)
        vm_raise(matcher->L, "invalid capture index %%%d", index + 1);
    const Capture *capture = &matcher->captures[index];
    ptrdiff_t size = capture->end - capture->start;
    if (capture->kind == CAPTURE_POSITION || size > matcher->subject_end - at) return NULL;
    return memcmp(at, capture->start, (size_t)size) == 0 ? at + size : NULL;
}

static const char *match_from(Matcher *matcher, const char *at, const char *pattern) {
    while (at && pattern < matcher->pattern_end) {
        limits_check(matcher->L);
        if (*pattern == '(') return open_capture(matcher, at, pattern + 1);
        if (*pattern == ')') return close_capture(matcher, at, pattern + 1);
        if (*pattern == '$' && pattern + 1 == matcher->pattern_end) return at == matcher->subject_end ? at : NULL;
        uint8_t escaped = *pattern == '%' ? (uint8_t)pattern[1] : 0;
        if (escaped == 'b') at = match_balanced(matcher, at, &pattern);
        else if (escaped == 'f') at = match_frontier(matcher, at, &pattern);
        else if (between(escaped, '0', '9')) at = match_captured(matcher, at, &pattern);
        else {
            Item item = read_item(matcher, pattern);
            char suffix = *item.end;
            bool optional = suffix == '*' || suffix == '-' || suffix == '?';
            pattern = item.end + optional;
            if (!item_accepts(matcher, item, at)) at = optional ? at : NULL;
            else if (suffix == '*' || suffix == '+') return repeat_most(matcher, at + (suffix == '+'), item);
            else if (suffix == '-') return repeat_least(matcher, at, item);
            else if (suffix != '?') at++;
            else {
                const char *end = attempt(matcher, at + 1, pattern);
                if (end) return end;
            }
        }
    }
    return at;
}

const char *pattern_match(Matcher *matcher, const char *at) {
    matcher->depth = matcher->capture_count = 0;
    return attempt(matcher, at, matcher->pattern);
}
