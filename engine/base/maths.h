/* Functions that give the same bits on every machine, which the C library's do not. Each is good to a few ulps. */
#pragma once

#include "base/vec2.h"

#define PI 3.14159265358979323846
#define TAU (2 * PI)

Vec2 exact_turn(double angle); /* (cos, sin) */
double exact_atan2(double y, double x);
double exact_exp(double x);
double exact_log(double x);
double exact_pow(double x, double y); /* Linking this also makes it the program's `pow`. */
