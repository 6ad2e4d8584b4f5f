/* Functions of a test's own in place of Windows', to bring about what Wine or a sound disk never would. */
#pragma once

#include "os/windows/system.h"

typedef void AnyFunction(void);

/* The whole program calls `stand_in` instead, until stand_ins_leave. It reaches Windows' own through REAL. */
#define STAND_IN(name, stand_in)                                                                                       \
    do {                                                                                                               \
        extern AnyFunction *__imp_##name;                                                                              \
        __typeof__(name) *same_type = stand_in;                                                                        \
        stand_in_for(&__imp_##name, (AnyFunction *)same_type);                                                         \
    } while (0)
#define REAL(name) ((__typeof__(name) *)real_function(#name))

void stand_in_for(AnyFunction **import, AnyFunction *stand_in);
AnyFunction *real_function(const char *name);
void stand_ins_leave(void);

BOOL refuse(DWORD code); /* Fails as Windows does. */
