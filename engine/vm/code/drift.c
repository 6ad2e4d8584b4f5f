#include "vm/code/drift.h"

#include "vm/code/book.h"
#include "vm/source_search.h"

enum { RESUME_KEY = 0 }; /* Among the values: where the check of a large table goes on. */
enum { ENTRIES_PER_EFFORT = 8, LONGEST_PATH = 12 };

/* A change, traced back to its variable. */
typedef struct {
    int root;
    int global;       /* Where the variable's name is on the stack, if the root is NOTE_GLOBALS. */
    const char *path; /* From the variable to what changed. */
} Culprit;

/* `key` is where the changed key is on the stack, or 0 when it is the noted thing itself that changed. */
static Culprit trace(const Book *book, int note, int key) {
    lua_State *L = book->L;
    LinkStep step = key ? STEP_KEY : STEP_NONE;
    lua_pushvalue(L, key ? key : book->seen);
    key = lua_gettop(L);
    lua_pushliteral(L, "");
    for (int steps = 0; !is_root(note_at(book, note)); steps++) {
        if (steps >= LONGEST_PATH) lua_pushstring(L, steps == LONGEST_PATH ? " ... " : "");
        else if (step == STEP_NONE) lua_pushliteral(L, "");
        else if (step == STEP_METATABLE) lua_pushliteral(L, ".(metatable)");
        else if (step == STEP_TO_BORN_KEY) lua_pushliteral(L, ".(a key)");
        else push_path_step(L, key);
        lua_insert(L, -2);
        lua_concat(L, 2);
        push_slot(book, note, KEY);
        lua_replace(L, key);
        step = note_at(book, note)->parent.step;
        note = note_at(book, note)->parent.from;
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
    if (!frame_is_named(&about))
        return lua_pushfstring(L, "%s: in what is loaded here, the local '%s%s'", push_place_of_chunk(L, about.source),
                               name, trail.path);
    const char *file = about.source + 1;
    int line = declaration_of_local(vm_of(L), file, name, about.linedefined);
    return lua_pushfstring(L, "%s:%d: the local '%s%s'", file, line, name, trail.path);
}

/* NULL if this global has been reported. */
static const char *push_global_change(const Book *book, Culprit trail) {
    lua_State *L = book->L;
    const char *mod = lua_tostring(L, push_slot(book, trail.root, KEY)), *step = push_path_step(L, trail.global);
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
    const char *name = lua_tostring(L, push_slot(book, trail.root, KEY));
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
    const char *advice =
        note_at(book, note)->kind == NOTE_ITERATOR
            ? "is an iterator from gmatch that moved on in play, and a reload, rewind or save loses its place; keep a "
              "position in game.state"
            : "changed in play, but it is not state, so a reload, rewind or save loses it; keep it in game.state";
    if (change) hooks->warn(hooks->context, lua_pushfstring(L, "%s %s", change, advice));
    lua_settop(L, top);
}

/* Reports each of `table`'s keys whose value is another in `other`. */
static void report_differences(const Book *book, const DriftHooks *hooks, int note, int table, int other) {
    lua_State *L = book->L;
    int walk = lua_gettop(L) + 1, key = walk + 2;
    for (push_walk(L, table); !note_at(book, note)->reported && walk_on(L, table, walk);) {
        limits_check(L);
        lua_pushvalue(L, key);
        lua_rawget(L, other);
        if (!top_two_match(L)) report(book, hooks, note, key);
    }
}

typedef enum { TABLE_SAME, TABLE_SUSPECT, TABLE_UNFINISHED } Verdict;

/* Goes on from where the last call ran out of `allowance`, so that a large table is spread over ticks too. */
static Verdict compare_table(const Book *book, int note, int table, int copy, int64_t *allowance) {
    lua_State *L = book->L;
    lua_Integer *checked = &book->notes->entries_checked;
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

/* Apart from a table's entries. */
static bool has_changed(const Book *book, int note) {
    lua_State *L = book->L;
    const Note *noted = note_at(book, note);
    int subject = push_slot(book, note, SUBJECT);
    bool is_table = lua_istable(L, subject);
    push_slot(book, note, is_table ? METATABLE : BEFORE);
    if (noted->kind == NOTE_UPVALUE) lua_getupvalue(L, subject, (int)noted->size);
    else if (!(is_table ? lua_getmetatable(L, subject) : push_gmatch_position(L, subject))) lua_pushnil(L);
    bool changed = !top_two_match(L);
    lua_settop(L, subject - 1);
    return changed;
}

/* Returns whether it got to the end. */
static bool check_note(const Book *book, const DriftHooks *hooks, int note, int64_t *allowance) {
    Note noted = *note_at(book, note);
    if (noted.reported || noted.kind == NOTE_LABEL) return true;
    if (has_changed(book, note)) report(book, hooks, note, 0);
    if (noted.kind == NOTE_UPVALUE || noted.kind == NOTE_ITERATOR) return true;
    int subject = push_slot(book, note, SUBJECT), before = push_slot(book, note, BEFORE);
    Verdict verdict = compare_table(book, note, subject, before, allowance);
    if (verdict == TABLE_SUSPECT) {
        report_differences(book, hooks, note, subject, before);
        report_differences(book, hooks, note, before, subject);
    }
    return verdict != TABLE_UNFINISHED;
}

void drift_check(lua_State *L, const DriftHooks *hooks, int effort) {
    Book book = open_book(L);
    Notes *notes = book.notes;
    int64_t allowance = effort > 0 ? (int64_t)effort * ENTRIES_PER_EFFORT : INT64_MAX;
    if (effort <= 0) notes->next_to_check = notes->entries_checked = 0;
    for (size_t left = notes->explored; left && allowance > 0; left--) {
        if (!check_note(&book, hooks, (int)notes->next_to_check, &allowance)) break;
        clear_above_book(&book);
        notes->entries_checked = 0;
        notes->next_to_check = (notes->next_to_check + 1) % notes->explored;
        allowance -= ENTRIES_PER_EFFORT;
    }
    close_book(&book);
}

bool drift_any(lua_State *L) {
    Book book = open_book(L);
    bool any = false;
    for (int note = 0; !any && (size_t)note < book.notes->explored; note++) {
        int kind = note_at(&book, note)->kind;
        if (kind == NOTE_LABEL) continue;
        any = has_changed(&book, note) || ((kind == NOTE_TABLE || kind == NOTE_GLOBALS) && entries_differ(&book, note));
    }
    close_book(&book);
    return any;
}
