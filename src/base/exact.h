/* exact.h: functions that the C library rounds differently on each platform, made here from + - * /
 * so that rules can use them. They are good to about seven digits. */
#pragma once

#include "base/space.h"

float exact_sine(float degrees);
float exact_cosine(float degrees);
/* Of a number that is not negative. */
float exact_cube_root(float value);
/* Of the vector (x, y), rounded down. */
int exact_length(int x, int y);
/* For a base near 1 and a power from 0 up. Between whole powers it runs straight. */
float exact_power(float base, float power);
/* Anticlockwise, seen from where the axis points. */
Quat turn_about(Vec3 axis, float degrees);
