#include "vm/source_search.h"

typedef enum { MENTION_NONE, MENTION_OTHER, MENTION_FIELD, MENTION_ASSIGNMENT, MENTION_LOCAL } MentionKind;

typedef struct {
    const char *next, *line_start;
    int line;
} Scanner;

static Scanner scanner_of(const Source *source) {
    const char *text = (const char *)source->text.items;
    return (Scanner){text, text, 1};
}

static const char *skip_names(const char *next) {
    while (is_name_character(*next) || *next == ',' || *next == ' ' || *next == '\t') next++;
    return next;
}

static MentionKind classify(const Scanner *scanner, const char *name, bool after_local) {
    if (name > scanner->line_start && (name[-1] == '.' || name[-1] == ':')) return MENTION_OTHER;
    if (after_local) return MENTION_LOCAL;
    const char *after = scanner->next + strspn(scanner->next, " \t");
    if (*after == ',') after = skip_names(after);
    if (after[0] != '=' || after[1] == '=') return MENTION_OTHER;
    while (name > scanner->line_start && (name[-1] == ' ' || name[-1] == '\t')) name--;
    bool in_constructor = name > scanner->line_start && (name[-1] == '{' || name[-1] == ',');
    return in_constructor ? MENTION_FIELD : MENTION_ASSIGNMENT;
}

/* Steps past the next mention of the name outside line comments. */
static MentionKind next_mention(Scanner *scanner, const char *name) {
    for (bool after_local = false; *scanner->next;) {
        const char *start = scanner->next++;
        if (*start == '\n') {
            scanner->line_start = scanner->next;
            scanner->line++;
        }
        if (text_starts_with(start, "--")) scanner->next += strcspn(scanner->next, "\n");
        if (!is_name_character(*start)) {
            after_local = after_local && strchr(" \t,<>", *start);
            continue;
        }
        while (is_name_character(*scanner->next)) scanner->next++;
        size_t size = (size_t)(scanner->next - start);
        if (size == strlen(name) && text_starts_with(start, name)) return classify(scanner, start, after_local);
        after_local = after_local || (size == strlen("local") && text_starts_with(start, "local"));
    }
    return MENTION_NONE;
}

/* Of several locals with one name, those of other functions are indented further. */
int declaration_of_local(const Vm *vm, const char *file, const char *name, int used_at) {
    const Source *source = source_find(vm, file);
    int line = MAX_OF(used_at, 1);
    if (!source) return line;
    size_t least_indent = SIZE_MAX;
    Scanner scanner = scanner_of(source);
    for (MentionKind kind; (kind = next_mention(&scanner, name)) && scanner.line <= used_at;) {
        size_t indent = strspn(scanner.line_start, " \t");
        if (kind != MENTION_LOCAL || indent > least_indent) continue;
        least_indent = indent;
        line = scanner.line;
    }
    return line;
}

const char *push_declaration_of_global(lua_State *L, const char *mod, const char *name) {
    const char *file = NULL;
    int line = 1;
    MentionKind best = MENTION_NONE;
    ARRAY_EACH (source, vm_of(L)->sources) {
        if (!text_starts_with(source->file, mod) || source->file[strlen(mod)] != '/') continue;
        Scanner scanner = scanner_of(source);
        for (MentionKind kind; (kind = next_mention(&scanner, name));)
            if (kind > best && kind != MENTION_LOCAL) {
                best = kind;
                file = source->file;
                line = scanner.line;
            }
    }
    return file ? lua_pushfstring(L, "%s:%d", file, line) : lua_pushfstring(L, "%s/init.lua:1", mod);
}

static const char *skip_spaces(const char *next) { return next + strspn(next, " \t"); }

static bool word_follows(const char *next, const char *word) {
    next = skip_spaces(next);
    return text_starts_with(next, word) && !is_name_character(next[strlen(word)]);
}

static bool word_precedes(const char *line, const char *end, const char *word) {
    while (end > line && (end[-1] == ' ' || end[-1] == '\t')) end--;
    const char *start = end;
    while (start > line && is_name_character(start[-1])) start--;
    return word_follows(start, word) && start < end;
}

/* Knows "f(x) == nil", "f(x) ~= nil", "not f(x)", "if f(x) then" and "while f(x) do". */
static bool is_test(const char *line, const char *name, const char *after) {
    after = skip_spaces(after);
    if (*after != '(') return false;
    after += 1 + strcspn(after + 1, "()\"'-\n");
    if (*after != ')') return false;
    after = skip_spaces(after + 1);
    if (text_starts_with(after, "==") || text_starts_with(after, "~=")) return word_follows(after + 2, "nil");
    if (word_precedes(line, name, "not")) return !*after || !strchr(".:[({^\"'", *after);
    if (word_precedes(line, name, "while")) return word_follows(after, "do");
    return (word_precedes(line, name, "if") || word_precedes(line, name, "elseif")) && word_follows(after, "then");
}

bool call_is_only_tested(lua_State *L, const char *name) {
    lua_Debug call, caller;
    if (!lua_getstack(L, 0, &call) || !lua_getinfo(L, "n", &call) || !call.name || !text_equal(call.name, name))
        return false;
    if (!lua_getstack(L, 1, &caller) || !lua_getinfo(L, "Sl", &caller)) return false;
    const Source *source = source_find(vm_of(L), caller.source + 1);
    if (!source) return false;
    size_t size, name_size = strlen(name), tests = 0;
    const char *line = source_line(source, caller.currentline, &size);
    for (const char *at = line; at + name_size <= line + size; at++) {
        if ((at > line && is_name_character(at[-1])) || *at != *name || !word_follows(at, name)) continue;
        if (!is_test(line, at, at + name_size)) return false;
        tests++;
    }
    return tests > 0;
}
