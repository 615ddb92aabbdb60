/* The marquee, the picture on the end card, and the page of rules with its gallery. */
#include "games/hole/view.h"

#include "base/exact.h"
#include "base/memory.h"
#include "media/motion.h"

#include <string.h>

static const Color BACKDROP = 0xbfe9d2ffu;

void hole_draw_marquee(Ui *ui, Rect rect)
{
    DrawList *list = &ui->draw;
    float seconds = ui->calm ? 0.9f : ui->seconds, size = min_float(rect.height, rect.width / 6);
    for (int side = 0; side < 2; side++) { /* a toy brick hops into a hole, again and again */
        Point middle = rect_centre(side ? cut_right(&rect, size * 1.2f, 0) : cut_left(&rect, size * 1.2f, 0));
        Rect hole = rect_around((Point){middle.x, middle.y + 0.22f * size}, size * 1.1f, size * 0.52f);
        float turn = fmodf(seconds * 0.6f + 0.5f * (float)side, 1),
              width = 0.46f * size * min_float(1, 2.5f * hump(turn));
        draw_oval(list, hole, (Paint){.fill = SUN, .line = INK, .line_width = size / 20});
        draw_oval(list, rect_inset(hole, size * 0.13f, size * 0.09f),
                  (Paint){.fill = 0x5b3a5effu, .low = NIGHT});
        draw_box(list,
                 rect_around((Point){middle.x, middle.y + size * (0.24f - 0.42f * hump(turn))}, width, width),
                 width / 6,
                 (Paint){side ? LEAF : TOMATO, .line = INK, .line_width = width / 9, .angle = 3 * turn});
    }
    draw_title(list, SAY(ui->language, "홀 키우기", "HOLE"), rect_inset(rect, 0, rect.height * 0.08f),
               (Color[]){SKY, ORANGE, MINT, PINK, 0}, ui->calm ? 0 : seconds);
}

/* `size` is from corner to corner. */
static void show_model(DrawList *list, const Model *model, int paint, Vec3 foot, float size, Quat rotation)
{
    Vec3 whole = sub3(model->high, model->low);
    float scale = size / length3(whole);
    draw_prop(list, hole_prop(model, paint % max_int(1, model->paint_count), foot, scale, rotation));
}

static Diorama plain_diorama(Rect rect, Vec3 focus, float sight)
{
    return (Diorama){camera_over(focus, sight, 38, rect), .backdrop = BACKDROP,
                     .boldness = 420 / min_float(rect.width, rect.height)};
}

static void draw_frame(DrawList *list, Rect rect)
{
    draw_box(list, rect_inset(rect, -3, -3), 10, (Paint){.line = INK, .line_width = 5});
}

void hole_draw_ending(void *view, const Scene *scene, Rect rect)
{
    const HoleGame *game = scene->state;
    const Hole *hole = game->holes;
    Ui *ui = scene->ui;
    Language language = ui->language;
    const Thing *best = hole->best_thing < 0 ? NULL : &game->town.things[hole->best_thing];
    Label tally =
        game->mode == HOLE_BATTLE
            ? text_format(SAY(language, "순위: %d / %d", "Place: %d of %d"), hole_rank(game, 0), game->seats)
            : text_format(SAY(language, "삼킨 것: %s개", "Things swallowed: %s"),
                          text_number(hole->swallowed).text);
    ui_text(ui, tally.text, cut_bottom(&rect, 20, 2), (TextStyle){16, .color = FADED_INK});
    ui_text(
        ui,
        best ? text_format(SAY(language, "가장 큰 것: %s", "Biggest: %s"), best->kind->model->name[language])
                   .text
             : SAY(language, "아직 배가 고파요", "Still hungry"),
        cut_bottom(&rect, 24, 6), (TextStyle){.size = 19});
    rect = rect_inset(rect, 3, 3);
    if (rect.height < 20)
        return;
    Diorama diorama = plain_diorama(rect, (Vec3){0, 0.55f, 0}, 1.25f);
    diorama.pits[diorama.pit_count++] = (Pit){0, 0, 0.9f, 1, SEAT_COLORS[0]};
    draw_diorama(&ui->draw, rect, &diorama);
    if (best)
        show_model(&ui->draw, best->kind->model, best->paint, (Vec3){0, 0.3f, 0}, 1.7f,
                   turn_about(UPWARD, ui->calm ? -30
                                               : -30
                                                     + 360
                                                           * ease_out(progress(
                                                               hole_now(view, scene)
                                                                   - ((HoleView *)view)->ended_at - 1.5f,
                                                               1.4f))));
    draw_frame(&ui->draw, rect);
}

static const struct {
    const char *model;
    int count;
    float size, x, y, lean;
    Phrase words;
} TIPS[] = {
    {"apple",
     1,
     1.5f,
     0.45f,
     -0.15f,
     35,
     {"홀보다 작은 것은 굴러떨어져요. 노란 고리가 다 차면 홀이 커져요. 100단계가 되면 이겨요.",
      "What is smaller than the hole falls in. Fill the yellow ring to grow a level, and reach level 100 to win."}},
    {"doughnut",
     5,
     1.5f,
     0.3f,
     -0.2f,
     10,
     {"탑은 맨 아래를 노리세요. 밑이 빠지면 나머지는 저절로 쏟아져요.",
      "Take a tower's base. Once that has gone, the rest pours in after it."}},
    {"bus",
     1,
     2.5f,
     0.55f,
     -0.05f,
     38,
     {"큰 것 밑에서는 잠깐 멈추세요. 기울어서 미끄러져 들어올 시간이 필요해요.",
      "Pause under a big thing. It needs a moment to tip and slide in."}},
    {NULL,
     .words =
         {"열 단계마다 문이 열리고 1분이 늘어요. 열리면 바깥쪽으로 가세요. 더 큰 것이 기다려요.",
          "Every tenth level opens a gate and adds a minute. Move outward then: bigger things are waiting."}},
};

static void draw_tip_picture(DrawList *list, int tip, Rect rect)
{
    if (!TIPS[tip].model) {
        hole_draw_padlock(list, rect_centre(rect_moved(rect, -16, 0)), 46);
        draw_star(list, rect_centre(rect_moved(rect, 26, 6)), 18, 3, 0.5f,
                  (Paint){SUN, ORANGE, INK, 3, .angle = PI / 2});
        return;
    }
    Diorama diorama = plain_diorama(rect, (Vec3){0.15f, 0.45f, 0}, 1.35f);
    diorama.pits[diorama.pit_count++] = (Pit){0, 0, 0.85f, 0.2f + 0.3f * (float)tip, SEAT_COLORS[0]};
    draw_diorama(list, rect, &diorama);
    for (int i = 0; i < TIPS[tip].count; i++)
        show_model(list, model_named(TIPS[tip].model, strlen(TIPS[tip].model)), i,
                   (Vec3){TIPS[tip].x, TIPS[tip].y + 0.4f * (float)i, 0}, TIPS[tip].size,
                   turn_about((Vec3){0, 0, 1}, TIPS[tip].lean - 4 * (float)i));
    draw_frame(list, rect);
}

/* From further off through a longer lens, everything is seen from nearly the same side. */
static void step_back(Camera *camera, float times)
{
    camera->eye = along3(camera->eye, camera->forward, (1 - times) * camera->distance);
    camera->distance *= times;
    camera->spread_x /= times;
    camera->spread_y /= times;
}

/* Only the part that is scrolled into view is a diorama, since the whole is many screens tall. */
static void draw_gallery(Ui *ui, Rect *page)
{
    DrawList *list = &ui->draw;
    int count = 0, columns = (int)(page->width / 96);
    while (model_at(count))
        count++;
    int rows = (count + columns - 1) / columns;
    Rect whole = cut_top(page, (float)rows * 104, 12), shown = rect_overlap(whole, list->lens.clip);
    if (shown.height < 1)
        return;
    Rect window = {whole.x, list->lens.clip.y, whole.width, list->lens.clip.height};
    Diorama diorama = plain_diorama(window, (Vec3){0}, min_float(window.width, window.height) / 2);
    step_back(&diorama.camera, 4);
    Lens lens = draw_clip(list, shown);
    draw_diorama(list, window, &diorama);
    for (int i = 0; i < count; i++) {
        Rect cell = rect_part(whole, columns, rows, i, 0);
        if (rect_overlap(cell, shown).height < 1)
            continue;
        Vec3 foot = camera_ground_at(&diorama.camera, window, (Point){rect_centre(cell).x, cell.y + 64});
        float depth = dot3(sub3(foot, diorama.camera.eye), diorama.camera.forward) / diorama.camera.distance;
        show_model(list, model_at(i), i, foot, 80 * depth, turn_about(UPWARD, -28));
        draw_text(list, model_at(i)->name[ui->language], rect_inset(cut_bottom(&cell, 20, 0), 3, 0),
                  (TextStyle){.size = 14});
    }
    draw_restore(list, lens);
}

void hole_draw_rules(Ui *ui, Rect *page)
{
    for (int i = 0; i < COUNT_OF(TIPS); i++)
        draw_tip_picture(&ui->draw, i,
                         rect_inset(ui_rule(ui, page, TIPS[i].words[ui->language], 100, 92), 4, 4));
    ui_text(ui, SAY(ui->language, "삼킬 수 있는 것들", "Things to swallow"), cut_top(page, 32, 4),
            (TextStyle){.size = 22});
    draw_gallery(ui, page);
}
