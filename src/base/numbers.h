/* numbers.h: small arithmetic that everything needs.
 * The float versions compare and select, because fminf(0, -0) differs between platforms. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PI 3.14159265f
#define LARGEST_EXACT_INTEGER INT64_C(9007199254740991) /* 2^53 - 1: JSON and JavaScript keep it whole */

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int lowest, int highest)
{
    return min_int(max_int(value, lowest), highest);
}

static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp_float(float value, float lowest, float highest)
{
    return min_float(max_float(value, lowest), highest);
}

/* `from` at share 0, `to` at share 1. */
static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* Reads ASCII digits with an optional sign, and nothing else. A number too long to hold
 * comes out beyond LARGEST_EXACT_INTEGER, so the caller's range check refuses it. */
bool parse_integer(const char *text, size_t size, int64_t *value);
