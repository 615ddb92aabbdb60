/* A puzzle in small, for the hall and the end card; the mode's poster; and its page of rules. */
#include "games/duel/view/view.h"

#include "base/memory.h"
#include "games/duel/rules/puzzle_play.h"
#include "media/figures.h"

enum { SMALLEST_WITH_EMBLEM = 13 }; /* a tile's width: below this it is only a spot of colour */

/* Those of the emblems. The tiles' own are too pale to tell apart when they are tiny. */
static const Color SPOT_COLORS[TILE_KINDS] = {[TILE_ATTACK] = ORANGE,
                                              [TILE_SHIELD] = SKY,
                                              [TILE_HEART] = PINK,
                                              [TILE_MANA] = 0xb48cf0ffu,
                                              [TILE_COIN] = SUN};

/* The puzzle as it is given, in the middle of `rect` whatever its size. */
static void draw_in_small(DrawList *list, const DuelBoard *board, Rect rect)
{
    Cells tiles = puzzle_tiles(board);
    int empty_rows = row_of(first_cell(tiles));
    float tile = min_float(rect.width, rect.height) / DUEL_SIDE;
    Rect square = rect_centred(rect, tile * DUEL_SIDE, tile * DUEL_SIDE);
    square.y -= tile * (float)empty_rows / 2;
    for (int column = 0; column < DUEL_SIDE; column++) {
        bool is_empty = (tiles & DUEL_LEFT_COLUMN << column) == 0;
        if (is_empty) /* one on either side cancels out */
            square.x += column < DUEL_SIDE / 2 ? -tile / 2 : tile / 2;
    }
    while (tiles) {
        int cell = take_cell(&tiles);
        int kind = board->grid.kinds[cell];
        Rect place = duel_cell_rect(square, cell);
        if (tile >= SMALLEST_WITH_EMBLEM)
            duel_draw_tile(list, kind, place);
        else
            draw_box(list, rect_scaled(place, 0.9f), tile / 5, (Paint){.fill = SPOT_COLORS[kind]});
    }
}

void puzzle_draw_thumbnail(Ui *ui, Rect rect, int mode, int level)
{
    (void)mode;
    Puzzle puzzle = puzzle_numbered(level);
    draw_in_small(&ui->draw, &puzzle.board, rect);
}

/* On a medal, which has rays if it was solved. */
void puzzle_draw_ending(const Scene *scene, Rect rect)
{
    const Duel *duel = scene->state;
    Ui *ui = scene->ui;
    Point middle = rect_centre(rect);
    float radius = min_float(rect.width, rect.height) / 2;
    float disc = radius;
    if (duel->phase == DUEL_WON) {
        Paint rays = {.fill = SUN, .low = ORANGE, .line = INK, .line_width = 2.5f};
        rays.angle = ui->calm ? 0 : ui->seconds / 4;
        draw_star(&ui->draw, middle, radius, 20, 0.88f, rays);
        disc *= 0.82f;
    }
    draw_circle(&ui->draw, middle, disc,
                (Paint){.fill = GRAPE, .low = NIGHT, .line = INK, .line_width = 2.5f});
    draw_in_small(&ui->draw, &duel->puzzle.given.board, rect_around(middle, disc * 1.4f, disc * 1.4f));
}

/* One of the puzzles, and the knight who wonders how to take it down. */
void puzzle_draw_poster(DrawList *list)
{
    enum { CRAB = 11 };
    Puzzle puzzle = puzzle_numbered(CRAB);
    draw_in_small(list, &puzzle.board, rect_around((Point){0, 12}, 92, 92));
    draw_circle(list, (Point){0, -29}, 14,
                (Paint){.fill = WHITE, .low = SUN, .line = INK, .line_width = 1.5f});
    draw_icon(list, ICON_SWAP, (Point){0, -29}, 17, INK);
    draw_figure(list, "cat-knight", (Stance){.at = {-80, 16}, .scale = 0.58f, .tint = SKY});
    draw_figure(list, "slime", (Stance){.at = {78, 22}, .scale = 0.42f, .mirrored = true});
}

typedef struct {
    Icon icon;
    Phrase words;
} PuzzleRule;

static const PuzzleRule RULES[] = {
    {.icon = ICON_FLAG,
     .words =
         {"정해진 횟수만큼만 바꿔서 타일을 모두 지우면 풀려요. 퍼즐은 40개이고, 갈수록 어려워져요.",
          "Clear every tile in the swaps that you are given. There are 40 puzzles, each harder than the last."}},
    {.icon = ICON_SWAP,
     .words = {"이웃한 타일을 바꿔 같은 것을 셋 이상 나란히 놓아요. 빈칸으로는 옮길 수 없어요.",
               "Swap neighbours to line up three or more alike. A tile cannot be moved into a gap."}},
    {.icon = ICON_DROP,
     .words = {"위의 타일은 떨어지고, 새 타일은 나오지 않아요. 떨어져서 맞는 것은 횟수를 쓰지 않아요.",
               "Tiles above fall, and no new ones come. Those that fall into line go too, for free."}},
    {.icon = ICON_UNDO,
     .words = {"막혀도 끝이 아니에요. 처음까지 얼마든지 되돌릴 수 있어요.",
               "Being stuck ends nothing: you can undo all the way to the start."}},
    {.icon = ICON_EYE,
     .words =
         {"힌트는 맞출 타일을 알려 주고, 한 번 더 누르면 옮길 곳을 보여 줘요. 길을 잘못 들었으면 몇 번 되돌릴지 알려 줘요.",
          "A hint names the tiles to match, and a second shows the swap. If you have gone wrong, it says how far to undo."}},
    {.icon = ICON_NEXT,
     .words = {"풀거나 건너뛰면 다음 퍼즐이 열려요.", "Solving a puzzle, or skipping it, opens the next."}},
};

static void add_rule(Ui *ui, Rect *page, Icon icon, const char *words)
{
    enum { PICTURE_SIZE = 52 };
    Point middle = rect_centre(ui_rule(ui, page, words, PICTURE_SIZE, PICTURE_SIZE));
    draw_circle(&ui->draw, middle, PICTURE_SIZE * 0.45f,
                (Paint){.fill = CREAM, .low = SUN, .line = INK, .line_width = 2.5f});
    draw_icon(&ui->draw, icon, middle, PICTURE_SIZE / 2.0f, INK);
}

void puzzle_draw_rules(Ui *ui, Rect *page)
{
    for (int i = 0; i < COUNT_OF(RULES); i++)
        add_rule(ui, page, RULES[i].icon, RULES[i].words[ui->language]);
    Label score = text_format(
        SAY(ui->language,
            "%d점에서 한 수 되돌릴 때마다 %d점, 힌트마다 %d점이 빠져요. 풀기만 하면 적어도 %d점이에요.",
            "A puzzle is worth %d points, less %d for each swap undone and %d for each hint, but never under %d."),
        PERFECT_SCORE, POINTS_PER_UNDO, POINTS_PER_HINT, LOWEST_SCORE);
    add_rule(ui, page, ICON_TROPHY, score.text);
}
