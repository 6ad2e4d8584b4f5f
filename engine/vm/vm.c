#include "vm/internal.h"

/* At Lua's usual speed of 100 a whole cycle falls in one frame. At this one it is spread over the time that the heap
 * takes to grow by about a quarter. */
enum { COLLECTOR_PAUSE = 200, COLLECTOR_SPEED = 4, COLLECTOR_STEP_BITS = 13 };
enum { BYTES_PER_PACED_STEP = 16 << 10, MOST_PACED_STEPS = 32, COLLECTOR_SLACK = 128 << 10 };

static void prepare(lua_State *L, void *context) {
    (void)context;
    environment_prepare(L);
}

Vm *vm_create(void) {
    Vm *vm = NEW(Vm);
    VmFailure failure;
    heap_init(&vm->heap);
    vm->own_random = rng_seeded(0);
    vm->host.random = &vm->own_random;
    vm->L = lua_newstate(limits_allocate, vm);
    if (vm->L) *(VmHost **)lua_getextraspace(vm->L) = &vm->host;
    if (!vm->L || !vm_run(vm, prepare, NULL, VM_LOAD_BUDGET, &failure)) {
        error_report("out of memory");
        exit(EXIT_FAILURE);
    }
    lua_gc(vm->L, LUA_GCINC, COLLECTOR_PAUSE, COLLECTOR_SPEED, COLLECTOR_STEP_BITS);
    return vm;
}

void vm_destroy(Vm *vm) {
    if (!vm) return;
    heap_release(&vm->heap); /* Scripts have no finalisers, so lua_close would only visit each block to free it. */
    ARRAY_EACH (source, vm->sources) {
        free(source->file);
        ARRAY_FREE(source->text);
    }
    ARRAY_FREE(vm->sources);
    text_list_free(&vm->data_files);
    ARRAY_FREE(vm->scratch);
    ARRAY_FREE(vm->exposed);
    ARRAY_FREE(vm->notes.all);
    ARRAY_FREE(vm->births);
    ARRAY_FREE(vm->sorted_births);
    ARRAY_FREE(vm->spare_births);
    free(vm);
}

lua_State *vm_lua(Vm *vm) { return vm->L; }

size_t vm_memory_used(const Vm *vm) { return vm->heap.used; }

void vm_pace_collector(Vm *vm) {
    size_t owed = 1 + (vm->heap.allocated - vm->allocated_when_paced) / BYTES_PER_PACED_STEP;
    vm->allocated_when_paced = vm->heap.allocated;
    for (size_t steps = MIN_OF(owed, MOST_PACED_STEPS); steps && vm->heap.used > vm->collect_above; steps--)
        if (lua_gc(vm->L, LUA_GCSTEP, 0)) vm->collect_above = vm->heap.used / 2 * 3 + COLLECTOR_SLACK;
}

typedef struct {
    VmBody *body;
    void *context;
} Call;

/* Lua begins a sweep by freeing, all at once, everything newer than the newest live object. This keeps one near. */
static void plant_survivor(lua_State *L) {
    Vm *vm = vm_of(L);
    if (vm->heap.allocated - vm->allocated_when_planted < BYTES_PER_PACED_STEP) return;
    vm->allocated_when_planted = vm->heap.allocated;
    lua_newtable(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &vm->allocated_when_planted);
}

static int call_body(lua_State *L) {
    const Call *call = lua_touserdata(L, 1);
    lua_pop(L, 1);
    pairs_forget_cursors(L);
    plant_survivor(L);
    call->body(L, call->context);
    return 0;
}

static int call_protected(lua_State *L, Call *call) {
    if (!lua_checkstack(L, 3)) return LUA_ERRERR;
    lua_pushcfunction(L, failure_handler);
    lua_pushcfunction(L, call_body);
    lua_pushlightuserdata(L, call);
    return lua_pcall(L, 1, 0, -3);
}

bool vm_run(Vm *vm, VmBody *body, void *context, double budget, VmFailure *failure) {
    VmFailure unwanted;
    Run run = {.vm = vm, .failure = failure ? failure : &unwanted, .budget = budget}, *enclosing = vm->run;
    int top = lua_gettop(vm->L), nesting = enclosing ? vm->host.nesting : 0;
    vm->run = &run;
    vm->host.nesting = 0;
    limits_begin(&run);

    int status = call_protected(vm->L, &(Call){body, context});
    bool failed = limits_exceeded(vm->L, status) || status != LUA_OK;
    if (failed && !run.described)
        failure_set(run.failure, &(Site){0}, status == LUA_ERRMEM ? "out of memory" : "stack overflow");

    limits_end(&run);
    lua_settop(vm->L, top);
    vm->refusal.size = 0;
    vm->host.nesting = nesting;
    vm->run = enclosing;
    if (run.stopped) lua_gc(vm->L, LUA_GCCOLLECT);
    return !failed;
}
