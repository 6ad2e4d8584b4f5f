/* What the files of this folder share. */
#pragma once

#include "vm/heap.h"
#include "vm/vm.h"

/* Where the Lua stack stands. Places are "mod/file.lua:line", or empty. */
typedef struct {
    char innermost[512];
    char outside_lib[512];
    char later_caller[512]; /* The nearest call from a mod that loaded after that one. */
    char traceback[sizeof((VmFailure *)0)->traceback];
} Site;

/* One call of vm_run. */
typedef struct Run {
    Vm *vm;
    struct Run *outer;
    VmFailure *failure;
    double budget;
    size_t memory_at_start;
    Watched slices_left, suspended_slices_left, suspensions;
    Watched interrupted; /* Out of time, or stopped. */
    bool stopped;        /* `failure` is final, and nothing may catch the error. */
    bool described;      /* `failure` tells of the error in flight. */
} Run;

/* A request for memory that was turned down and has not been met since. */
typedef struct {
    const void *block;
    size_t size; /* 0 when there is none. */
    bool located;
    Site site;
} Refusal;

typedef struct {
    char *file;
    Bytes text; /* UTF-8 with plain line ends, then a zero byte that is not counted. */
} Source;

/* A traversal by `next`. Its table and sorted keys are anchored in the registry. */
typedef struct {
    const void *table;
    lua_Integer count, position;
    uint64_t last_use;
} Cursor;
enum { CURSOR_COUNT = 16 };

/* Something that drift.c watches. Its Lua values are in the registry. */
typedef struct {
    enum { NOTE_UPVALUE, NOTE_TABLE, NOTE_GLOBALS, NOTE_LABEL } kind;
    int parent;       /* For NOTE_TABLE, the note that leads to it. */
    lua_Integer size; /* A table's entries, or an upvalue's number. */
    bool reported;
} Note;

typedef struct {
    ARRAY(Note) notes;
    size_t explored, next_to_check;
    lua_Integer entries_checked; /* Of that note's table. */
} Drift;

struct Vm {
    VmHost host; /* First, so that vm_host leads to the Vm. */
    lua_State *L;
    Run *run; /* The innermost; NULL between runs. */
    Heap heap;
    size_t collect_above, allocated_when_paced, allocated_when_planted;
    Rng own_random;
    Cursor cursors[CURSOR_COUNT];
    uint64_t cursor_uses;
    ARRAY(Source) sources;
    Error placed; /* The last message of vm_raise_at, which needs no place added. */
    Watched overdue;
    Refusal refusal;
    Drift drift;
};

static inline Vm *vm_of(lua_State *L) { return (Vm *)vm_host(L); }

/* limits.c */
void *limits_allocate(void *vm, void *block, size_t old_size, size_t size);
void limits_begin(Run *run);
void limits_end(Run *run);
bool limits_exceeded(lua_State *L, int status); /* After a protected call: whether the run has to end. */
_Noreturn void limits_stop(lua_State *L);
static inline void limits_check(lua_State *L) {
    if (vm_of(L)->run->interrupted) limits_stop(L);
}
/* A luaL_Buffer, unlike the rest of Lua, fails without first collecting garbage. These collect, or stop the run. */
void limits_reserve_text(lua_State *L, size_t size);
void limits_add_text(luaL_Buffer *buffer, const char *text, size_t size);
void limits_add_value(luaL_Buffer *buffer);

/* failure.c. Only failure_handler allocates or raises. */
bool frame_is_named(const lua_Debug *frame); /* A Lua function that is not the engine's own. Needs "S". */
int stack_depth(lua_State *L);
void site_find(lua_State *L, Site *site);
void failure_set(VmFailure *failure, const Site *site, const char *cause);
int failure_handler(lua_State *L);

#define STACK_OVERFLOW "stack overflow; does a function call itself without end?"

/* hints.c: adds advice to the cause of the error being handled. */
void hints_add(lua_State *L, Error *cause);

/* compared_keys.c: rewrites what Lua would miscompile, keeping every line where it is. */
void mend_compared_keys(Bytes *text);

/* source.c */
const Source *source_find(const Vm *vm, const char *file);
const char *source_line(const Source *source, int line, size_t *size); /* Empty past the end. */

/* readable.c */
const char *push_as_text(lua_State *L, int index, size_t *size); /* What `tostring` gives. */
bool is_identifier(const char *text, size_t size);
bool is_name_character(char c);
const char *push_path_step(lua_State *L, int key); /* ".name", "[2]" or ["two words"]. */

/* The library. Each `patch` puts our functions into the stock table on top of the stack. */
void environment_prepare(lua_State *L);
void patch_base(lua_State *L);
void patch_pairs(lua_State *L);
void patch_math(lua_State *L);
void patch_string(lua_State *L);
void patch_patterns(lua_State *L);
void patch_table(lua_State *L);
void pairs_forget_cursors(lua_State *L);
