/* Strings: copies, UTF-8, safe display and "did you mean". */
#pragma once

#include <stdint.h>

#include "base/memory.h"

typedef ARRAY(char *) TextList; /* Owns its strings. */

/* Release with free. */
char *text_copy(const char *text);
char *text_format(const char *format, ...) PRINTF_LIKE(1);
char *text_printable(const char *text); /* Control characters and broken UTF-8 become escapes such as \x1b. */

/* Cut to fit. For the names in errors, which calls in play make too often for printf. Returns `buffer`. */
char *text_join(char *buffer, size_t size, const char *const *parts); /* NULL ends the parts. */
#define TEXT_JOIN(buffer, size, ...) text_join(buffer, size, (const char *const[]){__VA_ARGS__, NULL})

bool text_equal(const char *a, const char *b);
int text_order_any_case(const char *a, const char *b); /* As strcmp, with ASCII letters in lower case. */
static inline bool text_alike(const char *a, const char *b) { return text_order_any_case(a, b) == 0; }
bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *end);
bool text_list_has(const TextList *list, const char *text);
TextList text_list_copy(const TextList *list); /* Accepts NULL. */
void text_list_free(TextList *list);

enum { UTF8_REPLACEMENT = 0xfffd };
/* Decodes one character and steps past it. A broken sequence gives UTF8_REPLACEMENT and steps one byte. */
uint32_t utf8_next(const char **next, const char *end);
bool text_is_control(uint32_t code); /* Also those that reorder text. */

/* Start from (Suggestion){.wrong = name}, offer each right name, then append `suggestion_text` to the message. */
typedef struct {
    const char *wrong;
    char best[128]; /* Empty while nothing offered is near enough. */
    int distance;
    char text[160];
} Suggestion;
void suggestion_offer(Suggestion *suggestion, const char *candidate);
const char *suggestion_text(Suggestion *suggestion); /* "; did you mean 'x'?" or "". */
