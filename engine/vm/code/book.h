/* The notes, as this folder's files see them. */
#pragma once

#include "vm/keys.h"

/* Each note has these Lua values:
 *                   SUBJECT        BEFORE           KEY                HOME
 *   NOTE_TABLE      the table      a shallow copy   that of `parent`   the key of `home`
 *   NOTE_ITERATOR   the function   its position     that of `parent`
 *   NOTE_GLOBALS    the table      a shallow copy   the mod            its name as a root
 *   NOTE_UPVALUE    the function   its value                           likewise, if it held a table
 *   NOTE_LABEL      the file                        what to call it    likewise
 * A label stands for a table that no variable leads to. */
typedef enum { SUBJECT, BEFORE, KEY, HOME, METATABLE, SLOT_COUNT } NotePart;
enum { IGNORED = -1, UNSEEN = -2 };
#define LATE_FILE_END '\n' /* In a root's name, after the file that has to be required for it to exist. */

typedef struct {
    lua_State *L;
    Notes *notes;
    int values;
    int seen;  /* By address, the note of each table, function and upvalue; by name, the globals already reported. */
    int roots; /* By name, the table that each variable or label led to. */
} Book;

Book open_book(lua_State *L);
static inline void close_book(const Book *book) { lua_settop(book->L, book->values - 1); }
static inline void clear_above_book(const Book *book) { lua_settop(book->L, book->roots); }

static inline Note *note_at(const Book *book, int note) { return &book->notes->all.items[note]; }
static inline bool is_root(const Note *note) { return note->kind != NOTE_TABLE && note->kind != NOTE_ITERATOR; }
int push_slot(const Book *book, int note, NotePart slot); /* Returns its index. */
int find_seen(const Book *book, const void *identity);
bool entries_differ(const Book *book, int note); /* A table's, from those that were noted. */
bool top_two_match(lua_State *L);                /* They are equal, or both NaN. */
