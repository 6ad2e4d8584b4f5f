#include "vm/code/notes.h"

#include <math.h>

#include "vm/code/book.h"

enum { LONGEST_CLIMB = 64 };

static const char values_key, seen_key, roots_key;

Book open_book(lua_State *L) {
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    int values = push_registry_table(L, &values_key), seen = push_registry_table(L, &seen_key);
    return (Book){L, &vm_of(L)->notes, values, seen, push_registry_table(L, &roots_key)};
}

int push_slot(const Book *book, int note, NotePart slot) {
    lua_rawgeti(book->L, book->values, (lua_Integer)note * SLOT_COUNT + slot + 1);
    return lua_gettop(book->L);
}

static void pop_into_slot(const Book *book, int note, NotePart slot) {
    lua_rawseti(book->L, book->values, (lua_Integer)note * SLOT_COUNT + slot + 1);
}

static void set_slot(const Book *book, int note, NotePart slot, int index) {
    lua_pushvalue(book->L, index);
    pop_into_slot(book, note, slot);
}

int find_seen(const Book *book, const void *identity) {
    int note = lua_rawgetp(book->L, book->seen, identity) == LUA_TNIL ? UNSEEN : (int)lua_tointeger(book->L, -1);
    lua_pop(book->L, 1);
    return note;
}

static void set_seen(const Book *book, const void *identity, int note) {
    lua_pushinteger(book->L, note);
    lua_rawsetp(book->L, book->seen, identity);
}

bool top_two_match(lua_State *L) {
    if (lua_rawequal(L, -1, -2)) return true;
    return lua_type(L, -1) == LUA_TNUMBER && lua_type(L, -2) == LUA_TNUMBER && isnan(lua_tonumber(L, -1)) &&
           isnan(lua_tonumber(L, -2));
}

bool entries_differ(const Book *book, int note) {
    lua_State *L = book->L;
    int table = push_slot(book, note, SUBJECT), before = push_slot(book, note, BEFORE);
    lua_Integer matched = 0;
    bool differ = false;
    for (lua_pushnil(L); !differ && lua_next(L, table); matched++) {
        lua_pushvalue(L, -2);
        lua_rawget(L, before);
        differ = !top_two_match(L);
        lua_pop(L, 2);
    }
    lua_settop(L, table - 1);
    return differ || matched != note_at(book, note)->size;
}

static int add_note(const Book *book, Note note, int subject) {
    int number = (int)book->notes->all.count;
    set_slot(book, number, SUBJECT, subject);
    ARRAY_PUSH(book->notes->all, note);
    return number;
}

/* A file may have many variables of one name, so they are counted. */
static void name_root(const Book *book, int note, const char *file, const char *name, int table) {
    lua_State *L = book->L;
    const char *late_file = book->notes->late_file ? book->notes->late_file : "";
    const char *shared = lua_pushfstring(L, "%s%c%s:%s", late_file, LATE_FILE_END, file, name);
    lua_Integer earlier = raw_field(L, book->roots, shared) == LUA_TNIL ? 0 : lua_tointeger(L, -1);
    lua_pushinteger(L, earlier + 1);
    set_raw_field(L, book->roots, shared);
    lua_pushfstring(L, "%s#%I", shared, earlier);
    set_slot(book, note, HOME, -1);
    lua_pushvalue(L, table);
    lua_rawset(L, book->roots);
    lua_pop(L, 2);
}

static void note_upvalues(const Book *book, int function) {
    lua_State *L = book->L;
    lua_Debug about;
    lua_pushvalue(L, function);
    lua_getinfo(L, ">S", &about);
    if (text_starts_with(about.source, "@engine/")) return;
    const char *name, *file = frame_is_named(&about) ? about.source + 1 : about.short_src;
    for (int n = 1; (name = lua_getupvalue(L, function, n)); n++) {
        const void *identity = lua_upvalueid(L, function, n);
        if (find_seen(book, identity) == UNSEEN) {
            int note = add_note(book, (Note){NOTE_UPVALUE, .size = n}, function);
            set_slot(book, note, BEFORE, -1);
            set_seen(book, identity, note);
            if (lua_istable(L, -1)) name_root(book, note, file, name, lua_gettop(L));
        }
        lua_pop(L, 1);
    }
}

/* In a message a variable's own name is better than a path. */
static bool is_better_parent(const Book *book, const Note *note, Link link) {
    int old_kind = note_at(book, note->parent.from)->kind, kind = note_at(book, link.from)->kind;
    return (old_kind == NOTE_TABLE || old_kind == NOTE_LABEL) && (kind == NOTE_UPVALUE || kind == NOTE_GLOBALS);
}

/* How likely a way to a table is to mean the same after an edit. `GUNS.rail` outlasts `local FIRST = GUNS.rail` and
 * `ORDER[1]`, and what tells it from `{ first = GUNS.rail }` is that GUNS was made before the table that it names. */
static int merit_as_home(const Book *book, int value, Link link, int key) {
    lua_State *L = book->L;
    if (note_at(book, link.from)->kind != NOTE_TABLE) return 1;
    if (link.step != STEP_KEY || lua_type(L, key) != LUA_TSTRING) return 0;
    bool is_older = birth_of(L, push_slot(book, link.from, SUBJECT)) < birth_of(L, value);
    lua_pop(L, 1);
    return is_older ? 2 : 0;
}

static bool may_lie_within(const Book *book, int note, int outer) {
    for (int steps = 0; steps < LONGEST_CLIMB && note != outer; steps++) {
        if (is_root(note_at(book, note))) return false;
        note = note_at(book, note)->home.from;
    }
    return true;
}

/* `key` is where the link's key is on the stack, or 0. */
static void note_value(const Book *book, int value, Link link, int key) {
    lua_State *L = book->L;
    bool is_iterator = push_gmatch_position(L, value);
    lua_pop(L, is_iterator);
    if (lua_isfunction(L, value) && !lua_iscfunction(L, value)) note_upvalues(book, value);
    if (!lua_istable(L, value) && !is_iterator) return;
    int note = find_seen(book, lua_topointer(L, value));
    bool is_new = note == UNSEEN;
    if (is_new) {
        note = add_note(book, (Note){.kind = is_iterator ? NOTE_ITERATOR : NOTE_TABLE}, value);
        set_seen(book, lua_topointer(L, value), note);
        if (push_gmatch_position(L, value)) pop_into_slot(book, note, BEFORE);
    }
    if (note == IGNORED || is_root(note_at(book, note))) return;
    Note *noted = note_at(book, note);
    if (is_new || is_better_parent(book, noted, link)) {
        noted->parent = link;
        if (key) set_slot(book, note, KEY, key);
    }
    if ((size_t)note < book->notes->settled) return;
    int merit = merit_as_home(book, value, link, key);
    if (!is_new && (merit <= noted->home_merit || may_lie_within(book, link.from, note))) return;
    noted->home = link;
    noted->home_merit = merit;
    if (key) set_slot(book, note, HOME, key);
}

static bool leads_on(lua_State *L, int index) { return lua_istable(L, index) || lua_isfunction(L, index); }

/* Returns whether any entry leads further. */
static bool copy_table(const Book *book, int note, int table, Census census) {
    lua_State *L = book->L;
    bool any = false;
    lua_createtable(L, census.is_sequence ? (int)census.count : 0, census.is_sequence ? 0 : (int)census.count);
    for (lua_pushnil(L); lua_next(L, table);) {
        any = any || leads_on(L, -1) || leads_on(L, -2);
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
        lua_rawset(L, -4);
    }
    pop_into_slot(book, note, BEFORE);
    note_at(book, note)->size = census.count;
    return any;
}

/* In order, so that a table with two ways to it always gets the same one. */
static void explore_entries(const Book *book, int note, int table) {
    lua_State *L = book->L;
    int walk = lua_gettop(L) + 1, key = walk + 2, value = walk + 3, born_keys = 0;
    for (push_walk(L, table); walk_on(L, table, walk);) {
        Key plain = key_at(L, key);
        if (plain.kind < KEY_OBJECT) {
            note_value(book, value, (Link){note, STEP_KEY, 0}, key);
        } else if (plain.kind == KEY_BORN) {
            note_value(book, key, (Link){note, STEP_TO_BORN_KEY, ++born_keys}, key);
            note_value(book, value, (Link){note, STEP_UNDER_BORN_KEY, born_keys}, key);
        }
    }
}

static void explore_table(const Book *book, int note) {
    lua_State *L = book->L;
    int table = push_slot(book, note, SUBJECT);
    if (copy_table(book, note, table, keys_count(L, table))) explore_entries(book, note, table);
    if (!lua_getmetatable(L, table)) return;
    set_slot(book, note, METATABLE, -1);
    note_value(book, table + 1, (Link){note, STEP_METATABLE, 0}, 0);
}

static void explore_new_notes(const Book *book) {
    for (Notes *notes = book->notes; notes->explored < notes->all.count; clear_above_book(book)) {
        int note = (int)notes->explored++, kind = note_at(book, note)->kind;
        if (kind == NOTE_UPVALUE) note_value(book, push_slot(book, note, BEFORE), (Link){note, STEP_NONE, 0}, 0);
        else if (kind == NOTE_TABLE || kind == NOTE_GLOBALS) explore_table(book, note);
    }
}

void notes_leave_out(lua_State *L, int table) {
    table = lua_absindex(L, table);
    Book book = open_book(L);
    set_seen(&book, lua_topointer(L, table), IGNORED);
    add_note(&book, (Note){.kind = NOTE_LABEL}, table); /* Keeps its address from being used again. */
    close_book(&book);
}

void notes_add_globals(lua_State *L, int environment, const char *mod) {
    environment = lua_absindex(L, environment);
    Book book = open_book(L);
    book.notes->late_file = NULL;
    int note = add_note(&book, (Note){.kind = NOTE_GLOBALS}, environment);
    set_seen(&book, lua_topointer(L, environment), note);
    lua_pushstring(L, mod);
    pop_into_slot(&book, note, KEY);
    name_root(&book, note, mod, "_G", environment);
    close_book(&book);
}

void notes_accept_globals(lua_State *L, int environment) {
    environment = lua_absindex(L, environment);
    Book book = open_book(L);
    int note = find_seen(&book, lua_topointer(L, environment));
    if (note >= 0) copy_table(&book, note, environment, keys_count(L, environment));
    book.notes->entries_checked = 0;
    close_book(&book);
}

static void add_labelled(lua_State *L, int index, const char *name, const char *file, const char *late_file) {
    index = lua_absindex(L, index);
    Book book = open_book(L);
    book.notes->late_file = late_file;
    if (late_file) book.notes->settled = book.notes->all.count;
    lua_pushstring(L, file);
    int label = add_note(&book, (Note){.kind = NOTE_LABEL}, -1);
    lua_pushstring(L, name);
    pop_into_slot(&book, label, KEY);
    if (lua_istable(L, index)) name_root(&book, label, file, name, index);
    note_value(&book, index, (Link){label, STEP_NONE, 0}, 0);
    explore_new_notes(&book);
    close_book(&book);
}

#define RETURNED "the table that it returns"

void notes_add(lua_State *L, int index, const char *name, const char *file) {
    add_labelled(L, index, name, file, NULL);
}

void notes_add_module(lua_State *L, int index, const char *file) { add_labelled(L, index, RETURNED, file, NULL); }

void notes_add_late_file(lua_State *L, int index, const char *file) { add_labelled(L, index, RETURNED, file, file); }
