#include "vm/drift.h"

#include <math.h>

#include "vm/keys.h"
#include "vm/source_search.h"

/* Each note has three Lua values:
 *                  SUBJECT        BEFORE           NAME
 *   NOTE_UPVALUE   the function   its value
 *   NOTE_TABLE     the table      a shallow copy   its key in the parent; nil for a metatable
 *   NOTE_GLOBALS   the table      a shallow copy   the mod
 *   NOTE_LABEL     the file                        what to call a table that no variable leads to */
typedef enum { SUBJECT, BEFORE, NAME, SLOT_COUNT } NotePart;
enum { RESUME_KEY = 0 }; /* Among the values: where the check of a large table goes on. */
enum { IGNORED = -1, UNSEEN = -2, ENTRIES_PER_EFFORT = 8, LONGEST_PATH = 12 };

typedef struct {
    lua_State *L;
    Drift *drift;
    int values;
    int seen; /* The note of each table, function and upvalue; also the globals already reported. */
} Book;

static const char values_key, seen_key;

static int push_registry_table(lua_State *L, const void *key) {
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, key) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, key);
    }
    return lua_gettop(L);
}

static Book open_book(lua_State *L) {
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    int values = push_registry_table(L, &values_key);
    return (Book){L, &vm_of(L)->drift, values, push_registry_table(L, &seen_key)};
}

static void close_book(const Book *book) { lua_settop(book->L, book->values - 1); }

static Note *note_at(const Book *book, int note) { return &book->drift->notes.items[note]; }

static int push_slot(const Book *book, int note, NotePart slot) {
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

static int find_seen(const Book *book, const void *identity) {
    int note = lua_rawgetp(book->L, book->seen, identity) == LUA_TNIL ? UNSEEN : (int)lua_tointeger(book->L, -1);
    lua_pop(book->L, 1);
    return note;
}

static void set_seen(const Book *book, const void *identity, int note) {
    lua_pushinteger(book->L, note);
    lua_rawsetp(book->L, book->seen, identity);
}

static int add_note(const Book *book, Note note, int subject) {
    int number = (int)book->drift->notes.count;
    set_slot(book, number, SUBJECT, subject);
    ARRAY_PUSH(book->drift->notes, note);
    return number;
}

static void note_upvalues(const Book *book, int function) {
    lua_State *L = book->L;
    lua_Debug about;
    lua_pushvalue(L, function);
    lua_getinfo(L, ">S", &about);
    if (!frame_is_named(&about)) return;
    const char *name;
    for (int n = 1; (name = lua_getupvalue(L, function, n)); n++) {
        const void *identity = lua_upvalueid(L, function, n);
        if (find_seen(book, identity) == UNSEEN && !text_equal(name, "_ENV")) {
            int note = add_note(book, (Note){NOTE_UPVALUE, .size = n}, function);
            set_slot(book, note, BEFORE, -1);
            set_seen(book, identity, note);
        }
        lua_pop(L, 1);
    }
}

/* A variable's own name is better than a path, so one found later takes over. */
static bool has_better_name(const Book *book, int note, int parent) {
    if (note_at(book, note)->kind != NOTE_TABLE) return false;
    int old_kind = note_at(book, note_at(book, note)->parent)->kind, kind = note_at(book, parent)->kind;
    return (old_kind == NOTE_TABLE || old_kind == NOTE_LABEL) && (kind == NOTE_UPVALUE || kind == NOTE_GLOBALS);
}

/* `key` is where its key in the parent is on the stack, or 0. */
static void note_value(const Book *book, int value, int parent, int key) {
    lua_State *L = book->L;
    if (lua_isfunction(L, value) && !lua_iscfunction(L, value)) note_upvalues(book, value);
    if (!lua_istable(L, value)) return;
    int note = find_seen(book, lua_topointer(L, value));
    if (note == UNSEEN) {
        note = add_note(book, (Note){.kind = NOTE_TABLE}, value);
        set_seen(book, lua_topointer(L, value), note);
    } else if (note == IGNORED || !has_better_name(book, note, parent)) {
        return;
    }
    note_at(book, note)->parent = parent;
    if (key) set_slot(book, note, NAME, key);
}

/* Returns whether any value leads further. */
static bool copy_table(const Book *book, int note, int table, Census census) {
    lua_State *L = book->L;
    bool leads_on = false;
    lua_createtable(L, census.is_sequence ? (int)census.count : 0, census.is_sequence ? 0 : (int)census.count);
    for (lua_pushnil(L); lua_next(L, table);) {
        leads_on = leads_on || lua_istable(L, -1) || (lua_isfunction(L, -1) && !lua_iscfunction(L, -1));
        lua_pushvalue(L, -2);
        lua_insert(L, -2);
        lua_rawset(L, -4);
    }
    pop_into_slot(book, note, BEFORE);
    note_at(book, note)->size = census.count;
    return leads_on;
}

static void explore_table(const Book *book, int note) {
    lua_State *L = book->L;
    int table = push_slot(book, note, SUBJECT), keys = table + 1;
    Census census = keys_count(L, table);
    if (copy_table(book, note, table, census)) {
        keys_push_sorted(L, table, census); /* So that a table with two paths always gets the same one. */
        for (lua_Integer i = 1; i <= census.count; i++) {
            lua_rawgeti(L, keys, i);
            lua_pushvalue(L, -1);
            lua_rawget(L, table);
            note_value(book, keys + 2, note, keys + 1);
            lua_settop(L, keys);
        }
    }
    if (luaL_getmetafield(L, table, "__metatable") == LUA_TNIL && lua_getmetatable(L, table))
        note_value(book, lua_gettop(L), note, 0);
}

static void explore_new_notes(const Book *book) {
    for (Drift *drift = book->drift; drift->explored < drift->notes.count; lua_settop(book->L, book->seen)) {
        int note = (int)drift->explored++, kind = note_at(book, note)->kind;
        if (kind == NOTE_UPVALUE) note_value(book, push_slot(book, note, BEFORE), note, 0);
        else if (kind != NOTE_LABEL) explore_table(book, note);
    }
}

void drift_ignore(lua_State *L, int table) {
    table = lua_absindex(L, table);
    Book book = open_book(L);
    set_seen(&book, lua_topointer(L, table), IGNORED);
    add_note(&book, (Note){.kind = NOTE_LABEL}, table); /* Keeps its address from being used again. */
    close_book(&book);
}

void drift_note_globals(lua_State *L, int environment, const char *mod) {
    environment = lua_absindex(L, environment);
    Book book = open_book(L);
    int note = find_seen(&book, lua_topointer(L, environment));
    if (note < 0) note = add_note(&book, (Note){0}, environment);
    set_seen(&book, lua_topointer(L, environment), note);
    note_at(&book, note)->kind = NOTE_GLOBALS;
    lua_pushstring(L, mod);
    pop_into_slot(&book, note, NAME);
    explore_new_notes(&book);
    close_book(&book);
}

void drift_accept_globals(lua_State *L, int environment) {
    environment = lua_absindex(L, environment);
    Book book = open_book(L);
    int note = find_seen(&book, lua_topointer(L, environment));
    if (note >= 0) copy_table(&book, note, environment, keys_count(L, environment));
    book.drift->entries_checked = 0;
    close_book(&book);
}

void drift_note(lua_State *L, int index, const char *name, const char *file) {
    index = lua_absindex(L, index);
    Book book = open_book(L);
    int label = 0;
    if (lua_istable(L, index)) {
        lua_pushstring(L, file ? file : "?");
        label = add_note(&book, (Note){.kind = NOTE_LABEL}, -1);
        lua_pushstring(L, name ? name : "a table");
        pop_into_slot(&book, label, NAME);
    }
    note_value(&book, index, label, 0);
    explore_new_notes(&book);
    close_book(&book);
}

/* A change, traced back to its variable. */
typedef struct {
    int root;
    int global;       /* Where the variable's name is on the stack, if the root is NOTE_GLOBALS. */
    const char *path; /* From the variable to what changed. */
} Culprit;

/* `key` is where the changed key is on the stack, or 0 for an upvalue. */
static Culprit trace(const Book *book, int note, int key) {
    lua_State *L = book->L;
    lua_pushvalue(L, key ? key : book->seen);
    key = lua_gettop(L);
    lua_pushliteral(L, "");
    for (int steps = 0; note_at(book, note)->kind == NOTE_TABLE; steps++) {
        if (steps >= LONGEST_PATH) lua_pushstring(L, steps == LONGEST_PATH ? " ... " : "");
        else if (lua_isnil(L, key)) lua_pushliteral(L, ".(metatable)");
        else push_path_step(L, key);
        lua_insert(L, -2);
        lua_concat(L, 2);
        push_slot(book, note, NAME);
        lua_replace(L, key);
        note = note_at(book, note)->parent;
    }
    return (Culprit){note, key, lua_tostring(L, -1)};
}

static const char *push_local_change(const Book *book, Culprit trail) {
    lua_State *L = book->L;
    lua_Debug about;
    int function = push_slot(book, trail.root, SUBJECT);
    const char *name = lua_getupvalue(L, function, (int)note_at(book, trail.root)->size);
    lua_pushvalue(L, function);
    lua_getinfo(L, ">S", &about);
    const char *file = about.source + 1;
    int line = declaration_of_local(vm_of(L), file, name, about.linedefined);
    return lua_pushfstring(L, "%s:%d: the local '%s%s'", file, line, name, trail.path);
}

/* NULL if this global has been reported. */
static const char *push_global_change(const Book *book, Culprit trail) {
    lua_State *L = book->L;
    const char *mod = lua_tostring(L, push_slot(book, trail.root, NAME)), *step = push_path_step(L, trail.global);
    const char *name = *step == '.' ? step + 1 : lua_pushfstring(L, "_G%s", step);
    const char *identity = lua_pushfstring(L, "%s/%s", mod, name);
    if (lua_getfield(L, book->seen, identity) != LUA_TNIL) return NULL;
    lua_pushboolean(L, true);
    lua_setfield(L, book->seen, identity);
    return lua_pushfstring(L, "%s: the global '%s%s'", push_declaration_of_global(L, mod, name), name, trail.path);
}

static const char *push_labelled_change(const Book *book, Culprit trail) {
    lua_State *L = book->L;
    const char *file = lua_tostring(L, push_slot(book, trail.root, SUBJECT));
    const char *name = lua_tostring(L, push_slot(book, trail.root, NAME));
    return lua_pushfstring(L, "%s%s: '%s' in %s", file, strchr(file, ':') ? "" : ":1",
                           trail.path + (*trail.path == '.'), name);
}

static void report(const Book *book, const DriftHooks *hooks, int note, int key) {
    lua_State *L = book->L;
    int top = lua_gettop(L);
    Culprit trail = trace(book, note, key);
    Note *root = note_at(book, trail.root);
    const char *change = root->kind == NOTE_GLOBALS   ? push_global_change(book, trail)
                         : root->reported             ? NULL
                         : root->kind == NOTE_UPVALUE ? push_local_change(book, trail)
                                                      : push_labelled_change(book, trail);
    if (root->kind != NOTE_GLOBALS) root->reported = true;
    if (note != trail.root) note_at(book, note)->reported = true;
    if (change)
        hooks->warn(hooks->context, lua_pushfstring(L,
                                                    "%s changed in play, but it is not state, so a reload, rewind or "
                                                    "save loses it; keep it in game.state",
                                                    change));
    lua_settop(L, top);
}

static bool top_two_match(lua_State *L) {
    if (lua_rawequal(L, -1, -2)) return true;
    return lua_type(L, -1) == LUA_TNUMBER && lua_type(L, -2) == LUA_TNUMBER && isnan(lua_tonumber(L, -1)) &&
           isnan(lua_tonumber(L, -2));
}

/* Reports each of `table`'s keys whose value is another in `other`. */
static void report_differences(const Book *book, const DriftHooks *hooks, int note, int table, int other) {
    lua_State *L = book->L;
    Census census = keys_count(L, table);
    keys_push_sorted(L, table, census);
    int keys = lua_gettop(L);
    for (lua_Integer i = 1; i <= census.count && !note_at(book, note)->reported; i++) {
        limits_check(L);
        lua_rawgeti(L, keys, i);
        lua_pushvalue(L, keys + 1);
        lua_rawget(L, table);
        lua_pushvalue(L, keys + 1);
        lua_rawget(L, other);
        if (!top_two_match(L)) report(book, hooks, note, keys + 1);
        lua_settop(L, keys);
    }
}

typedef enum { TABLE_SAME, TABLE_SUSPECT, TABLE_UNFINISHED } Verdict;

/* Goes on from where the last call ran out of `allowance`, so that a large table is spread over ticks too. */
static Verdict compare_table(const Book *book, int note, int table, int copy, int64_t *allowance) {
    lua_State *L = book->L;
    lua_Integer *checked = &book->drift->entries_checked;
    if (*checked) {
        lua_rawgeti(L, book->values, RESUME_KEY);
        lua_pushvalue(L, -1);
        if (lua_rawget(L, table) == LUA_TNIL) return TABLE_SUSPECT;
        lua_pop(L, 1);
    } else {
        lua_pushnil(L);
    }
    while (lua_next(L, table)) {
        lua_pushvalue(L, -2);
        lua_rawget(L, copy);
        if (!top_two_match(L)) return TABLE_SUSPECT;
        lua_pop(L, 2);
        ++*checked;
        if (--*allowance > 0) continue;
        lua_rawseti(L, book->values, RESUME_KEY);
        return TABLE_UNFINISHED;
    }
    return *checked == note_at(book, note)->size ? TABLE_SAME : TABLE_SUSPECT;
}

/* Returns whether it got to the end. */
static bool check_note(const Book *book, const DriftHooks *hooks, int note, int64_t *allowance) {
    Note noted = *note_at(book, note);
    if (noted.reported || noted.kind == NOTE_LABEL) return true;
    int subject = push_slot(book, note, SUBJECT), before = push_slot(book, note, BEFORE);
    if (noted.kind == NOTE_UPVALUE) {
        lua_getupvalue(book->L, subject, (int)noted.size);
        if (!top_two_match(book->L)) report(book, hooks, note, 0);
        return true;
    }
    Verdict verdict = compare_table(book, note, subject, before, allowance);
    if (verdict == TABLE_SUSPECT) {
        report_differences(book, hooks, note, subject, before);
        report_differences(book, hooks, note, before, subject);
    }
    return verdict != TABLE_UNFINISHED;
}

void drift_check(lua_State *L, const DriftHooks *hooks, int effort) {
    Book book = open_book(L);
    Drift *drift = book.drift;
    int64_t allowance = effort > 0 ? (int64_t)effort * ENTRIES_PER_EFFORT : INT64_MAX;
    if (effort <= 0) drift->next_to_check = drift->entries_checked = 0;
    for (size_t left = drift->explored; left && allowance > 0; left--) {
        if (!check_note(&book, hooks, (int)drift->next_to_check, &allowance)) break;
        lua_settop(L, book.seen);
        drift->entries_checked = 0;
        drift->next_to_check = (drift->next_to_check + 1) % drift->explored;
        allowance -= ENTRIES_PER_EFFORT;
    }
    close_book(&book);
}
