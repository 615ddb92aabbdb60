#include "media/color.h"

#include "base/numbers.h"

Color color_mix(Color from, Color to, float share)
{
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float level = mix((float)(from >> shift & 255), (float)(to >> shift & 255), clamp_float(share, 0, 1));
        mixed |= (Color)(level + 0.25f) << shift;
    }
    return mixed;
}

Color color_faded(Color color, float opacity)
{
    return opacity >= 1 ? color : color_mix(color & 0xffffff00u, color, opacity);
}

Color color_lighter(Color color, float share)
{
    return color_mix(color, color | 0xffffff00u, share);
}

Color color_darker(Color color, float share)
{
    return color_mix(color, (INK & 0xffffff00u) | (color & 255), share);
}
