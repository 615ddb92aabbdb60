/* A still picture for each mode's card. */
#include "games/duel/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

/* A poster is drawn about the origin. What matters lies in a square of POSTER_SIZE, which every card shows
 * whole; the rest of WIDEST is there for cards that are wider. */
static const float POSTER_SIZE = 100;
static const Rect WIDEST = {-260, -130, 520, 260};

/* The sky, a row of mountains with a cloud by each, and the ground. */
static void draw_arena(DrawList *list, Color mood)
{
    draw_box(list, WIDEST, 0, (Paint){.fill = color_mix(mood, SKY, 0.35f), .low = CREAM});
    for (int i = -3; i <= 3; i++) {
        float x = 80 * (float)i;
        float height = 46 + 26 * scatter(i + 5);
        draw_wedge(list, (Rect){x - 70, 26 - height, 140, height}, 0.5f, duel_mountain_paint(mood));
        draw_figure(list, "cloud",
                    (Stance){.at = {x + 40, -40 + 10 * scatter(i + 3)}, .scale = 0.32f, .tint = CREAM});
    }
    draw_box(list, (Rect){WIDEST.x, 25, WIDEST.width, 110}, 0, duel_ground_paint(mood));
}

/* The knight faces the last rival, with others waiting behind both. */
static void draw_campaign(DrawList *list)
{
    draw_arena(list, GRAPE);
    for (int i = 0; i < RIVAL_CINDER; i++) {
        bool is_on_right = i % 2 == 0;
        int place_in_line = i / 2;
        float distance = 80 + 38 * (float)place_in_line;
        float x = is_on_right ? distance + 8 : -distance;
        draw_figure(list, RIVAL_LOOKS[i].figure,
                    (Stance){.at = {x, 22}, .scale = 0.42f, .mirrored = is_on_right});
    }
    draw_figure(list, RIVAL_LOOKS[RIVAL_CINDER].figure,
                (Stance){.at = {24, -2}, .scale = 0.8f, .mirrored = true});
    draw_figure(list, "cat-knight", (Stance){.at = {-27, 22}, .scale = 0.5f, .tint = SKY});
}

/* A banner on its pole, one of the crossed swords, and the knight. */
static void draw_contender(DrawList *list, bool is_on_right, Color color)
{
    float side = is_on_right ? 1 : -1;
    draw_line(list, (Point){86 * side, 36}, (Point){86 * side, -28}, 3, (Paint){.fill = INK});
    draw_figure(list, "banner", (Stance){.at = {86 * side, -8}, .scale = 0.7f, .tint = color});
    draw_figure(list, "sword", (Stance){.at = {0, -22}, .scale = 0.46f, .mirrored = is_on_right});
    draw_figure(list, "cat-knight",
                (Stance){.at = {27 * side, 19}, .scale = 0.56f, .mirrored = is_on_right, .tint = color});
}

/* Two knights, under crossed swords on a star. */
static void draw_versus(DrawList *list)
{
    draw_arena(list, ORANGE);
    draw_star(list, (Point){0, -22}, 27, 10, 0.6f,
              (Paint){.fill = WHITE, .low = SUN, .line = INK, .line_width = 1.5f});
    draw_contender(list, false, SKY);
    draw_contender(list, true, TOMATO);
}

/* A swap on a blackboard, and the knight who studies it. */
static void draw_practice(DrawList *list)
{
    enum { COLUMNS = 3, ROWS = 2 };
    static const int TILES[COLUMNS * ROWS] = {TILE_HEART, TILE_HEART,  TILE_COIN,
                                              TILE_MANA,  TILE_SHIELD, TILE_HEART};
    Rect board = rect_around((Point){0, -2}, 84, 56);
    draw_arena(list, MINT);

    /* The easel's legs, its frame, the slate, and the tiles. */
    const Paint leg = {.fill = 0xb5733affu, .line = INK, .line_width = 1.5f};
    draw_line(list, (Point){-24, 20}, (Point){-32, 46}, 5, leg);
    draw_line(list, (Point){24, 20}, (Point){32, 46}, 5, leg);
    draw_box(list, rect_inset(board, -6, -6), 7, (Paint){.fill = 0xd9a85cffu, .line = INK, .line_width = 2});
    draw_box(list, rect_inset(board, -2, -2), 4, (Paint){.fill = 0x23604fffu});
    for (int i = 0; i < COLUMNS * ROWS; i++)
        duel_draw_tile(list, TILES[i], rect_part(board, COLUMNS, ROWS, i, 0));

    /* The last column is ringed: swapping it would line up three hearts. */
    Rect pair = rect_part(board, COLUMNS, 1, COLUMNS - 1, 0);
    draw_box(list, rect_inset(pair, -1, -1), 6, (Paint){.line = WHITE, .line_width = 2.5f});
    draw_circle(list, rect_centre(pair), 8, (Paint){.fill = WHITE, .line = INK, .line_width = 1.5f});
    draw_icon(list, ICON_SWAP, rect_centre(pair), 10, INK);

    draw_figure(list, "cat-knight", (Stance){.at = {-80, 16}, .scale = 0.58f, .tint = SKY});
    draw_figure(list, "potion", (Stance){.at = {76, 28}, .scale = 0.32f, .tint = PINK});
}

/* Moves the origin to the card's middle, and scales so that the poster's square just fits. */
void duel_draw_mode_picture(Ui *ui, Rect rect, int mode)
{
    DrawList *list = &ui->draw;
    Lens lens = draw_clip(list, rect);
    draw_shift(list, rect_centre(rect).x, rect_centre(rect).y);
    draw_zoom(list, (Point){0}, min_float(rect.width, rect.height) / POSTER_SIZE);
    switch ((DuelMode)mode) {
    case DUEL_CAMPAIGN: draw_campaign(list); break;
    case DUEL_VERSUS: draw_versus(list); break;
    case DUEL_PUZZLES:
        draw_arena(list, PINK);
        puzzle_draw_poster(list);
        break;
    case DUEL_PRACTICE: draw_practice(list); break;
    }
    draw_restore(list, lens);
}
