/* The marquee, and each mode's page of rules with its gallery. */
#include "games/hole/view/view.h"

#include "base/exact.h"
#include "base/memory.h"
#include "games/hole/hole.h"
#include "games/hole/plan_cache.h"
#include "media/figures.h"
#include "media/motion.h"

#include <string.h>

/* A toy brick hops out of a golden-rimmed hole and back. `turn` goes from 0 to 1 in each hop. */
static void draw_hopping_brick(DrawList *list, Point middle, float size, float turn, Color color)
{
    Rect hole = rect_around((Point){middle.x, middle.y + 0.22f * size}, size * 1.1f, size * 0.52f);
    draw_oval(list, hole, (Paint){.fill = SUN, .line = INK, .line_width = size / 20});
    draw_oval(list, rect_inset(hole, size * 0.13f, size * 0.09f), (Paint){.fill = 0x5b3a5effu, .low = NIGHT});

    float width = 0.46f * size * min_float(1, 2.5f * hump(turn)); /* it is nothing down in the hole */
    Point at = {middle.x, middle.y + size * (0.24f - 0.42f * hump(turn))};
    draw_box(list, rect_around(at, width, width), width / 6,
             (Paint){.fill = color, .line = INK, .line_width = width / 9, .angle = 3 * turn});
}

/* The name, between two bricks that hop in turn. */
void hole_draw_marquee(Ui *ui, Rect rect)
{
    const float hops_a_second = 0.6f;
    const float still_moment = 0.9f; /* seconds: the frame that is shown to someone who wants no motion */
    DrawList *list = &ui->draw;
    float hops = (ui->calm ? still_moment : ui->seconds) * hops_a_second;
    float size = min_float(rect.height, rect.width / 6);
    Rect left = cut_left(&rect, size * 1.2f, 0);
    Rect right = cut_right(&rect, size * 1.2f, 0);
    draw_hopping_brick(list, rect_centre(left), size, fmodf(hops, 1), TOMATO);
    draw_hopping_brick(list, rect_centre(right), size, fmodf(hops + 0.5f, 1), LEAF);
    draw_title(list, SAY(ui->language, "홀 키우기", "HOLE"), rect_inset(rect, 0, rect.height * 0.08f),
               (Color[]){SKY, ORANGE, MINT, PINK, 0}, ui->calm ? 0 : ui->seconds);
}

/* A bit for each mode whose page has the rule. */
enum {
    IN_CLASSIC = 1 << HOLE_CLASSIC,
    IN_ZEN = 1 << HOLE_ZEN,
    IN_BATTLE = 1 << HOLE_BATTLE,
    IN_ALL = IN_CLASSIC | IN_ZEN | IN_BATTLE,
};

/* Copies of a model, one on another, tipping into a hole. Lengths are metres. */
typedef struct {
    const char *model;
    int count;
    float size;
    float x, y; /* of the lowest */
    float lean; /* degrees */
} Pile;

/* Its picture is a flat figure, or else a pile. */
typedef struct {
    int modes;
    const char *figure;
    Pile pile;
    Phrase words;
} Rule;

static const Rule RULES[] = {
    {.modes = IN_CLASSIC,
     .figure = "toy-clock",
     .words =
         {"시간이 다 되기 전에 100단계가 되면 이겨요. 2분으로 시작하고, 남긴 시간이 기록이에요.",
          "Reach level 100 before time runs out. You start with two minutes, and the time left is your record."}},
    {.modes = IN_ZEN,
     .figure = "toy-tree",
     .words = {"시간 제한이 없어요. 100단계가 되면 끝나고, 걸린 시간이 기록으로 남아요.",
               "There is no time limit. It ends at level 100, and the time that you took is recorded."}},
    {.modes = IN_BATTLE,
     .figure = "toy-clock",
     .words = {"홀 여덟이 2분 동안 겨뤄요. 경험치를 가장 많이 모은 홀이 이기고, 같으면 비겨요.",
               "Eight holes race for two minutes. The one with the most experience wins, and equals draw."}},
    {.modes = IN_BATTLE,
     .figure = "hole-rivals",
     .words =
         {"다섯 단계 이상 작은 홀은 삼킬 수 있어요. 먹힌 홀은 4초 뒤에 그 크기 그대로 돌아오고, 3초 동안 안전해요.",
          "You can swallow a hole five or more levels smaller. It returns after 4 seconds, as big as before, and is safe for 3."}},
    {.modes = IN_ALL,
     .pile = {.model = "apple", .count = 1, .size = 1.5f, .x = 0.45f, .y = -0.15f, .lean = 35},
     .words =
         {"홀보다 작은 것은 굴러떨어져 경험치가 돼요. 고리가 다 차면 한 단계 커져요.",
          "What is smaller than the hole falls in, and gives experience. Fill the ring to grow a level."}},
    {.modes = IN_CLASSIC,
     .figure = "hole-gate",
     .words =
         {"열 단계마다 문이 열리고 1분이 늘어요. 열리면 바깥쪽으로 가세요. 더 큰 것이 기다려요.",
          "Every tenth level opens a gate and adds a minute. Move outward then: bigger things are waiting."}},
    {.modes = IN_ZEN,
     .figure = "hole-gate",
     .words = {"열 단계마다 문이 열려요. 열리면 바깥쪽으로 가세요. 더 큰 것이 기다려요.",
               "Every tenth level opens a gate. Move outward then: bigger things are waiting."}},
    {.modes = IN_BATTLE,
     .figure = "toy-house",
     .words = {"모두 10단계로 시작하고, 다섯 구역이 처음부터 열려 있어요. 바깥쪽일수록 큰 것이 있어요.",
               "Everyone starts at level 10, with five zones open. The further out, the bigger the things."}},
    {.modes = IN_ALL,
     .pile = {.model = "doughnut", .count = 5, .size = 1.5f, .x = 0.3f, .y = -0.2f, .lean = 10},
     .words = {"탑은 맨 아래를 노리세요. 밑이 빠지면 나머지는 저절로 쏟아져요.",
               "Take a tower's base. Once that has gone, the rest pours in after it."}},
    {.modes = IN_ALL,
     .pile = {.model = "bus", .count = 1, .size = 2.5f, .x = 0.55f, .y = -0.05f, .lean = 38},
     .words = {"큰 것 밑에서는 잠깐 멈추세요. 기울어서 미끄러져 들어올 시간이 필요해요.",
               "Pause under a big thing. It needs a moment to tip and slide in."}},
};

static void draw_pile(DrawList *list, const Pile *pile, Rect rect)
{
    const Vec3 focus = {0.15f, 0.45f, 0}, toward_viewer = {0, 0, 1};
    const float sight = 1.35f, rise = 0.4f, straightening = 4; /* each copy is higher, and leans less */
    const Model *model = model_named(pile->model, strlen(pile->model));
    Diorama diorama = hole_plain_diorama(rect, focus, sight);
    diorama.pits[diorama.pit_count++] = (Pit){.radius = 0.85f, .ring = 0.6f, .color = SEAT_COLORS[0]};
    draw_diorama(list, rect, &diorama);
    for (int i = 0; i < pile->count; i++) {
        Vec3 foot = {pile->x, pile->y + rise * (float)i, 0};
        Quat rotation = turn_about(toward_viewer, pile->lean - straightening * (float)i);
        hole_show_model(list, model, i, foot, pile->size, rotation);
    }
    hole_draw_frame(list, rect);
}

void hole_step_back(Camera *camera, float times)
{
    camera->eye = along3(camera->eye, camera->forward, (1 - times) * camera->distance);
    camera->distance *= times;
    camera->spread_x /= times;
    camera->spread_y /= times;
}

/* A model with its name under it. One that stands further off is made larger, so that all look the same. */
static void draw_exhibit(Ui *ui, const Camera *camera, Rect window, const Model *model, Rect cell)
{
    const float foot_from_top = 64, size = 80, degrees = -28, name_height = 20;
    Vec3 foot = camera_ground_at(camera, window, (Point){rect_centre(cell).x, cell.y + foot_from_top});
    float depth = dot3(sub3(foot, camera->eye), camera->forward) / camera->distance;
    hole_show_model(&ui->draw, model, model->index, foot, size * depth, turn_about(UPWARD, degrees));
    Rect name = cut_bottom(&cell, name_height, 0);
    draw_text(&ui->draw, model->name[ui->language], rect_inset(name, 3, 0), (TextStyle){.size = 14});
}

/* Only the part that is scrolled into view is a diorama, since the whole is many screens tall. */
void hole_draw_gallery(Ui *ui, Rect *page, const Solids *solids)
{
    const float cell_width = 96, cell_height = 104, gap_under = 12;
    DrawList *list = &ui->draw;
    int count = solids->count;
    Rect heading = cut_top(page, 32, 4);
    ui_text(ui, SAY(ui->language, "삼킬 수 있는 것들", "Things to swallow"), heading,
            (TextStyle){.size = 22});
    int columns = (int)(page->width / cell_width);
    int rows = (count + columns - 1) / columns;
    Rect whole = cut_top(page, (float)rows * cell_height, gap_under);
    Rect shown = rect_overlap(whole, list->lens.clip);
    if (shown.height < 1)
        return;

    /* With this sight, a metre of the diorama is about a unit of the screen. */
    Rect window = {whole.x, list->lens.clip.y, whole.width, list->lens.clip.height};
    Diorama diorama = hole_plain_diorama(window, (Vec3){0}, min_float(window.width, window.height) / 2);
    hole_step_back(&diorama.camera, 4);
    Lens lens = draw_clip(list, shown);
    draw_diorama(list, window, &diorama);
    for (int i = 0; i < count; i++) {
        Rect cell = rect_part(whole, columns, rows, i, 0);
        if (rect_overlap(cell, shown).height >= 1)
            draw_exhibit(ui, &diorama.camera, window, hole_model_for(solids, &solids->list[i]), cell);
    }
    draw_restore(list, lens);
}

Rect hole_cut_rule(Ui *ui, Rect *page, const char *words)
{
    const float picture_width = 100, picture_height = 92;
    return rect_inset(ui_rule(ui, page, words, picture_width, picture_height), 4, 4);
}

static void draw_rule(Ui *ui, Rect *page, const Rule *rule)
{
    Rect picture = hole_cut_rule(ui, page, rule->words[ui->language]);
    if (rule->figure)
        draw_emblem(&ui->draw, rule->figure, picture, TOMATO);
    else
        draw_pile(&ui->draw, &rule->pile, picture);
}

void hole_draw_town_rules(Ui *ui, Rect *page, int mode)
{
    int mode_bit = 1 << mode;
    for (int i = 0; i < COUNT_OF(RULES); i++)
        if (RULES[i].modes & mode_bit)
            draw_rule(ui, page, &RULES[i]);
    if (mode != HOLE_BATTLE) /* which has only half of the town */
        hole_draw_gallery(ui, page, &hole_cached_plan(newest_rules_version(&HOLE, mode))->solids);
}
