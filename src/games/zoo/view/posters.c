/* Still pictures: one for each mode's card, and the one on the end card. */
#include "games/zoo/view/view.h"

#include "base/memory.h"
#include "media/figures.h"
#include "media/motion.h"

/* A poster is drawn about the origin. What matters lies in a square of POSTER_SIZE, which every card shows
 * whole; the rest of WIDEST is there for cards that are wider. */
static const float POSTER_SIZE = 100;
static const Rect WIDEST = {-260, -130, 520, 260};

static void place_face(DrawList *list, int face, Mood mood, Point at, float size, float angle)
{
    zoo_draw_face(list, face, mood, rect_around(at, size, size), angle, 0);
}

static void draw_park(DrawList *list, Color sky, Color horizon)
{
    draw_box(list, WIDEST, 0, (Paint){.fill = sky});
    draw_box(list, (Rect){WIDEST.x, -50, WIDEST.width, 90}, 0, (Paint){.fill = sky, .low = horizon});
    for (int i = -2; i <= 2; i++) {
        float x = 110 * (float)i;
        draw_figure(list, "cloud", (Stance){{x + 62, -38 + 14 * scatter(i + 2)}, 0.36f, .tint = WHITE});
        draw_oval(list, rect_around((Point){x, 40}, 170, 44 + 20 * scatter(i + 9)),
                  (Paint){.fill = 0xa5e39affu});
    }
    draw_box(list, (Rect){WIDEST.x, 30, WIDEST.width, 100}, 0,
             (Paint){.fill = 0x8fdc62ffu, .low = 0x55b843ffu});
    for (int i = 0; i < 3; i++) {
        float x = 104 + 46 * (float)i;
        draw_figure(list, "zoo-tree", (Stance){{x, 36}, 0.55f, .tint = i == 1 ? 0xffaec6ffu : 0x46b35cffu});
        draw_figure(list, "zoo-tree", (Stance){{-x, 34}, 0.5f, .tint = i == 0 ? 0xffaec6ffu : 0x46b35cffu});
    }
}

/* A piece of the board, with three puppies just lined up. */
static void draw_normal(DrawList *list)
{
    enum { COLUMNS = 17, ROWS = 5 };
    const float cell = 32;
    Rect board = rect_around((Point){0}, COLUMNS * cell, ROWS * cell);
    draw_box(list, WIDEST, 0, (Paint){.fill = 0xfdf0c8ffu});
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        Rect place = rect_part(board, COLUMNS, ROWS, i, 0);
        if (rect_overlap(draw_place(list, place), list->lens.clip).width <= 0)
            continue;
        if (i % 2)
            draw_box(list, place, 4, (Paint){.fill = 0xf5dfa6ffu});
        int face = FACE_RABBIT + (i + i / COLUMNS * 3) % (FACES - 1);
        zoo_draw_face(list, face, MOOD_CALM, rect_scaled(place, 0.84f), 0, color_faded(CREAM, 0.35f));
    }
    draw_box(list, rect_around((Point){0}, 3 * cell + 2, cell + 8), 10,
             (Paint){WHITE, SUN, INK, .line_width = 2});
    for (int i = -1; i <= 1; i++)
        place_face(list, FACE_PUPPY, MOOD_CAUGHT, (Point){30 * (float)i, 0}, 30, 0.12f * (float)i);
    zoo_draw_star(list, (Point){-38, -24}, 9);
    zoo_draw_star(list, (Point){36, 24}, 8);
    zoo_draw_star(list, (Point){20, -26}, 6);
}

/* Rabbits, heaped up to a hundred. */
static void draw_tokoton(DrawList *list)
{
    static const int rabbits_in_row[] = {2, 5, 8};
    draw_park(list, 0xff9f8effu, 0xffe9a0ffu);
    for (int row = 0; row < COUNT_OF(rabbits_in_row); row++) {
        for (int i = 0; i < rabbits_in_row[row]; i++) {
            float across = (float)i - (float)(rabbits_in_row[row] - 1) / 2;
            Mood mood = (i + row) % 3 ? MOOD_CALM : MOOD_BLINK;
            place_face(list, FACE_RABBIT, mood, (Point){23 * across, 2 + 18 * (float)row}, 28,
                       0.08f * across);
        }
    }
    draw_title(list, "100", rect_around((Point){0, -29}, 90, 38), (Color[]){SUN, PINK, SKY, 0}, 0);
}

/* Faces hurry past a stopwatch. */
static void draw_time_attack(DrawList *list)
{
    draw_park(list, 0x4fb9f7ffu, 0xe9fbe4ffu);
    for (int i = 0; i < 3; i++) {
        float y = 12 + 9 * (float)i;
        draw_line(list, (Point){-112 + 8 * (float)i, y}, (Point){-84, y}, 3, (Paint){.fill = WHITE});
    }
    draw_figure(list, "zoo-stopwatch", (Stance){{4, -6}, 0.8f, 0.15f, .tint = TOMATO});
    place_face(list, FACE_FROG, MOOD_WORRIED, (Point){-68, 20}, 30, 0.25f);
    place_face(list, FACE_CUB, MOOD_WORRIED, (Point){-28, 28}, 36, 0.2f);
    place_face(list, FACE_SQUIRREL, MOOD_CAUGHT, (Point){70, 6}, 34, 0.3f);
}

/* The knight follows a trail of tasks, under three stars. */
static void draw_quest(DrawList *list)
{
    draw_park(list, 0x6a5acdffu, 0xffc9e0ffu);
    for (int i = -7; i <= 7; i++) {
        Point stone = {30 * (float)i, i % 2 ? 36 : 42};
        draw_oval(list, rect_around(stone, 24, 11),
                  (Paint){i <= 0 ? SUN : CREAM, .line = INK, .line_width = 1.5f});
    }
    draw_line(list, (Point){62, 40}, (Point){62, -14}, 3, (Paint){.fill = INK});
    draw_figure(list, "banner", (Stance){{62, 2}, 0.55f, .tint = TOMATO});
    place_face(list, FACE_KNIGHT, MOOD_CALM, (Point){0, 17}, 46, 0);
    place_face(list, TILE_WILD, MOOD_CALM, (Point){-62, 26}, 30, -0.1f);
    zoo_draw_star(list, (Point){-30, -20}, 14);
    zoo_draw_star(list, (Point){30, -20}, 14);
    zoo_draw_star(list, (Point){0, -29}, 18);
}

/* Two faces square up, each under its own bar. */
static void draw_versus(DrawList *list)
{
    static const int teams[2][3] = {{FACE_FROG, FACE_PUPPY, FACE_SQUIRREL},
                                    {FACE_CUB, FACE_RABBIT, FACE_FLY}};
    draw_box(list, WIDEST, 0, (Paint){.fill = 0x7fe0c0ffu, .low = ZOO_SEAT_COLORS[0]});
    draw_box(list, rect_around((Point){196, 40}, 400, 400), 0,
             (Paint){.fill = 0xffc0a0ffu, .low = TOMATO, .line = WHITE, .line_width = 3, .angle = 0.2f});
    draw_star(list, (Point){0, 8}, 30, 10, 0.6f, (Paint){WHITE, SUN, INK, .line_width = 2});
    for (int seat = 0; seat < 2; seat++) {
        float side = seat ? 1 : -1;
        zoo_draw_small_bar(list, rect_around((Point){26 * side, -33}, 44, 13), seat ? 0.3f : 0.85f,
                           seat ? SUN : LEAF);
        place_face(list, teams[seat][0], seat ? MOOD_WORRIED : MOOD_CALM, (Point){26 * side, 10}, 44,
                   -0.2f * side);
        place_face(list, teams[seat][1], MOOD_CALM, (Point){70 * side, 24}, 30, -0.1f * side);
        place_face(list, teams[seat][2], MOOD_CALM, (Point){96 * side, -8}, 28, -0.1f * side);
    }
}

void zoo_draw_mode_picture(Ui *ui, Rect rect, int mode)
{
    DrawList *list = &ui->draw;
    Lens lens = draw_clip(list, rect);
    draw_as_scenery(list);
    draw_shift(list, rect_centre(rect).x, rect_centre(rect).y);
    draw_zoom(list, (Point){0}, min_float(rect.width, rect.height) / POSTER_SIZE);
    switch ((ZooMode)mode) {
    case ZOO_NORMAL: draw_normal(list); break;
    case ZOO_TOKOTON: draw_tokoton(list); break;
    case ZOO_TIME_ATTACK: draw_time_attack(list); break;
    case ZOO_QUEST: draw_quest(list); break;
    case ZOO_VERSUS: draw_versus(list); break;
    }
    draw_restore(list, lens);
}

/* A board that ran out of time shows the swaps that were still to be had. */
static void draw_last_board(DrawList *list, const Zoo *zoo, Rect frame, Color frame_color)
{
    bool has_won = zoo->phase == PHASE_WON;
    draw_box(list, frame, 8, (Paint){.fill = frame_color, .line = INK, .line_width = 2});
    Lens lens = zoo_enter_board(list, rect_inset(frame, 5, 5));
    zoo_draw_lawn(list);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Tile tile = zoo->tiles[cell];
        Rect place = rect_around(zoo_cell_centre(cell), 42, 42);
        if (tile.motion == MOTION_RESTING && tile.kind == TILE_SPARKLE)
            zoo_draw_sparkle(list, zoo_sparkle_face(zoo), place, 0);
        else if (tile.motion == MOTION_RESTING)
            zoo_draw_face(list, tile.kind, has_won ? MOOD_BLINK : MOOD_CALM, place, 0, 0);
    }
    if (!has_won && zoo->mode != ZOO_QUEST)
        zoo_draw_legal_swaps(list, zoo, 1);
    draw_restore(list, lens);
}

static void draw_both_boards(DrawList *list, const Zoo *boards, Rect rect)
{
    const float gap = 16;
    float side = min_float(rect.height, (rect.width - gap) / 2);
    Rect both = rect_centred(rect, 2 * side + gap, side);
    for (int seat = 0; seat < 2; seat++) {
        Rect frame = rect_part(both, 2, 1, seat, gap);
        draw_last_board(list, &boards[seat], frame, ZOO_SEAT_COLORS[seat]);
        if (boards[seat].phase == PHASE_WON)
            zoo_draw_star(list, rect_centre(frame), side * 0.3f);
    }
}

void zoo_draw_ending(void *view, const Scene *scene, Rect rect)
{
    (void)view;
    const Zoo *zoo = scene->state;
    DrawList *list = &scene->ui->draw;
    if (zoo->mode == ZOO_VERSUS) {
        draw_both_boards(list, zoo, rect);
        return;
    }
    const float smallest_face = 32, largest_face = 64;
    float side = min_float(rect.width, rect.height), beside = (rect.width - side) / 2;
    float size = min_float(beside * 0.7f, largest_face);
    Mood mood = zoo->phase == PHASE_WON ? MOOD_BLINK : MOOD_WORRIED;
    draw_last_board(list, zoo, rect_centred(rect, side, side), 0xc9803fffu);
    if (size < smallest_face)
        return;
    place_face(list, FACE_PUPPY, mood, rect_centre(cut_left(&rect, beside, 0)), size, -0.15f);
    place_face(list, FACE_RABBIT, mood, rect_centre(cut_right(&rect, beside, 0)), size, 0.15f);
}
