/* A name is its root's name as a string, then for each step a LinkStep in a byte, and its key or count. Saves hold it.
 */
#include "vm/code/constants.h"

#include "vm/code/book.h"

enum { LONGEST_NAME = 1000 }; /* In steps. */

static int note_of_table(const Book *book, int table) {
    return lua_istable(book->L, table) ? find_seen(book, lua_topointer(book->L, table)) : UNSEEN;
}

static bool has_name(const Book *book, int note) {
    for (int steps = 0; note >= 0 && steps < LONGEST_NAME; steps++) {
        if (is_root(note_at(book, note))) return true;
        note = note_at(book, note)->home.from;
    }
    return false;
}

ConstantState constant_state(lua_State *L, int table) {
    if (!is_code(birth_of(L, table))) return NOT_CONSTANT;
    Book book = open_book(L);
    int note = note_of_table(&book, table);
    ConstantState state = !has_name(&book, note)        ? NOT_CONSTANT
                          : entries_differ(&book, note) ? CONSTANT_CHANGED
                                                        : CONSTANT_AS_LOADED;
    close_book(&book);
    return state;
}

static void write_key(Key key, Bytes *out) {
    bytes_put_u8(out, (uint8_t)key.kind);
    if (key.kind == KEY_STRING) bytes_put_block(out, key.text, key.size);
    else bytes_put_varint(out, (uint64_t)key.integer);
}

static void push_key(lua_State *L, Reader *in) {
    KeyKind kind = reader_u8(in);
    if (kind == KEY_STRING) {
        Reader text = reader_block(in);
        lua_pushlstring(L, (const char *)text.next, in->failed ? 0 : text.left);
        return;
    }
    Key key = {kind, .integer = (lua_Integer)reader_varint(in)};
    if (kind == KEY_FLOAT) lua_pushnumber(L, key.number);
    else if (kind == KEY_BOOLEAN) lua_pushboolean(L, key.integer != 0);
    else lua_pushinteger(L, key.integer);
}

static void write_way_to(const Book *book, int note, Bytes *out) {
    const Note *noted = note_at(book, note);
    if (!is_root(noted)) write_way_to(book, noted->home.from, out);
    int home = push_slot(book, note, HOME);
    if (is_root(noted)) bytes_put_string(out, lua_tostring(book->L, home));
    else if (noted->home.step != STEP_NONE) bytes_put_u8(out, (uint8_t)noted->home.step);
    if (noted->home.step == STEP_KEY) write_key(key_at(book->L, home), out);
    if (noted->home.born_key) bytes_put_varint(out, (uint64_t)noted->home.born_key);
    lua_pop(book->L, 1);
}

void constant_write_name(lua_State *L, int table, Bytes *out) {
    Book book = open_book(L);
    Bytes *name = &vm_of(L)->scratch;
    name->count = 0;
    write_way_to(&book, note_of_table(&book, table), name);
    bytes_put_block(out, name->items, name->count);
    close_book(&book);
}

/* Leaves on top that key or its value, or nil. */
static void push_by_born_key(lua_State *L, int table, uint64_t count, bool wants_key) {
    int walk = lua_gettop(L) + 1;
    for (push_walk(L, table); walk_on(L, table, walk);) {
        if (key_at(L, -2).kind != KEY_BORN || --count) continue;
        lua_pop(L, wants_key);
        return;
    }
    lua_pushnil(L);
}

/* Goes by the entries that were noted, since a restore may have changed those of today. */
static void take_step(const Book *book, int note, Reader *name) {
    lua_State *L = book->L;
    LinkStep step = reader_u8(name);
    int before = push_slot(book, note, step == STEP_METATABLE ? METATABLE : BEFORE);
    if (step == STEP_KEY) {
        push_key(L, name);
        lua_rawget(L, before);
    } else if (step != STEP_METATABLE) {
        push_by_born_key(L, before, reader_varint(name), step == STEP_TO_BORN_KEY);
    }
}

bool constant_push(lua_State *L, Reader name, void (*require)(lua_State *L, const char *file)) {
    const char *root = reader_string(&name), *late_file_end = strchr(root, LATE_FILE_END);
    if (require && late_file_end && late_file_end > root) {
        require(L, lua_pushlstring(L, root, (size_t)(late_file_end - root)));
        lua_pop(L, 1);
    }
    lua_pushnil(L);
    int found = lua_gettop(L);
    Book book = open_book(L);
    raw_field(L, book.roots, root);
    int note = note_of_table(&book, -1);
    for (; note >= 0 && name.left && !name.failed; note = note_of_table(&book, -1)) {
        limits_check(L);
        clear_above_book(&book);
        take_step(&book, note, &name);
    }
    bool exists = note >= 0 && !name.failed;
    lua_copy(L, -1, found);
    lua_settop(L, exists ? found : found - 1);
    return exists;
}

void constant_reset(lua_State *L, int table) {
    Book book = open_book(L);
    int note = note_of_table(&book, table);
    if (entries_differ(&book, note)) {
        table_clear(L, table);
        table_overlay(L, table, push_slot(&book, note, BEFORE));
    }
    close_book(&book);
}
