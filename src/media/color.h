/* color.h: colours, and the few that make the whole arcade one family. */
#pragma once

#include <stdint.h>

typedef uint32_t Color; /* 0xRRGGBBAA; 0 is "none" */

#define INK 0x3a2340ffu /* outlines and text */
#define FADED_INK 0x7a6272ffu
#define WHITE 0xffffffffu
#define CREAM 0xfff6e0ffu
#define SAND 0xf6e2b8ffu
#define SUN 0xffcb36ffu
#define ORANGE 0xff9334ffu
#define TOMATO 0xf2483fffu
#define PINK 0xff7fa9ffu
#define GRAPE 0x8a5cd6ffu
#define NIGHT 0x2c1b47ffu
#define SKY 0x45b5f5ffu
#define MINT 0x3ed0a5ffu
#define LEAF 0x66c93fffu

Color color_mix(Color from, Color to, float share);
/* Multiplies its opacity. */
Color color_faded(Color color, float opacity);
Color color_lighter(Color color, float share);
Color color_darker(Color color, float share);
