#include "sandbox.h"

#include <lualib.h>

#include "os/files.h"

Sandbox sandbox;

void sandbox_push_globals(lua_State *L) { lua_getfield(L, LUA_REGISTRYINDEX, "test globals"); }

void sandbox_push_object(lua_State *L, VmObject object) {
    const char *name = lua_pushfstring(L, "object %d %I", (int)object.kind, (lua_Integer)object.id);
    if (lua_getfield(L, LUA_REGISTRYINDEX, name) == LUA_TNIL) {
        lua_pop(L, 1);
        *(VmObject *)lua_newuserdatauv(L, sizeof object, 0) = object;
        lua_newtable(L);
        lua_setmetatable(L, -2);
        lua_pushvalue(L, -1);
        lua_setfield(L, LUA_REGISTRYINDEX, name);
    }
    lua_remove(L, -2);
}

static int make_object(lua_State *L) {
    sandbox_push_object(L, (VmObject){lua_tointeger(L, lua_upvalueindex(1)), lua_tointeger(L, 1)});
    return 1;
}

static void push_stock_libraries(lua_State *L) {
    static const luaL_Reg libraries[] = {{"string", luaopen_string}, {"table", luaopen_table}, {"math", luaopen_math}};
    lua_newtable(L);
    lua_pushliteral(L, "");
    lua_getmetatable(L, -1); /* Opening the string library replaces it. */
    for (size_t i = 0; i < COUNT_OF(libraries); i++) {
        lua_pushcfunction(L, libraries[i].func);
        lua_call(L, 0, 1);
        lua_setfield(L, -4, libraries[i].name);
    }
    lua_setmetatable(L, -2);
    lua_pop(L, 1);
}

static void prepare(lua_State *L, void *context) {
    static const char *const makers[] = {
        [OBJECT_OTHER] = "opaque", [OBJECT_ENTITY] = "entity", [OBJECT_TIMER] = "timer"};
    (void)context;
    vm_push_environment(L);
    for (size_t kind = 0; kind < COUNT_OF(makers); kind++) {
        lua_pushinteger(L, (lua_Integer)kind);
        lua_pushcclosure(L, make_object, 1);
        lua_setfield(L, 1, makers[kind]);
    }
    push_stock_libraries(L);
    lua_setfield(L, 1, "stock");
    lua_setfield(L, LUA_REGISTRYINDEX, "test globals");
}

static void keep_line(void *owner, const char *line, size_t size) {
    (void)owner;
    bytes_put(&sandbox.printed, line, size);
    bytes_put_u8(&sandbox.printed, '\n');
}

void sandbox_print(void *unused, const char *line) { keep_line(unused, line, strlen(line)); }

int sandbox_open(void **unused) {
    (void)unused;
    sandbox = (Sandbox){.vm = vm_create(), .budget = 60};
    vm_host(vm_lua(sandbox.vm))->print = keep_line;
    return !vm_run(sandbox.vm, prepare, NULL, sandbox.budget, NULL);
}

int sandbox_close(void **unused) {
    (void)unused;
    vm_destroy(sandbox.vm);
    ARRAY_FREE(sandbox.printed);
    return 0;
}

static void set_global(lua_State *L, void *context) {
    const luaL_Reg *global = context;
    sandbox_push_globals(L);
    lua_pushcfunction(L, global->func);
    lua_setfield(L, 1, global->name);
}

void sandbox_register(const char *name, lua_CFunction function) {
    assert_true(vm_run(sandbox.vm, set_global, &(luaL_Reg){name, function}, sandbox.budget, NULL));
}

typedef struct {
    const char *file, *code;
    size_t size;
} Snippet;

static void run_snippet(lua_State *L, void *context) {
    const Snippet *snippet = context;
    sandbox_push_globals(L);
    vm_load(L, snippet->file, snippet->code, snippet->size, 1);
    lua_call(L, 0, 0);
}

bool sandbox_run_bytes(const char *file, const void *code, size_t size) {
    sandbox.printed.count = 0;
    return vm_run(sandbox.vm, run_snippet, &(Snippet){file, code, size}, sandbox.budget, &sandbox.failure);
}

const char *output_in(const char *file, const char *code) {
    if (!sandbox_run_bytes(file, code, strlen(code))) fail_msg("%s\nin %.200s", sandbox.failure.error.text, code);
    return bytes_text(&sandbox.printed);
}

const char *error_in(const char *file, const char *code) {
    if (sandbox_run_bytes(file, code, strlen(code))) fail_msg("this did not fail: %s", code);
    return sandbox.failure.error.text;
}

void run_script(const char *name) {
    Error path, error;
    Bytes code = {0};
    error_set(&path, "%s/%s", in_tests("unit/vm"), name);
    if (!file_read(path.text, 1 << 20, &code, &error)) fail_msg("%s", error.text);
    output_in(name, bytes_text(&code));
    ARRAY_FREE(code);
}
