/* The marquee, and each mode's page of rules. */
#include "games/blocks/view/view.h"

#include "base/memory.h"
#include "media/motion.h"

static void draw_bobbing_shape(DrawList *list, int shape, Rect room, float size, float seconds)
{
    Point middle = rect_centre(room);
    middle.y += 0.06f * size * wave(seconds, 0.5f);
    blocks_draw_shape(list, shape, middle, size * 0.34f, SHAPE_COLORS[shape]);
}

/* The name, between two pieces that bob in turn. */
void blocks_draw_marquee(Ui *ui, Rect rect)
{
    float seconds = ui->calm ? 0 : ui->seconds;
    float size = min_float(rect.height, rect.width / 6);
    Rect left = cut_left(&rect, size * 1.2f, 0);
    Rect right = cut_right(&rect, size * 1.2f, 0);
    draw_bobbing_shape(&ui->draw, SHAPE_T, left, size, seconds);
    draw_bobbing_shape(&ui->draw, SHAPE_S, right, size, seconds + 1);
    draw_title(&ui->draw, SAY(ui->language, "블록 쌓기", "BLOCKS"), rect_inset(rect, 0, rect.height * 0.08f),
               (Color[]){TOMATO, ORANGE, SUN, LEAF, SKY, GRAPE, 0}, seconds);
}

/* A bit for each mode whose page has the rule. */
enum {
    IN_MARATHON = 1 << MARATHON,
    IN_SPRINT = 1 << SPRINT,
    IN_ULTRA = 1 << ULTRA,
    IN_VERSUS = 1 << VERSUS,
    IN_CLASSIC = 1 << CLASSIC,
    IN_SCORED = IN_MARATHON | IN_ULTRA,
    IN_MODERN = IN_SCORED | IN_SPRINT | IN_VERSUS,
};

/* For blocks_draw_pattern. */
enum { PICTURE_COLUMNS = 5, PICTURE_ROWS = 4 };
static const char STAIRS[] = "....I/..OOI/J.OOI/JJJ.I/";
static const char FULL_ROWS[] = "...../ZZ.OO/IIIIL/JJJLL/";
static const char FALLING_T[] = ".TTT./..T../J...L/JJ.LL/";
static const char FOUR_ROWS[] = "OOLLI/OOSLI/JSSLI/JSZZI/";
static const char T_SPIN[] = "...../ZZ.../JTTTL/JJTLL/";
static const char GARBAGE[] = "...../SS.OO/xxx.x/xxx.x/";
static const char COMBO[] = "..SS./.SS../JJ.OO/LL.OO/";
static const char LONE_PIECE[] = "...../.TTT./..T../...../";

static const struct {
    int modes;
    const char *picture;
    Phrase words;
} RULES[] = {
    {.modes = IN_MARATHON,
     .picture = STAIRS,
     .words =
         {"150줄을 지우면 이겨요. 열 줄마다 단계가 올라 더 빨라지고, 점수도 커져요. 맨 위까지 쌓이면 끝이에요.",
          "Clear 150 rows to win. Every ten rows the level rises, and with it the speed and the points. If the stack reaches the top, it is over."}},
    {.modes = IN_SPRINT,
     .picture = FULL_ROWS,
     .words =
         {"40줄을 최대한 빨리 지워요. 걸린 시간이 기록이에요. 그 전에 맨 위까지 쌓이면 완주하지 못한 판이 돼요.",
          "Clear 40 rows as fast as you can: your time is the record. If the stack reaches the top first, the run is unfinished."}},
    {.modes = IN_ULTRA,
     .picture = FULL_ROWS,
     .words =
         {"2분 동안 점수를 최대한 모아요. 맨 위까지 쌓이면 그 전에 끝나요. 열 줄마다 단계가 올라 점수가 커져요.",
          "Score all you can in two minutes. It ends sooner if the stack reaches the top. Every ten rows the level rises, and with it the points."}},
    {.modes = IN_VERSUS,
     .picture = STAIRS,
     .words =
         {"양쪽에 같은 조각이 같은 순서로 나와요. 먼저 맨 위까지 쌓이는 쪽이 지고, 동시에 쌓이면 비겨요.",
          "Both sides get the same pieces. Whoever's stack reaches the top first loses. If both do at once, it is a draw."}},
    {.modes = IN_CLASSIC,
     .picture = STAIRS,
     .words = {"새 조각이 나올 자리가 없어질 때까지 해요. 지운 줄 수가 기록이에요.",
               "Play until a new piece has no room to appear. Your record is the rows that you clear."}},
    {.modes = IN_MODERN | IN_CLASSIC,
     .picture = FALLING_T,
     .words = {"떨어지는 조각을 돌리고 옮겨, 가로 한 줄을 빈틈없이 채우면 지워져요.",
               "Turn and move each falling piece. A row that is filled with no gap is cleared."}},
    {.modes = IN_CLASSIC,
     .picture = LONE_PIECE,
     .words =
         {"미리 보기도 맡기기도 없고, 빨라지지도 않아요. 조각은 한쪽으로만 돌고, 바닥에 닿은 뒤 한 칸 더 내려가려 할 때 굳어요.",
          "There is no preview or hold, and it never speeds up. A piece turns one way only, and locks when it next fails to step down."}},
    {.modes = IN_VERSUS,
     .picture = GARBAGE,
     .words =
         {"한 번에 두 줄을 지우면 한 줄, 세 줄이면 두 줄, 네 줄이면 네 줄을 상대에게 보내요. 나에게 오던 줄이 있으면 그것부터 막아요.",
          "Two rows at once send your rival one row, three send two, and four send four. They first cancel any rows that are coming to you."}},
    {.modes = IN_MODERN,
     .picture = FOUR_ROWS,
     .words =
         {"네 줄을 한 번에 지우면 쿼드예요. 긴 조각은 맡겨 두었다가 꺼내 쓰세요. 맡기기는 조각마다 한 번이에요.",
          "Four rows at once is a quad. Hold a long piece until you need it. You can hold once for each piece."}},
    {.modes = IN_SPRINT,
     .picture = COMBO,
     .words = {"줄을 지울 때마다 잠깐 멈춰요. 여러 줄을 한꺼번에 지우면 시간이 절약돼요.",
               "Play waits a moment after each clear, so clearing several rows at once saves time."}},
    {.modes = IN_SCORED,
     .picture = T_SPIN,
     .words =
         {"T를 돌려 틈에 끼우면 T스핀이에요. 쿼드나 T스핀으로 잇달아 지우면 백투백, 점수가 1.5배예요.",
          "Turn a T into a slot for a T-spin. Quads and T-spin clears in a row are back-to-back, worth half as much again."}},
    {.modes = IN_SCORED,
     .picture = COMBO,
     .words = {"조각마다 잇달아 줄을 지우면 콤보! 길어질수록 점수를 더 받아요.",
               "Clear with piece after piece for a combo. The longer it runs, the more it scores."}},
    {.modes = IN_VERSUS,
     .picture = T_SPIN,
     .words =
         {"T를 돌려 틈에 끼우는 T스핀은 지운 줄의 두 배까지 보내요. 조각마다 잇달아 지우는 콤보도 줄을 더 보내요.",
          "A T-spin, a T turned into a slot, sends up to twice the rows it clears. A combo, clearing with piece after piece, sends more too."}},
};

void blocks_draw_rules(Ui *ui, Rect *page, int mode)
{
    const float brick = 15, room_width = 84, room_height = 72;
    int mode_bit = 1 << mode;
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        if ((RULES[i].modes & mode_bit) == 0)
            continue;
        Rect room = ui_rule(ui, page, RULES[i].words[ui->language], room_width, room_height);
        Rect picture = rect_centred(room, PICTURE_COLUMNS * brick, PICTURE_ROWS * brick);
        draw_box(&ui->draw, rect_inset(picture, -4, -4), 8, (Paint){.fill = NIGHT});
        blocks_draw_pattern(&ui->draw, RULES[i].picture, (Point){picture.x, picture.y}, brick);
    }
}
