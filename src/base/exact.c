#include "base/exact.h"

float exact_sine(float degrees)
{
    double angle = degrees - 360 * floor(degrees / 360.0 + 0.5); /* from -180 to 180 */
    angle = angle > 90 ? 180 - angle : angle < -90 ? -180 - angle : angle;
    double x = angle * (3.14159265358979323846 / 180), term = x, sum = x;
    for (int n = 2; n < 14; n += 2) { /* Taylor's series */
        term *= -x * x / (n * (n + 1));
        sum += term;
    }
    return (float)sum;
}

float exact_cosine(float degrees)
{
    return exact_sine(degrees + 90);
}

/* A third is 1/4 + 1/16 + 1/64 and so on, and a square root is exact. */
float exact_cube_root(float value)
{
    double root = 1, part = value;
    for (int i = 0; i < 15; i++) {
        part = sqrt(sqrt(part));
        root *= part;
    }
    return (float)root;
}

float exact_power(float base, float power)
{
    double result = 1, square = base;
    for (int bits = (int)power; bits > 0; bits /= 2, square *= square)
        result *= bits % 2 ? square : 1;
    return (float)result * mix(1, base, power - (float)(int)power);
}

Quat turn_about(Vec3 axis, float degrees)
{
    Vec3 part = scale3(axis, exact_sine(degrees / 2));
    return (Quat){part.x, part.y, part.z, exact_cosine(degrees / 2)};
}

int exact_length(int x, int y)
{
    return (int)sqrt((double)x * x + (double)y * y);
}
