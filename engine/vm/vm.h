/* A Lua state that mods cannot leave, hang or make unrepeatable. Several may exist, all on the main thread. */
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include "base/bytes.h"
#include "base/error.h"
#include "base/random.h"
#include "base/text.h"
#include "os/watchdog.h"

enum { VM_MEMORY_LIMIT = 256 << 20 };
#define VM_TICK_BUDGET 0.25 /* Seconds of processor time. */
#define VM_LOAD_BUDGET 2.0
#define VM_ENGINE_BUDGET 2.0

typedef struct Vm Vm;

/* What the layer above lends to the sandbox. It may change these at any time. */
typedef struct {
    void *owner;
    Rng *random;                                               /* For math.random. Starts as a fixed stream. */
    void (*print)(void *owner, const char *line, size_t size); /* Without the newline. NULL discards it. */
    /* Told when code compiled from now on takes the length of a list with holes. It slows that code. May be NULL. */
    void (*warn_of_holes)(void *owner, const char *message);
    int nesting; /* For the owner to count with. pcall and xpcall put it back after an error; vm_run zeroes it. */
} VmHost;

Vm *vm_create(void);
void vm_destroy(Vm *vm);
lua_State *vm_lua(Vm *vm);
static inline VmHost *vm_host(lua_State *L) { return *(VmHost **)lua_getextraspace(L); }
size_t vm_memory_used(const Vm *vm);
/* Call once a tick or frame: does the collector's share of work now, so that no single frame pays for a cycle. */
void vm_pace_collector(Vm *vm);

typedef struct {
    Error error;          /* "mod/file.lua:line: what is wrong", with the file's name never shortened. */
    char mod[65];         /* The innermost mod on the stack other than lib; empty if none. */
    char traceback[2048]; /* Lua frames only, innermost first, one "mod/file.lua:line: in ..." a line. */
    bool outgrown;        /* It was the size of the state that exhausted it. */
    bool exhausted;       /* It ran out of time or memory. */
} VmFailure;

typedef void VmBody(lua_State *L, void *context);
/* Calls `body` with an empty stack, catching errors and stopping it after `budget` seconds or at the memory limit.
 * Everything that touches a state, and so might raise, runs inside this. One state's body may run another state. */
bool vm_run(Vm *vm, VmBody *body, void *context, double budget, VmFailure *failure);
/* Stops and restarts the budget's clock around engine work that no mod should be blamed for. Must not raise between. */
void vm_suspend_budget(lua_State *L);
void vm_resume_budget(lua_State *L);
/* True while a run has been suspended for more than VM_ENGINE_BUDGET in all, for engine work that can give up. */
bool vm_is_overdue(const void *vm);
void vm_check_budget(lua_State *L); /* Raises if the time is up. Cheap: call it in C loops whose length a mod sets. */

/* Source as it is compiled: UTF-8 with line feeds, no marks at its ends, no "#!" text, and a zero byte after it. */
void vm_plain_source(const void *saved, size_t size, Bytes *text);

/* The rest raise Lua errors, so call them inside vm_run. */

/* Pushes new globals: the allowed standard library, in tables that no other environment shares. No `require`. */
void vm_push_environment(lua_State *L);
bool vm_is_library(const char *name); /* One of the globals that stock Lua's `require` also gives. */
/* Compiles source text, as any editor saves it, and pushes the function. `file` is "mod/path.lua". */
void vm_load(lua_State *L, const char *file, const void *text, size_t size, int environment);
/* Pushes a line of a file that was compiled, counting from 1; "" if there is none. */
const char *vm_push_source_line(lua_State *L, const char *file, int line);

/* Raises "file:line: message" for the innermost Lua function. Takes all of printf's formats. */
_Noreturn void vm_raise(lua_State *L, const char *format, ...) PRINTF_LIKE(2);
/* Raises at a place that is not on the stack; `place` is "mod/file.lua:line". */
_Noreturn void vm_raise_at(lua_State *L, const char *place, const char *format, ...) PRINTF_LIKE(3);
void vm_know_data_file(lua_State *L, const char *file); /* An error that begins "file:line: " is then placed there. */
const char *vm_push_place(lua_State *L);                /* "mod/file.lua:line" of the innermost Lua function. */

/* Pushes a list of the table's keys in the order of `pairs`, and returns its length. */
lua_Integer vm_push_sorted_keys(lua_State *L, int table);
lua_Integer vm_push_first_keys(lua_State *L, int table, lua_Integer wanted); /* Quicker, and no more are counted. */
/* Pushes any value as text that a person can read, tables included, cut to a screenful. Calls no metamethod. */
const char *vm_push_readable(lua_State *L, int index);

/* Every full userdata in a state begins with this. Those with an id may be table keys (ordered by kind, then id) and
 * may be saved. `tostring` uses their __tostring. */
typedef enum { OBJECT_OTHER, OBJECT_ENTITY, OBJECT_TIMER } ObjectKind;
typedef struct {
    uint32_t kind;
    uint64_t id;
} VmObject;
