/* sprites.h: the pixel art of every .sprites file in assets/, packed into one picture.
 *
 *     color k 30222b      names a colour for the sprites below; a dot is clear
 *     sprites 16 cat dog  is followed by 16 rows, with the sprites side by side
 */
#pragma once

#include <stdint.h>

enum { SHEET_SIDE = 512, MOST_SPRITES = 512 };

typedef struct {
    char name[32];
    int x, y, width, height; /* pixels of the sheet */
} Sprite;

typedef struct {
    uint8_t pixels[SHEET_SIDE][SHEET_SIDE][4]; /* red, green, blue, alpha */
    Sprite sprites[MOST_SPRITES];
    int count;
} SpriteSheet;

/* Built on first use, and never changed. */
const SpriteSheet *sprite_sheet(void);
/* Stops the program if there is none: names come from our own code. */
int sprite_named(const char *name);
