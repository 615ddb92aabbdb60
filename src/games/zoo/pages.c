/* The page of rules, and the picture on the end card. */
#include "games/zoo/view.h"

#include "base/memory.h"
#include "base/numbers.h"

void zoo_draw_ending(void *view, const Scene *scene, Rect rect)
{
    (void)view;
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&grid, swaps);
    float side = min_float(rect.width, rect.height - 26);
    rect = rect_centred(rect, rect.width, side + 26);
    ui_text(ui, text_format(SAY(ui->language, "남아 있던 수: %d", "Swaps that were left: %d"), count).text,
            cut_bottom(&rect, 22, 4), (TextStyle){16, .color = 0x1657d6ffu});
    Rect frame = rect_centred(rect, side, side);
    draw_box(&ui->draw, frame, 8, (Paint){.fill = INK});
    Lens lens = zoo_enter_board(&ui->draw, rect_inset(frame, 3, 3));
    zoo_draw_lawn(&ui->draw);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Tile tile = zoo->tiles[cell];
        Rect place = rect_around(zoo_cell_centre(cell), 40, 40);
        if (tile.motion == MOTION_RESTING && tile.kind == TILE_SPARKLE)
            zoo_draw_sparkle(&ui->draw, zoo_sparkle_face(zoo), place, 0);
        else if (tile.motion == MOTION_RESTING)
            zoo_draw_face(&ui->draw, tile.kind, MOOD_CALM, place, 0, 0);
    }
    zoo_draw_legal_swaps(&ui->draw, zoo, 1);
    draw_restore(&ui->draw, lens);
}

typedef enum {
    PICTURE_LINE,
    PICTURE_QUOTA,
    PICTURE_CHAIN,
    PICTURE_WILD,
    PICTURE_SPARKLE,
    PICTURE_BINOCULARS
} Picture;

static const Phrase RULES[] = {
    [PICTURE_LINE] =
        {"이웃한 두 얼굴을 바꿔 같은 얼굴을 가로나 세로로 셋 이상 놓으면 잡혀요. 많이 이을수록 점수도 시간도 더 받아요.",
         "Swap two neighbours to line up three or more, across or down. Bigger catches give more points and more time."},
    [PICTURE_QUOTA] =
        {"시간 막대가 다 줄기 전에 일곱 얼굴을 정해진 만큼 잡으면 통과예요. 20단계를 넘으면 이겨요.",
         "Meet the quota for all seven faces before the bar runs out. Clear level 20 to win."},
    [PICTURE_CHAIN] =
        {"얼굴이 떨어지는 동안에도 바꿀 수 있어요. 판이 멈추기 전에 또 잡으면 연쇄! 점수가 8배까지 올라요.",
         "Keep swapping while faces fall. Each catch before the board rests is a link in a chain, worth up to 8 times the points."},
    [PICTURE_WILD] = {"보병은 3단계부터 나와요. 어느 얼굴과도 줄을 이루고, 점수는 두 배예요.",
                      "The soldier joins from level 3. He lines up with any face and doubles the points."},
    [PICTURE_SPARKLE] =
        {"반짝 판은 2단계부터 나와요. 누르는 순간 비친 얼굴을 모두 잡아요.",
         "The sparkle comes from level 2. Press it to catch every face like the one it shows."},
    [PICTURE_BINOCULARS] =
        {"막히면 쌍안경! 바꿀 수 있는 곳을 2초 동안 보여 줘요. 5,000점마다 하나 더 생겨요.",
         "Stuck? Binoculars show every swap for 2 seconds. You earn a pair for each 5,000 points."},
};

static void draw_picture(DrawList *list, Picture picture, Rect rect)
{
    Rect middle = rect_centred(rect, 44, 44);
    switch (picture) {
    case PICTURE_LINE:
        for (int i = 0; i < 3; i++)
            zoo_draw_face(list, FACE_PUPPY, MOOD_CAUGHT, rect_centred(rect_part(rect, 3, 1, i, 0), 24, 24), 0,
                          0);
        break;
    case PICTURE_QUOTA:
        zoo_draw_face(list, FACE_CUB, MOOD_WORRIED, rect_moved(middle, -9, 0), 0, 0);
        draw_text(list, "1", rect_moved(middle, 24, 0), (TextStyle){28, .color = TOMATO});
        break;
    case PICTURE_CHAIN: draw_text(list, "x8", rect, (TextStyle){36, SUN, ORANGE, .outline = INK}); break;
    case PICTURE_WILD: zoo_draw_face(list, TILE_WILD, MOOD_CALM, middle, 0, 0); break;
    case PICTURE_SPARKLE: zoo_draw_sparkle(list, FACE_FROG, middle, 0); break;
    case PICTURE_BINOCULARS: zoo_draw_binoculars(list, rect_centre(rect), 44, false); break;
    }
}

void zoo_draw_rules(Ui *ui, Rect *page)
{
    for (int i = 0; i < COUNT_OF(RULES); i++)
        draw_picture(&ui->draw, (Picture)i, ui_rule(ui, page, RULES[i][ui->language], 72, 56));
    Rect cast = cut_top(page, 150, 8);
    draw_well(&ui->draw, cast, SAND);
    for (int kind = 0; kind <= TILE_WILD; kind++) {
        Rect place = rect_part(rect_inset(cast, 6, 8), 4, 2, kind, 4);
        draw_text(&ui->draw, CHARACTERS[kind].name[ui->language], cut_bottom(&place, 18, 2),
                  (TextStyle){.size = 14});
        zoo_draw_face(&ui->draw, kind, MOOD_CALM, rect_centred(place, 44, 44), 0, 0);
    }
}
