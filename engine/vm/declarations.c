#include "vm/declarations.h"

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
        if (*start == '\n') scanner->line_start = scanner->next, scanner->line++;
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
            if (kind > best && kind != MENTION_LOCAL) best = kind, file = source->file, line = scanner.line;
    }
    return file ? lua_pushfstring(L, "%s:%d", file, line) : lua_pushfstring(L, "%s/init.lua:1", mod);
}
