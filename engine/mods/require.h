/* `require`, for games and for Rubble's own scripts. These raise, so they run inside vm_run. */
#pragma once

#include "mods/mod.h"
#include "vm/vm.h"

typedef struct {
    const Mod *mod;
    int modules, environment; /* Registry references: what each file gave, by "mod/path.lua"; and their globals. */
    /* Calls the compiled file on top of the stack, and leaves its result on top. NULL for a plain call. */
    void (*call)(lua_State *L, const ModFile *file, const char *full_name);
} ModuleSpace;

/* The file that a name such as "ships.small" means, or NULL. */
const ModFile *module_find(lua_State *L, const Mod *mod, const char *name, Error *error);
/* Pushes what the file returns. It runs the first time only, and then this returns true. `called` is the name that
 * it was asked for by, or NULL. */
bool module_push(lua_State *L, const ModuleSpace *space, const ModFile *file, const char *called);
void run_module(lua_State *L, const char *called, const char *file); /* Calls it with these two as its `...`. */

/* For a folder of our own scripts. Adds `require` to the globals on top of the stack, which it pops, and pushes what
 * init.lua returns. `space` needs only its mod, and must last as long as the state. */
void modules_run_alone(lua_State *L, ModuleSpace *space);
