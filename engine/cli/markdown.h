/* Markdown from text that others wrote. Apart from `code` in prose, that text never becomes markup. */
#pragma once

#include "base/bytes.h"
#include "base/text.h"

void markdown_put_prose(Bytes *out, const char *text);
void markdown_put_code(Bytes *out, const char *text);

enum { MARKDOWN_MAX_COLUMNS = 6 };

typedef struct {
    Bytes cells[MARKDOWN_MAX_COLUMNS];
} MarkdownRow;

typedef struct {
    const char *columns[MARKDOWN_MAX_COLUMNS];
    bool sorted;
    ARRAY(MarkdownRow) rows;
} MarkdownTable;

Bytes *markdown_add_row(MarkdownTable *table); /* Its cells, until the next row is added. */
/* Writes it without the columns that are empty, and frees its rows. With no rows it writes nothing. */
void markdown_put_table(Bytes *out, MarkdownTable *table);
