/* What the files of this folder share. */
#pragma once

#include "base/sort.h"
#include "vm/heap.h"
#include "vm/tables.h"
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

/* The way from one note to another. Keys that are tables or functions are counted, since they cannot be written. */
typedef enum { STEP_NONE, STEP_KEY, STEP_METATABLE, STEP_TO_BORN_KEY, STEP_UNDER_BORN_KEY } LinkStep;
typedef struct {
    int from;
    LinkStep step;
    int born_key;
} Link;

/* Something that the mods' code can reach. code/book.h has its Lua values. */
typedef struct {
    enum { NOTE_UPVALUE, NOTE_TABLE, NOTE_ITERATOR, NOTE_GLOBALS, NOTE_LABEL } kind;
    Link parent; /* The way to it that messages give. */
    Link home;   /* The way that snapshots give. */
    int home_merit;
    lua_Integer size; /* A table's entries, or an upvalue's number. */
    bool reported;
} Note;

typedef struct {
    ARRAY(Note) all;
    size_t explored, settled; /* A late file gives no new home to those that were there before it. */
    const char *late_file;    /* The one being noted, or NULL. */
    size_t next_to_check;
    lua_Integer entries_checked; /* Of that note's table. */
} Notes;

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
    TextList data_files;
    int64_t search_credit; /* How many more entries may be searched for holes. */
    Bytes exposed;         /* The text being compiled, when lengths are watched. */
    Bytes scratch;         /* For text that an error must not leak. */
    Error placed;          /* The last message of vm_raise_at, which needs no place added. */
    Watched overdue;
    size_t longest_text; /* That Lua has ever made. It bounds the work of one call. */
    Refusal refusal;
    Notes notes;
    bool has_classes;
    Keys births, sorted_births, spare_births; /* Working space for the codec. */
};

static inline Vm *vm_of(lua_State *L) { return (Vm *)vm_host(L); }

/* limits.c */
void *limits_allocate(void *vm, void *block, size_t old_size, size_t size);
void limits_begin(Run *run);
void limits_end(Run *run);
bool limits_exceeded(lua_State *L, int status); /* After a protected call: whether the run has to end. */
_Noreturn void limits_stop(lua_State *L);
static inline void limits_check(lua_State *L) {
    watchdog_spend(1);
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

/* rewrite.c */
void mend_compared_keys(Bytes *text);
void expose_lengths(const Bytes *text, Bytes *out); /* `text` has a zero byte after it. */

/* source.c */
int source_compile(lua_State *L, const Bytes *text, const char *name); /* As lua_load, but it stops with the run. */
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
int call_catching(lua_State *L, int arguments, int results, int handler); /* A lua_pcall that lets a stop through. */
void patch_pairs(lua_State *L);
void patch_math(lua_State *L);
void patch_string(lua_State *L);
void patch_format(lua_State *L);
void patch_pack(lua_State *L);
void patch_patterns(lua_State *L);
void patch_table(lua_State *L);
void pairs_forget_cursors(lua_State *L);
bool push_gmatch_position(lua_State *L, int index);    /* Pushes nothing unless it is one of gmatch's iterators. */
void put_guards(lua_State *L, const luaL_Reg *guards); /* Each gets the function that it replaces as its upvalue. */
/* Not through lua_call, so that an error still names the function and its caller's line. */
static inline int call_stock(lua_State *L) { return lua_tocfunction(L, lua_upvalueindex(1))(L); }
size_t prepare_text_arguments(lua_State *L); /* Gives every NaN the same bits, and bounds their size as text. */
void environment_note_file(lua_State *L, const char *file, int environment);

/* library/lengths.c */
void lengths_prepare(lua_State *L); /* With the metatable of strings on top. */
int guard_unpack(lua_State *L);
void look_for_holes(lua_State *L, int list);
static inline void before_taking_length(lua_State *L, int list) {
    if (vm_host(L)->warn_of_holes) look_for_holes(L, list);
}

/* library/load.c */
int base_load(lua_State *L);                                       /* Its upvalue is the mod's globals. */
const char *push_place_of_chunk(lua_State *L, const char *source); /* Where `load` was given it; "" if unknown. */
