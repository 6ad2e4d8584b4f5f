/* Each call to Windows goes through the program's table of imports, so that is what is changed. */
#include "windows/stand_in.h"

#include "testing.h"

typedef struct {
    AnyFunction **import, *before;
} Change;

static ARRAY(Change) changes;

static void set_import(AnyFunction **import, AnyFunction *function) {
    DWORD protection;
    assert_true(VirtualProtect(import, sizeof *import, PAGE_READWRITE, &protection));
    *import = function;
    VirtualProtect(import, sizeof *import, protection, &protection);
}

void stand_in_for(AnyFunction **import, AnyFunction *stand_in) {
    ARRAY_PUSH(changes, (Change){import, *import});
    set_import(import, stand_in);
}

AnyFunction *real_function(const char *name) {
    return (AnyFunction *)GetProcAddress(GetModuleHandleW(L"kernel32"), name);
}

void stand_ins_leave(void) {
    for (; changes.count; changes.count--) set_import(ARRAY_LAST(changes).import, ARRAY_LAST(changes).before);
}

BOOL refuse(DWORD code) {
    SetLastError(code);
    return FALSE;
}
