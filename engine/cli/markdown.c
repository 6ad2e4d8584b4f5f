#include "cli/markdown.h"

#include <ctype.h>

static char *on_one_line(const char *text) {
    char *copy = text_copy(text);
    for (char *at = copy; (at = strpbrk(at, "\t\r\n"));) *at = ' ';
    char *line = text_printable(copy);
    free(copy);
    return line;
}

/* Between letters an underscore means nothing, and names are easier to read without a backslash. */
static void put_literal(Bytes *out, const char *line, const char *at) {
    bool within_word = *at == '_' && at > line && isalnum((uint8_t)at[-1]) && isalnum((uint8_t)at[1]);
    if (strchr("\\`*_[]<>|#&~", *at) && !within_word) bytes_put_u8(out, '\\');
    bytes_put_u8(out, *at);
}

static void put_span(Bytes *out, const char *start, const char *end) {
    bytes_put_u8(out, '`');
    for (; start < end; start++) bytes_printf(out, *start == '|' ? "\\%c" : "%c", *start);
    bytes_put_u8(out, '`');
}

void markdown_put_prose(Bytes *out, const char *text) {
    char *line = on_one_line(text);
    for (const char *at = line; *at; at++) {
        const char *end = *at == '`' && (at == line || at[-1] != '`') ? strchr(at + 1, '`') : NULL;
        if (end && end > at + 1 && end[1] != '`') {
            put_span(out, at + 1, end);
            at = end;
        } else {
            put_literal(out, line, at);
        }
    }
    free(line);
}

void markdown_put_code(Bytes *out, const char *text) {
    char *line = on_one_line(text);
    if (*line && !strchr(line, '`')) put_span(out, line, line + strlen(line));
    else
        for (const char *at = line; *at; at++) put_literal(out, line, at);
    free(line);
}

Bytes *markdown_add_row(MarkdownTable *table) {
    ARRAY_PUSH(table->rows, (MarkdownRow){0});
    return ARRAY_LAST(table->rows).cells;
}

static int compare_rows(const void *first, const void *second) {
    const MarkdownRow *a = first, *b = second;
    int order = 0;
    for (int i = 0; !order && i < MARKDOWN_MAX_COLUMNS; i++)
        order = strcmp((const char *)a->cells[i].items, (const char *)b->cells[i].items);
    return order;
}

static void put_line(Bytes *out, const bool *used, const char *const *cells) {
    for (int i = 0; i < MARKDOWN_MAX_COLUMNS; i++)
        if (used[i]) bytes_printf(out, cells ? "| %s " : "|%s", cells ? cells[i] : "---");
    bytes_printf(out, "|\n");
}

void markdown_put_table(Bytes *out, MarkdownTable *table) {
    if (!table->rows.count) return;
    bool used[MARKDOWN_MAX_COLUMNS] = {0};
    ARRAY_EACH (row, table->rows)
        for (int i = 0; i < MARKDOWN_MAX_COLUMNS; i++) used[i] |= *bytes_text(&row->cells[i]) != 0;
    if (table->sorted) qsort(table->rows.items, table->rows.count, sizeof *table->rows.items, compare_rows);
    bytes_put_u8(out, '\n');
    put_line(out, used, table->columns);
    put_line(out, used, NULL);
    ARRAY_EACH (row, table->rows) {
        const char *cells[MARKDOWN_MAX_COLUMNS];
        for (int i = 0; i < MARKDOWN_MAX_COLUMNS; i++) cells[i] = bytes_text(&row->cells[i]);
        put_line(out, used, cells);
        for (int i = 0; i < MARKDOWN_MAX_COLUMNS; i++) ARRAY_FREE(row->cells[i]);
    }
    ARRAY_FREE(table->rows);
}
