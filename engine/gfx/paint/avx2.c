#include "gfx/paint/painter.h"

#if HAVE_AVX2
#include "gfx/paint/kernels.h"

const Painter PAINTER_AVX2 = PAINTER_KERNELS;
#endif
