#include "gfx/paint/kernels.h"

const Painter PAINTER_PORTABLE = PAINTER_KERNELS;
