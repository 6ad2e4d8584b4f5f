/* The busiest loops of the world. Each is written once, in a header here, and compiled for each width of vector. */
#pragma once

#include "sim/forces.h"
#include "sim/shapes/sketch.h"
#include "sim/slot_set.h"

typedef struct {
    /* Sets each `crossing`. Many at once overlap their waits for memory and for arithmetic. */
    void (*cross_sketches)(SketchTest *tests, int count);
    void (*push_bodies)(Bodies *bodies, const SlotSet *members, Field field, const Force *force);
} SimKernels;

extern const SimKernels SIM_KERNELS_PORTABLE, SIM_KERNELS_AVX2;

const SimKernels *sim_kernels(void);
