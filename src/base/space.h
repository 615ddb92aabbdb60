/* space.h: points, turns and matrices in three dimensions. Y is up.
 * Only + - * / and square roots are used, so every platform gets the same bits. */
#pragma once

#include "base/numbers.h"

#include <math.h>

typedef struct {
    float x, y, z;
} Vec3;

/* A turn, as a quaternion of length 1. */
typedef struct {
    float x, y, z, w;
} Quat;

/* Its three columns: for a turn, where each axis ends up. */
typedef struct {
    Vec3 x, y, z;
} Mat3;

#define UPWARD ((Vec3){0, 1, 0})
#define NO_TURN ((Quat){0, 0, 0, 1})

static inline Vec3 add3(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 sub3(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 scale3(Vec3 a, float factor)
{
    return (Vec3){a.x * factor, a.y * factor, a.z * factor};
}

static inline Vec3 negate3(Vec3 a)
{
    return (Vec3){-a.x, -a.y, -a.z};
}

/* From a point, so many times a direction. */
static inline Vec3 along3(Vec3 from, Vec3 direction, float times)
{
    return add3(from, scale3(direction, times));
}

static inline Vec3 min3(Vec3 a, Vec3 b)
{
    return (Vec3){min_float(a.x, b.x), min_float(a.y, b.y), min_float(a.z, b.z)};
}

static inline Vec3 max3(Vec3 a, Vec3 b)
{
    return (Vec3){max_float(a.x, b.x), max_float(a.y, b.y), max_float(a.z, b.z)};
}

static inline float dot3(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 cross3(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float square3(Vec3 a)
{
    return dot3(a, a);
}

static inline float length3(Vec3 a)
{
    return sqrtf(square3(a));
}

/* The length of something that lies on the ground. */
static inline float length2(float x, float z)
{
    return sqrtf(x * x + z * z);
}

/* What has no direction gets UPWARD. */
static inline Vec3 unit3(Vec3 a)
{
    float square = square3(a);
    return square > 1e-30f ? scale3(a, 1 / sqrtf(square)) : UPWARD;
}

/* First `b`, then `a`. */
static inline Quat quat_times(Quat a, Quat b)
{
    return (Quat){
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
}

static inline float quat_square(Quat q)
{
    return q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w;
}

static inline Quat quat_unit(Quat q)
{
    float factor = 1 / sqrtf(quat_square(q));
    return (Quat){q.x * factor, q.y * factor, q.z * factor, q.w * factor};
}

/* Turns further about the direction of `turn`, by its length in radians: at most about one. */
static inline Quat quat_turned(Quat q, Vec3 turn)
{
    Vec3 half = scale3(turn, 0.5f + square3(turn) / 24); /* the tangent of half the angle, nearly */
    return quat_unit(quat_times((Quat){half.x, half.y, half.z, 1}, q));
}

static inline Mat3 mat3_of(Quat q)
{
    float x = q.x + q.x, y = q.y + q.y, z = q.z + q.z;
    return (Mat3){{1 - q.y * y - q.z * z, q.x * y + q.w * z, q.x * z - q.w * y},
                  {q.x * y - q.w * z, 1 - q.x * x - q.z * z, q.y * z + q.w * x},
                  {q.x * z + q.w * y, q.y * z - q.w * x, 1 - q.x * x - q.y * y}};
}

static inline Vec3 mat3_apply(const Mat3 *m, Vec3 a)
{
    return along3(along3(scale3(m->x, a.x), m->y, a.y), m->z, a.z);
}

/* Applies the transpose, which undoes a turn. */
static inline Vec3 mat3_undo(const Mat3 *m, Vec3 a)
{
    return (Vec3){dot3(m->x, a), dot3(m->y, a), dot3(m->z, a)};
}
