/* Metatables that are known by name, so that tables which have them can be saved. All calls run inside vm_run. */
#pragma once

#include "vm/vm.h"

/* Also takes in the tables that it keeps under names such as "__instanceDict": a class library may give its instances
 * one of those. False if the name is taken by another table. */
bool class_add(lua_State *L, const char *name, int table);
const char *class_name(lua_State *L, int table);       /* NULL unless it is a class. Lasts as long as the state. */
const char *class_name_of(lua_State *L, int instance); /* Of its metatable, likewise. */
bool class_push(lua_State *L, const char *name);       /* Pushes nothing when there is none. */
