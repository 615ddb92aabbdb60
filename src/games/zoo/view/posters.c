/* A still picture for each mode's card. */
#include "games/zoo/view/view.h"

#include "base/memory.h"
#include "media/figures.h"
#include "media/motion.h"

/* A poster is drawn about the origin. What matters lies in a square of POSTER_SIZE, which every card shows
 * whole; the rest of WIDEST is there for cards that are wider. */
static const float POSTER_SIZE = 100;
static const Rect WIDEST = {-260, -130, 520, 260};

/* By its middle, as all else on a poster is. */
static void place_face(DrawList *list, int face, Mood mood, Point at, float size, float angle)
{
    zoo_draw_face(list, face, mood, rect_around(at, size, size), angle, 0);
}

/* The sky, clouds over hills, the grass, and three trees on each side, of which one is in blossom. */
static void draw_park(DrawList *list, Color sky, Color horizon)
{
    draw_box(list, WIDEST, 0, (Paint){.fill = sky});
    draw_box(list, (Rect){WIDEST.x, -50, WIDEST.width, 90}, 0, (Paint){.fill = sky, .low = horizon});
    for (int i = -2; i <= 2; i++) {
        float x = 110 * (float)i;
        draw_figure(list, "cloud",
                    (Stance){.at = {x + 62, -38 + 14 * scatter(i + 2)}, .scale = 0.36f, .tint = WHITE});
        draw_oval(list, rect_around((Point){x, 40}, 170, 44 + 20 * scatter(i + 9)),
                  (Paint){.fill = ZOO_HILL});
    }
    draw_box(list, (Rect){WIDEST.x, 30, WIDEST.width, 100}, 0,
             (Paint){.fill = ZOO_FAR_GRASS, .low = ZOO_NEAR_GRASS});
    static const Color RIGHT_TREES[] = {ZOO_LEAVES, ZOO_BLOSSOM, ZOO_LEAVES};
    static const Color LEFT_TREES[] = {ZOO_BLOSSOM, ZOO_LEAVES, ZOO_LEAVES};
    for (int i = 0; i < COUNT_OF(RIGHT_TREES); i++) {
        float x = 104 + 46 * (float)i;
        draw_figure(list, "zoo-tree", (Stance){.at = {x, 36}, .scale = 0.55f, .tint = RIGHT_TREES[i]});
        draw_figure(list, "zoo-tree", (Stance){.at = {-x, 34}, .scale = 0.5f, .tint = LEFT_TREES[i]});
    }
}

/* A piece of the board, with three puppies just lined up. */
static void draw_normal(DrawList *list)
{
    enum { COLUMNS = 17, ROWS = 5 };
    const float cell = 32;
    Rect board = rect_around((Point){0}, COLUMNS * cell, ROWS * cell);
    draw_box(list, WIDEST, 0, (Paint){.fill = ZOO_LAWN});
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        Rect place = rect_part(board, COLUMNS, ROWS, i, 0);
        Rect in_sight = rect_overlap(draw_place(list, place), list->lens.clip);
        if (in_sight.width <= 0)
            continue;
        if (i % 2 == 1)
            draw_box(list, place, 4, (Paint){.fill = ZOO_MOWN_LAWN});
        int row = i / COLUMNS;
        int face = FACE_RABBIT + (i + row * 3) % (FACES - 1); /* all but the puppy, staggered row by row */
        zoo_draw_face(list, face, MOOD_CALM, rect_scaled(place, 0.84f), 0, color_faded(CREAM, 0.35f));
    }

    /* The three, on a bright plate among stars. */
    draw_box(list, rect_around((Point){0}, 3 * cell + 2, cell + 8), 10,
             (Paint){.fill = WHITE, .low = SUN, .line = INK, .line_width = 2});
    for (int i = -1; i <= 1; i++)
        place_face(list, FACE_PUPPY, MOOD_CAUGHT, (Point){30 * (float)i, 0}, 30, 0.12f * (float)i);
    zoo_draw_star(list, (Point){-38, -24}, 9);
    zoo_draw_star(list, (Point){36, 24}, 8);
    zoo_draw_star(list, (Point){20, -26}, 6);
}

/* Rabbits, heaped up to a hundred. */
static void draw_tokoton(DrawList *list)
{
    static const int RABBITS_IN_ROW[] = {2, 5, 8};
    draw_park(list, 0xff9f8effu, 0xffe9a0ffu); /* at sunset */
    for (int row = 0; row < COUNT_OF(RABBITS_IN_ROW); row++) {
        for (int i = 0; i < RABBITS_IN_ROW[row]; i++) {
            float across = (float)i - (float)(RABBITS_IN_ROW[row] - 1) / 2;
            Mood mood = (i + row) % 3 == 0 ? MOOD_BLINK : MOOD_CALM;
            place_face(list, FACE_RABBIT, mood, (Point){23 * across, 2 + 18 * (float)row}, 28,
                       0.08f * across);
        }
    }
    draw_title(list, "100", rect_around((Point){0, -29}, 90, 38), (Color[]){SUN, PINK, SKY, 0}, 0);
}

/* Faces hurry past a stopwatch. */
static void draw_time_attack(DrawList *list)
{
    draw_park(list, ZOO_DAY_SKY, ZOO_DAY_HORIZON);
    for (int i = 0; i < 3; i++) { /* lines of speed, behind the frog */
        float y = 12 + 9 * (float)i;
        draw_line(list, (Point){-112 + 8 * (float)i, y}, (Point){-84, y}, 3, (Paint){.fill = WHITE});
    }
    draw_figure(list, "zoo-stopwatch",
                (Stance){.at = {4, -6}, .scale = 0.8f, .angle = 0.15f, .tint = TOMATO});
    place_face(list, FACE_FROG, MOOD_WORRIED, (Point){-68, 20}, 30, 0.25f);
    place_face(list, FACE_CUB, MOOD_WORRIED, (Point){-28, 28}, 36, 0.2f);
    place_face(list, FACE_SQUIRREL, MOOD_CAUGHT, (Point){70, 6}, 34, 0.3f);
}

/* The knight follows a trail of tasks, under three stars. */
static void draw_quest(DrawList *list)
{
    draw_park(list, 0x6a5acdffu, 0xffc9e0ffu); /* at dusk */
    for (int i = -7; i <= 7; i++) {            /* stepping stones in a zigzag, gold as far as he has come */
        Point stone = {30 * (float)i, i % 2 == 0 ? 42 : 36};
        Color color = i <= 0 ? SUN : CREAM;
        draw_oval(list, rect_around(stone, 24, 11), (Paint){.fill = color, .line = INK, .line_width = 1.5f});
    }
    draw_line(list, (Point){62, 40}, (Point){62, -14}, 3, (Paint){.fill = INK}); /* the flagpole */
    draw_figure(list, "banner", (Stance){.at = {62, 2}, .scale = 0.55f, .tint = TOMATO});
    place_face(list, FACE_KNIGHT, MOOD_CALM, (Point){0, 17}, 46, 0);
    place_face(list, TILE_WILD, MOOD_CALM, (Point){-62, 26}, 30, -0.1f);
    zoo_draw_star(list, (Point){-30, -20}, 14);
    zoo_draw_star(list, (Point){30, -20}, 14);
    zoo_draw_star(list, (Point){0, -29}, 18);
}

typedef struct {
    float side; /* -1 for the left, and 1 for the right */
    int leader, second, third;
    Mood leader_mood;
    float bar;
    Color bar_color;
} Team;

static const Team TEAMS[] = {
    {.side = -1,
     .leader = FACE_FROG,
     .second = FACE_PUPPY,
     .third = FACE_SQUIRREL,
     .leader_mood = MOOD_CALM,
     .bar = 0.85f,
     .bar_color = LEAF},
    {.side = 1,
     .leader = FACE_CUB,
     .second = FACE_RABBIT,
     .third = FACE_FLY,
     .leader_mood = MOOD_WORRIED,
     .bar = 0.3f,
     .bar_color = SUN},
};

/* Two teams square up, each under its own bar. The ground is split on a slant, with a flash between. */
static void draw_versus(DrawList *list)
{
    draw_box(list, WIDEST, 0, (Paint){.fill = 0x7fe0c0ffu, .low = ZOO_SEAT_COLORS[0]});
    draw_box(list, rect_around((Point){196, 40}, 400, 400), 0,
             (Paint){.fill = 0xffc0a0ffu, .low = TOMATO, .line = WHITE, .line_width = 3, .angle = 0.2f});
    draw_star(list, (Point){0, 8}, 30, 10, 0.6f,
              (Paint){.fill = WHITE, .low = SUN, .line = INK, .line_width = 2});
    for (int i = 0; i < COUNT_OF(TEAMS); i++) {
        const Team *team = &TEAMS[i];
        float side = team->side;
        zoo_draw_small_bar(list, rect_around((Point){26 * side, -33}, 44, 13), team->bar, team->bar_color);
        place_face(list, team->leader, team->leader_mood, (Point){26 * side, 10}, 44, -0.2f * side);
        place_face(list, team->second, MOOD_CALM, (Point){70 * side, 24}, 30, -0.1f * side);
        place_face(list, team->third, MOOD_CALM, (Point){96 * side, -8}, 28, -0.1f * side);
    }
}

/* Three friends doze under the moon. */
static void draw_zen(DrawList *list)
{
    size_t first_item = list->count;
    draw_park(list, ZOO_NIGHT_SKY, PINK);
    zoo_dim_for_night(list, first_item);
    for (int i = -9; i <= 9; i++)
        draw_star(list, (Point){19 * (float)i, -46 + 44 * scatter(i + 9)}, 3, 4, 0.4f,
                  (Paint){.fill = CREAM});
    zoo_draw_moon(list, (Point){0, -12}, 32);
    place_face(list, FACE_FROG, MOOD_BLINK, (Point){-36, 28}, 32, 0.25f);
    place_face(list, FACE_PUPPY, MOOD_BLINK, (Point){36, 28}, 34, -0.25f);
    place_face(list, FACE_RABBIT, MOOD_BLINK, (Point){0, 18}, 46, 0);
}

/* Moves the origin to the card's middle, and scales so that the poster's square just fits. */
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
    case ZOO_ZEN: draw_zen(list); break;
    }
    draw_restore(list, lens);
}
