/* Still pictures: the game's title, and one for each mode's card. */
#include "games/castle/view/screen/screen.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "media/figures.h"

/* A poster is drawn about the origin. What matters lies in a square of POSTER_SIZE, which every card shows
 * whole; the rest of WIDEST is there for cards that are wider. */
static const float POSTER_SIZE = 100;
static const Rect WIDEST = {.x = -260, .y = -130, .width = 520, .height = 260};

/* The old castle by night, and the crow at its gate. */
static void draw_classic(DrawList *list)
{
    const Color far_pine = 0x1f2c50ffu;
    draw_box(list, WIDEST, 0, (Paint){.fill = 0x120c38ffu, .low = 0x5a4aa0ffu}); /* the sky */
    draw_figure(list, ROOM_WORDS[ENTRANCE].figure, (Stance){.at = {-30, 9}, .scale = 0.43f});
    draw_box(list, (Rect){WIDEST.x, 44, WIDEST.width, 90}, 0, (Paint){.fill = 0x2c4c48ffu}); /* the grass */
    for (int i = 0; i < 6; i++) { /* a wood on each side */
        float scale = i % 2 == 0 ? 0.75f : 0.55f;
        draw_figure(list, "pine", (Stance){.at = {84 + 31 * (float)i, 46}, .scale = scale, .tint = far_pine});
        draw_figure(list, "pine",
                    (Stance){.at = {-130 - 25 * (float)i, 46}, .scale = scale, .tint = far_pine});
    }
    draw_figure(list, "crow", (Stance){.at = {-66, 48}, .scale = 0.46f});
}

/* A map that is still being drawn, and the three keys. */
static void draw_wander(DrawList *list)
{
    static const Point rooms[] = {{-190, 20}, {-145, 20}, {-145, -22}, {-98, -22}, {-98, 22},
                                  {-58, 22},  {-58, -28}, {0, -28},    {58, -28},  {58, 24},
                                  {100, 24},  {100, -18}, {150, -18},  {195, -18}};
    enum { MONSTER_ROOM = 3, TREASURE_ROOM = 4, LOCKED_ROOM = 7 };
    draw_box(list, WIDEST, 0, (Paint){.fill = 0xfbecc4ffu, .low = 0xdcb878ffu}); /* parchment */
    for (int i = 1; i < COUNT_OF(rooms); i++)
        draw_line(list, rooms[i - 1], rooms[i], 4, (Paint){.fill = MAP_PEN});
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        bool is_seen = rooms[i].x <= 0;
        draw_box(list, rect_around(rooms[i], 30, 23), 4,
                 (Paint){.fill = is_seen ? CREAM : UNSEEN_ROOM, .line = MAP_PEN, .line_width = 2});
        if (!is_seen)
            draw_text(list, "?", rect_around(rooms[i], 30, 23), (TextStyle){.size = 18});
    }
    draw_figure(list, "skull", (Stance){.at = rooms[MONSTER_ROOM], .scale = 0.2f});
    draw_figure(list, "coin", (Stance){.at = rooms[TREASURE_ROOM], .scale = 0.18f});
    draw_figure(list, "padlock", (Stance){.at = rooms[LOCKED_ROOM], .scale = 0.36f, .tint = SUN});
    for (int key = COPPER_KEY; key <= GOLD_KEY; key++) { /* fanned out about the silver one */
        float across = (float)(key - SILVER_KEY);
        draw_figure(list, "key",
                    (Stance){.at = {25 * across, 20},
                             .scale = 0.42f,
                             .angle = -0.78f + 0.25f * across,
                             .tint = ITEM_WORDS[key].tint});
    }
}

void castle_draw_mode_picture(Ui *ui, Rect rect, int mode)
{
    DrawList *list = &ui->draw;
    Lens lens = draw_clip(list, rect);
    draw_as_scenery(list);
    draw_shift(list, rect_centre(rect).x, rect_centre(rect).y);
    draw_zoom(list, (Point){0}, min_float(rect.width, rect.height) / POSTER_SIZE);
    if (mode == CASTLE_WANDER)
        draw_wander(list);
    else
        draw_classic(list);
    draw_restore(list, lens);
}

void castle_draw_marquee(Ui *ui, Rect rect)
{
    draw_marquee(ui, rect, SAY(ui->language, "고성 탐험", "CASTLE"), (Color[]){GRAPE, SKY, 0}, "torch",
                 "key");
}
