#include "media/sprites.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/numbers.h"

#include <string.h>

enum { MARGIN = 2 }; /* clear pixels round each sprite, so that smoothing never reaches a neighbour */

typedef struct {
    SpriteSheet *sheet;
    const Asset *asset;
    int colors[256]; /* by character; 0 if it has none */
    int x, y, shelf_height;
} Packer;

static void find_room(Packer *packer, Sprite *sprite, Span row)
{
    if (packer->x + sprite->width + MARGIN > SHEET_SIDE) {
        packer->x = MARGIN;
        packer->y += packer->shelf_height + MARGIN;
        packer->shelf_height = 0;
    }
    if (packer->y + sprite->height + MARGIN > SHEET_SIDE)
        asset_mistake(packer->asset, row, "the sprite sheet is full");
    sprite->x = packer->x;
    sprite->y = packer->y;
    packer->x += sprite->width + MARGIN;
    packer->shelf_height = max_int(packer->shelf_height, sprite->height);
}

static void paint_row(Packer *packer, Sprite *sprite, int y, Span row)
{
    if (y == 0) {
        sprite->width = (int)row.size;
        find_room(packer, sprite, row);
    }
    if (row.size == 0 || (int)row.size != sprite->width)
        asset_mistake(packer->asset, row, "this row is not as wide as the first");
    for (int x = 0; x < sprite->width; x++) {
        int color = packer->colors[(unsigned char)row.data[x]];
        if (!color && row.data[x] != '.')
            asset_mistake(packer->asset, row, "a character here has no colour");
        const uint8_t pixel[4] = {(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color,
                                  color ? 255 : 0};
        memcpy(packer->sheet->pixels[sprite->y + y][sprite->x + x], pixel, sizeof pixel);
    }
}

static void read_sprites(Packer *packer, Span heading, Span *text)
{
    SpriteSheet *sheet = packer->sheet;
    int height = word_number(take_word(&heading), 10), first = sheet->count;
    while (heading.size) {
        Span name = take_word(&heading);
        if (sheet->count == MOST_SPRITES || name.size >= sizeof sheet->sprites[0].name)
            asset_mistake(packer->asset, name, "too many sprites, or too long a name");
        Sprite *sprite = &sheet->sprites[sheet->count++];
        memcpy(sprite->name, name.data, name.size);
        sprite->height = height;
    }
    for (int y = 0; y < height; y++) {
        Span line;
        if (!take_asset_line(text, &line))
            asset_mistake(packer->asset, heading, "rows are missing");
        for (int i = first; i < sheet->count; i++)
            paint_row(packer, &sheet->sprites[i], y, take_word(&line));
    }
}

static void read_file(Packer *packer)
{
    Span text = packer->asset->bytes, line;
    while (take_asset_line(&text, &line)) {
        Span word = take_word(&line);
        if (word_is(word, "color") && line.size) {
            unsigned char name = (unsigned char)take_word(&line).data[0];
            packer->colors[name] = 1 << 24 | word_number(line, 16);
        } else if (word_is(word, "sprites")) {
            read_sprites(packer, line, &text);
        } else {
            asset_mistake(packer->asset, word, "expected 'color' or 'sprites'");
        }
    }
}

const SpriteSheet *sprite_sheet(void)
{
    static SpriteSheet *sheet;
    if (sheet)
        return sheet;
    sheet = allocate(1, sizeof *sheet);
    Packer packer = {.sheet = sheet, .x = MARGIN, .y = MARGIN};
    for (packer.asset = ASSETS; packer.asset->name; packer.asset++)
        if (asset_has_suffix(packer.asset, ".sprites"))
            read_file(&packer);
    return sheet;
}

int sprite_named(const char *name)
{
    const SpriteSheet *sheet = sprite_sheet();
    for (int i = 0; i < sheet->count; i++)
        if (sheet->sprites[i].name[0] == name[0] && strcmp(sheet->sprites[i].name, name) == 0)
            return i;
    asset_is_missing(".sprites", name);
}
