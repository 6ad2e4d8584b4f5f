/* One Vm with one environment, for tests written as snippets of Lua.
 *
 * Besides the usual globals, snippets have `entity(id)`, `timer(id)`, `opaque()` for other userdata, and `stock`, which
 * holds Lua's own string, table and math libraries. */
#pragma once

#include "testing.h"
#include "vm/vm.h"

#define MOD_FILE "mod/init.lua"

typedef struct {
    Vm *vm;
    double budget;
    VmFailure failure; /* Of the last run. */
    Bytes printed;     /* By the last run, with a newline after each line. */
} Sandbox;
extern Sandbox sandbox;

int sandbox_open(void **unused);
int sandbox_close(void **unused);
#define SANDBOX_TEST(name) cmocka_unit_test_setup_teardown(name, sandbox_open, sandbox_close)

void sandbox_push_globals(lua_State *L);
void sandbox_push_object(lua_State *L, VmObject object); /* Always the same one for a kind and id. */
void sandbox_print(void *unused, const char *line);
void sandbox_register(const char *name, lua_CFunction function);

bool sandbox_run_bytes(const char *file, const void *code, size_t size);
const char *output_in(const char *file, const char *code); /* Fails the test if the code fails. */
const char *error_in(const char *file, const char *code);  /* Fails the test unless the code fails. */
static inline const char *output_of(const char *code) { return output_in(MOD_FILE, code); }
static inline const char *error_of(const char *code) { return error_in(MOD_FILE, code); }
void run_script(const char *name); /* A Lua file in this folder. */
