/* Still pictures: one for each mode's card, and the one on the end card. */
#include "games/duel/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

/* A poster is drawn about the origin. What matters lies in a square of POSTER_SIZE, which every card shows
 * whole; the rest of WIDEST is there for cards that are wider. */
static const float POSTER_SIZE = 100;
static const Rect WIDEST = {-260, -130, 520, 260};
static const Color FALLEN_WASH = 0x807890b0u;

static void draw_arena(DrawList *list, Color mood)
{
    Color far = color_mix(mood, NIGHT, 0.35f);
    draw_box(list, WIDEST, 0, (Paint){color_mix(mood, SKY, 0.35f), CREAM});
    for (int i = -3; i <= 3; i++) {
        float height = 46 + 26 * scatter(i + 5);
        draw_wedge(list, (Rect){80 * (float)i - 70, 26 - height, 140, height}, 0.5f,
                   (Paint){color_mix(far, mood, 0.35f), far});
        draw_figure(list, "cloud",
                    (Stance){{80 * (float)i + 40, -40 + 10 * scatter(i + 3)}, 0.32f, .tint = CREAM});
    }
    draw_box(list, (Rect){WIDEST.x, 25, WIDEST.width, 110}, 0,
             (Paint){color_mix(mood, 0xe8c890ffu, 0.7f), color_mix(far, 0x906840ffu, 0.5f)});
}

/* The knight faces the last rival, with others waiting behind both. */
static void draw_campaign(DrawList *list)
{
    draw_arena(list, GRAPE);
    for (int i = 0; i < RIVALS - 1; i++) {
        bool is_on_right = i % 2 == 0;
        int place_in_line = i / 2;
        float distance = 80 + 38 * (float)place_in_line;
        draw_figure(list, RIVAL_LOOKS[i].figure,
                    (Stance){{is_on_right ? distance + 8 : -distance, 22}, 0.42f, .mirrored = is_on_right});
    }
    draw_figure(list, RIVAL_LOOKS[RIVALS - 1].figure, (Stance){{24, -2}, 0.8f, .mirrored = true});
    draw_figure(list, "cat-knight", (Stance){{-27, 22}, 0.5f, .tint = SKY});
}

/* Two knights, under crossed swords. */
static void draw_versus(DrawList *list)
{
    draw_arena(list, ORANGE);
    draw_star(list, (Point){0, -22}, 27, 10, 0.6f, (Paint){WHITE, SUN, INK, .line_width = 1.5f});
    for (int seat = 0; seat < 2; seat++) {
        float side = seat ? 1 : -1;
        Color color = seat ? TOMATO : SKY;
        draw_line(list, (Point){86 * side, 36}, (Point){86 * side, -28}, 3, (Paint){.fill = INK});
        draw_figure(list, "banner", (Stance){{86 * side, -8}, 0.7f, .tint = color});
        draw_figure(list, "sword", (Stance){{0, -22}, 0.46f, .mirrored = seat});
        draw_figure(list, "cat-knight", (Stance){{27 * side, 19}, 0.56f, .mirrored = seat, .tint = color});
    }
}

/* A swap on a blackboard, and the knight who studies it. */
static void draw_practice(DrawList *list)
{
    enum { COLUMNS = 3, ROWS = 2 };
    static const int tiles[COLUMNS * ROWS] = {TILE_HEART, TILE_HEART,  TILE_COIN,
                                              TILE_MANA,  TILE_SHIELD, TILE_HEART};
    Rect board = rect_around((Point){0, -2}, 84, 56);
    draw_arena(list, MINT);
    draw_line(list, (Point){-24, 20}, (Point){-32, 46}, 5,
              (Paint){0xb5733affu, .line = INK, .line_width = 1.5f});
    draw_line(list, (Point){24, 20}, (Point){32, 46}, 5,
              (Paint){0xb5733affu, .line = INK, .line_width = 1.5f});
    draw_box(list, rect_inset(board, -6, -6), 7, (Paint){0xd9a85cffu, .line = INK, .line_width = 2});
    draw_box(list, rect_inset(board, -2, -2), 4, (Paint){.fill = 0x23604fffu});
    for (int i = 0; i < COLUMNS * ROWS; i++)
        duel_draw_tile(list, tiles[i], rect_part(board, COLUMNS, ROWS, i, 0));
    Rect pair = rect_part(board, COLUMNS, 1, COLUMNS - 1, 0);
    draw_box(list, rect_inset(pair, -1, -1), 6, (Paint){.line = WHITE, .line_width = 2.5f});
    draw_circle(list, rect_centre(pair), 8, (Paint){WHITE, .line = INK, .line_width = 1.5f});
    draw_icon(list, ICON_SWAP, rect_centre(pair), 10, INK);
    draw_figure(list, "cat-knight", (Stance){{-80, 16}, 0.58f, .tint = SKY});
    draw_figure(list, "potion", (Stance){{76, 28}, 0.32f, .tint = PINK});
}

void duel_draw_mode_picture(Ui *ui, Rect rect, int mode)
{
    DrawList *list = &ui->draw;
    Lens lens = draw_clip(list, rect);
    draw_shift(list, rect_centre(rect).x, rect_centre(rect).y);
    draw_zoom(list, (Point){0}, min_float(rect.width, rect.height) / POSTER_SIZE);
    switch ((DuelMode)mode) {
    case DUEL_CAMPAIGN: draw_campaign(list); break;
    case DUEL_VERSUS: draw_versus(list); break;
    case DUEL_PRACTICE: draw_practice(list); break;
    }
    draw_restore(list, lens);
}

/* Those who were beaten wear a star, and those who were never met are shadows. */
static void draw_rivals(DrawList *list, const Duel *duel, Rect rect)
{
    int columns = rect.width > 1.3f * rect.height ? 4 : 3, rows = (RIVALS + columns - 1) / columns;
    for (int i = 0; i < RIVALS; i++) {
        Rect place = rect_part(rect, columns, rows, i, 4);
        Point middle = rect_centre(place);
        float size = min_float(place.width, place.height);
        bool is_beaten = i < duel->fight || duel->phase == DUEL_WON;
        if (i == duel->fight && !is_beaten)
            draw_star(list, middle, size / 2, 12, 0.75f, (Paint){.fill = 0xffb8a8ffu});
        draw_figure(list, RIVAL_LOOKS[i].figure,
                    (Stance){middle, size / 118, .wash = i > duel->fight ? INK : 0});
        if (is_beaten)
            draw_star(list, (Point){middle.x + size * 0.35f, middle.y + size * 0.3f}, size / 5, 5, 0.55f,
                      (Paint){SUN, .line = INK, .line_width = 2});
    }
}

/* The winner stands in the light, and the loser is down. */
static void draw_knights(DrawList *list, const Duel *duel, Rect rect)
{
    for (int seat = 0; seat < 2; seat++) {
        Rect place = rect_part(rect, 2, 1, seat, 0);
        Look look = duel_side_look(duel, seat);
        float size = min_float(place.width, place.height);
        Stance stance = {rect_centre(place), size / 118, .mirrored = seat, .tint = look.color};
        if (duel->fighters[seat].health > 0) {
            draw_star(list, stance.at, size / 2, 12, 0.78f, (Paint){.fill = 0xffe27affu});
        } else {
            stance.scale *= 0.8f;
            stance.angle = seat ? 0.6f : -0.6f;
            stance.at.y += size / 10;
            stance.wash = FALLEN_WASH;
        }
        draw_figure(list, look.figure, stance);
    }
}

/* The knight, between two lines of three. */
static void draw_pupil(DrawList *list, Rect rect)
{
    float tile = min_float(rect.height / 3, rect.width / 6);
    Rect row = rect_centred(rect, min_float(rect.width, 7 * tile), rect.height);
    for (int side = 0; side < 2; side++) {
        Rect line = rect_centred(side ? cut_right(&row, tile, 4) : cut_left(&row, tile, 4), tile, 3 * tile);
        for (int i = 0; i < 3; i++)
            duel_draw_tile(list, side ? TILE_MANA : TILE_HEART, rect_part(line, 1, 3, i, 0));
    }
    draw_emblem(list, "cat-knight", rect_scaled(row, 0.9f), SKY);
}

void duel_draw_ending(void *view, const Scene *scene, Rect rect)
{
    (void)view;
    const Duel *duel = scene->state;
    DrawList *list = &scene->ui->draw;
    switch (duel->mode) {
    case DUEL_CAMPAIGN: draw_rivals(list, duel, rect); break;
    case DUEL_VERSUS: draw_knights(list, duel, rect); break;
    case DUEL_PRACTICE: draw_pupil(list, rect); break;
    }
}
