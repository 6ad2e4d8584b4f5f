/* Stops a run that takes too long or too much memory, in a way that Lua code cannot catch. */
#include <limits.h>
#include <stdatomic.h>

#include "base/vec2.h"
#include "vm/internal.h"

#ifdef RUBBLE_SANITIZE
enum { BUDGET_SCALE = 4 };
#else
enum { BUDGET_SCALE = 1 };
#endif
enum { HOG_GROWTH = 8 << 20, RUNAWAY_DEPTH = 5000, TEXT_SLACK = 64 << 10 };

static Run *volatile timed_run; /* Only the innermost run is charged. */

static void on_instruction(lua_State *L, lua_Debug *frame) {
    (void)frame;
    limits_stop(L);
}

static void interrupt(Run *run) {
    run->interrupted = true;
    lua_sethook(run->vm->L, on_instruction, LUA_MASKCOUNT, 1);
}

static bool on_time_passed(int slices) {
    Run *run = timed_run;
    if (!run) return false;
    if (run->suspensions) {
        if (run->suspended_slices_left >= 0) run->suspended_slices_left -= slices;
        run->vm->overdue = run->suspended_slices_left < 0;
        return true;
    }
    if (run->slices_left >= 0) run->slices_left -= slices;
    if (run->slices_left < 0) interrupt(run);
    return true;
}

static int slices_in(double seconds) {
    return (int)ceil(clamp(seconds * BUDGET_SCALE / WATCHDOG_SLICE, 1, INT_MAX / 2.0));
}

void limits_begin(Run *run) {
    run->slices_left = slices_in(run->budget);
    run->suspended_slices_left = slices_in(VM_ENGINE_BUDGET);
    run->vm->overdue = false;
    run->memory_at_start = run->vm->heap.used;
    run->outer = timed_run;
    run->vm->refusal.size = 0;
    atomic_signal_fence(memory_order_seq_cst);
    timed_run = run;
    watchdog_expect(run->vm->longest_text);
    watchdog_start(on_time_passed);
}

void limits_end(Run *run) {
    timed_run = run->outer;
    if (run->interrupted) lua_sethook(run->vm->L, NULL, 0, 0);
    if (run->outer) watchdog_expect(run->outer->vm->longest_text);
    if (run->outer && run->outer->interrupted) interrupt(run->outer);
}

static void record_stop(Run *run, const Site *site, const char *cause) {
    failure_set(run->failure, site, cause);
    run->failure->exhausted = run->stopped = run->described = true;
    interrupt(run);
}

static void record_out_of_memory(lua_State *L) {
    Vm *vm = vm_of(L);
    Error cause;
    error_set(&cause, "out of memory: Lua may use %d MB", VM_MEMORY_LIMIT >> 20);
    if (!vm->refusal.size || !vm->refusal.located) site_find(L, &vm->refusal.site);
    record_stop(vm->run, &vm->refusal.site, cause.text);
}

static bool looks_like_hog(const Run *run) {
    size_t used = run->vm->heap.used;
    return used > run->memory_at_start + HOG_GROWTH || used > (size_t)VM_MEMORY_LIMIT / 8 * 7;
}

/* Filling the memory or the stack can take longer than a tick may, and the modder should still hear the real cause. */
static void record_out_of_time(lua_State *L) {
    Run *run = vm_of(L)->run;
    Error cause;
    Site site;
    site_find(L, &site);
    bool recursing = stack_depth(L) > RUNAWAY_DEPTH;
    if (!recursing && looks_like_hog(run)) lua_gc(L, LUA_GCCOLLECT);
    if (recursing) error_set(&cause, STACK_OVERFLOW);
    else if (looks_like_hog(run))
        error_set(&cause, "ran too long (over %g s) while filling memory (%zu of %d MB); is this an endless loop?",
                  run->budget, run->vm->heap.used >> 20, VM_MEMORY_LIMIT >> 20);
    else error_set(&cause, "ran too long (over %g s); is this an endless loop?", run->budget);
    record_stop(run, &site, cause.text);
}

_Noreturn void limits_stop(lua_State *L) {
    if (!vm_of(L)->run->stopped) record_out_of_time(L);
    luaL_checkstack(L, 1, NULL);
    lua_pushboolean(L, false);
    lua_error(L);
    abort();
}

bool limits_exceeded(lua_State *L, int status) {
    Vm *vm = vm_of(L);
    /* Not only LUA_ERRMEM, since an error in a __close handler replaces that. */
    if (!vm->run->stopped && status != LUA_OK && vm->refusal.size) record_out_of_memory(L);
    return vm->run->stopped;
}

/* When refused, Lua collects all garbage and asks again. It runs no message handler after that, so the place is noted
 * here. On a first refusal it may be moving the stack, which then cannot be read. */
void *limits_allocate(void *context, void *block, size_t old_size, size_t size) {
    Vm *vm = context;
    if (!size) {
        if (block) heap_free(&vm->heap, block, old_size);
        return NULL;
    }
    bool is_born = !block && (old_size == LUA_TTABLE || old_size == LUA_TFUNCTION); /* Lua gives a new thing's type. */
    void *result = is_born ? heap_take_numbered(&vm->heap, size, VM_MEMORY_LIMIT)
                           : heap_resize(&vm->heap, block, block ? old_size : 0, size, VM_MEMORY_LIMIT);
    Refusal *refusal = &vm->refusal;
    bool again = refusal->size == size && refusal->block == block;
    if (result) {
        if (again) refusal->size = 0;
        if (!block && old_size == LUA_TSTRING && size > vm->longest_text) watchdog_expect(vm->longest_text = size);
        return result;
    }
    refusal->block = block;
    refusal->size = size;
    refusal->located = again && vm->run;
    if (refusal->located) site_find(vm->L, &refusal->site);
    return NULL;
}

static bool has_room_for_text(const Vm *vm, size_t size) { /* It is held twice: in the buffer, then as a string. */
    return size < VM_MEMORY_LIMIT && vm->heap.used + 2 * size + TEXT_SLACK <= VM_MEMORY_LIMIT;
}

void limits_reserve_text(lua_State *L, size_t size) {
    if (has_room_for_text(vm_of(L), size)) return;
    lua_gc(L, LUA_GCCOLLECT);
    if (has_room_for_text(vm_of(L), size)) return;
    record_out_of_memory(L);
    limits_stop(L);
}

static void prepare_to_add(luaL_Buffer *buffer, size_t size) {
    limits_check(buffer->L);
    if (size > buffer->size - buffer->n) limits_reserve_text(buffer->L, buffer->n + size);
}

void limits_add_text(luaL_Buffer *buffer, const char *text, size_t size) {
    prepare_to_add(buffer, size);
    luaL_addlstring(buffer, text, size);
}

void limits_add_value(luaL_Buffer *buffer) {
    size_t size;
    if (lua_type(buffer->L, -1) == LUA_TNUMBER) {
        push_as_text(buffer->L, -1, NULL);
        lua_remove(buffer->L, -2);
    }
    lua_tolstring(buffer->L, -1, &size);
    prepare_to_add(buffer, size);
    luaL_addvalue(buffer);
}

void vm_suspend_budget(lua_State *L) {
    if (vm_of(L)->run) vm_of(L)->run->suspensions++;
}

void vm_resume_budget(lua_State *L) {
    if (vm_of(L)->run) vm_of(L)->run->suspensions--;
}

bool vm_is_overdue(const void *vm) {
    watchdog_look();
    return ((const Vm *)vm)->overdue;
}

void vm_check_budget(lua_State *L) { limits_check(L); }
