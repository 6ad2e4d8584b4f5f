#include "vm/birth.h"

#include "vm/internal.h"

uint64_t birth_of(lua_State *L, int index) {
    if (lua_iscfunction(L, index)) {
        if (!lua_getupvalue(L, index, 1)) return 0;
        lua_pop(L, 1);
    } else if (!lua_istable(L, index) && !lua_isfunction(L, index)) {
        return 0;
    }
    return *heap_birth(lua_topointer(L, index));
}

void set_birth(lua_State *L, int table, uint64_t birth) { *heap_birth(lua_topointer(L, table)) = birth; }

uint64_t next_birth(lua_State *L) { return vm_of(L)->heap.next_birth; }

void set_next_birth(lua_State *L, uint64_t next) { vm_of(L)->heap.next_birth = next; }
