/* What each mode asks of the player, in words and on its own panel. */
#include "games/zoo/view/view.h"

#include "base/numbers.h"
#include "games/zoo/rules/quest.h"

Label zoo_heading(const Zoo *zoo, Language language)
{
    if (zoo->rival == SECOND_PLAYER)
        return text_format(SAY(language, "%dP", "Player %d"), zoo->seat + 1);
    if (zoo->mode == ZOO_VERSUS)
        return text_format("%s",
                           zoo->seat ? RIVAL_NAMES[zoo->rival - 1][language] : SAY(language, "나", "You"));
    return text_format(zoo->mode == ZOO_QUEST ? SAY(language, "과제 %d", "Task %d")
                                              : SAY(language, "%d단계", "Level %d"),
                       zoo->level);
}

Label zoo_aim(const Zoo *zoo, Language language)
{
    switch (zoo->mode) {
    case ZOO_TOKOTON:
        return text_format("%s",
                           SAY(language, "한 얼굴 100마리마다 다음 단계", "100 of one face is a level"));
    case ZOO_QUEST: return text_format("%s", zoo_task(zoo)->words[language]);
    case ZOO_VERSUS:
        return text_format("%s",
                           SAY(language, "잡아서 상대의 시간을 빼앗아요", "Catch to drain your rival's bar"));
    default:
        return text_format(SAY(language, "얼굴마다 %d마리씩 잡아요", "Catch %d of every face"),
                           zoo_quota(zoo->level));
    }
}

Label zoo_time_left(const Zoo *zoo)
{
    int limit = zoo->mode == ZOO_QUEST ? TASK_TICKS : zoo->mode == ZOO_TIME_ATTACK ? TIME_ATTACK_TICKS : 0;
    return limit ? text_clock((limit - zoo->clock + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND) : (Label){0};
}

int zoo_task_left(const Zoo *zoo)
{
    int left = zoo->goal;
    for (int face = 0; face < FACES; face++)
        left += zoo->quotas[face];
    return left;
}

int zoo_bar_percent(const Zoo *zoo)
{
    int64_t full = zoo_full_bar(zoo->level);
    return (int)((100 * (int64_t)zoo->bar + full - 1) / full);
}

static const Zoo *other_board(const Zoo *zoo)
{
    return zoo->seat ? zoo - 1 : zoo + 1;
}

bool zoo_is_drawn(const Zoo *zoo)
{
    return zoo->mode == ZOO_VERSUS && zoo->phase == PHASE_LOST && other_board(zoo)->phase == PHASE_LOST;
}

Label zoo_verdict(const Zoo *zoo, Language language)
{
    int stars = zoo->mode == ZOO_QUEST ? zoo->stars[zoo->level - 1] : 0;
    if (zoo->phase != PHASE_CELEBRATING && zoo->mode == ZOO_QUEST)
        return text_format(SAY(language, "%d개 통과", "%d passed"), quest_passes(zoo));
    if (zoo->mode == ZOO_QUEST)
        return stars ? text_format("%.*s", stars * (int)sizeof "★" - stars, "★★★")
                     : text_format("%s", SAY(language, "아쉬워요", "Missed"));
    if (zoo->phase == PHASE_WON && zoo->mode == ZOO_VERSUS)
        return text_format("%s", SAY(language, "승리!", "Winner!"));
    if (zoo_is_drawn(zoo))
        return text_format("%s", SAY(language, "무승부!", "Draw!"));
    bool ran_out =
        zoo->phase == PHASE_LOST || (zoo->mode == ZOO_TIME_ATTACK && zoo->clock >= TIME_ATTACK_TICKS);
    return text_format("%s",
                       ran_out ? SAY(language, "시간 끝!", "Time's up!") : SAY(language, "통과!", "Clear!"));
}

void zoo_draw_star(DrawList *list, Point centre, float radius)
{
    draw_star(list, centre, radius, 5, 0.55f,
              (Paint){SUN, ORANGE, INK, .line_width = max_float(1, radius / 10)});
}

void zoo_draw_small_bar(DrawList *list, Rect rect, float share, Color color)
{
    Rect inside = rect_inset(rect, 3, 3);
    draw_box(list, rect, rect.height / 2, (Paint){.fill = INK});
    draw_box(list, cut_left(&inside, inside.width * share, 0), inside.height / 2,
             (Paint){.fill = color_lighter(color, 0.3f), .low = color});
}

/* A task that was passed shows its stars, and one that was missed a cross. The rest are dots. */
static void draw_task_mark(DrawList *list, const Zoo *zoo, int task, Rect place)
{
    const float star_size = 17, digit_width = 9;
    if (zoo->stars[task] > 0) {
        Rect rest = rect_centred(place, star_size + digit_width, place.height);
        zoo_draw_star(list, rect_centre(cut_left(&rest, star_size, 0)), star_size / 2);
        draw_text(list, text_number(zoo->stars[task]).text, rest, (TextStyle){.size = 14});
    } else if (task < zoo->level - 1) {
        draw_icon(list, ICON_CROSS, rect_centre(place), 13, FADED_INK);
    } else {
        draw_circle(list, rect_centre(place), 5,
                    (Paint){task == zoo->level - 1 ? MINT : SAND, .line = FADED_INK, .line_width = 1.5f});
    }
}

void zoo_draw_task(const Scene *scene, Rect rect, bool upright)
{
    const float mark_height = 19;
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    int mark_rows = upright ? 1 : 2;
    Rect marks = cut_bottom(&rect, (float)mark_rows * mark_height, 1);
    Rect count = upright ? cut_right(&rect, 52, 4) : cut_bottom(&rect, rect.height * 0.42f, 0);
    ui_paragraph(ui, zoo_aim(zoo, ui->language).text, rect, (TextStyle){.size = upright ? 17 : 21});
    if (!upright)
        draw_text(&ui->draw, SAY(ui->language, "남은 수", "To go"), cut_top(&count, 18, 0),
                  (TextStyle){15, .color = FADED_INK});
    ui_text(ui, text_number(zoo_task_left(zoo)).text, count,
            (TextStyle){min_float(44, count.height), .color = 0x1d7f63ffu});
    for (int task = 0; task < TASKS; task++)
        draw_task_mark(&ui->draw, zoo, task, rect_part(marks, TASKS / mark_rows, mark_rows, task, 0));
}

/* The other board's bar, and a glimpse of the board itself. */
void zoo_draw_rival(const Scene *scene, Rect rect, bool upright)
{
    const Zoo *rival = other_board(scene->state);
    Ui *ui = scene->ui;
    float side = min_float(rect.width, upright ? rect.height : rect.height - 52);
    Rect board = rect_centred(upright ? cut_left(&rect, side, 10) : cut_bottom(&rect, side, 6), side, side);
    draw_box(&ui->draw, board, 4, (Paint){.fill = color_darker(ZOO_SEAT_COLORS[1], 0.4f)});
    for (int cell = 0; cell < GRID_CELLS && rival->phase != PHASE_WAITING && !scene->paused; cell++)
        if (rival->tiles[cell].motion == MOTION_RESTING)
            draw_box(&ui->draw, rect_part(board, GRID_SIDE, GRID_SIDE, cell, 1), 2,
                     (Paint){.fill = CHARACTERS[rival->tiles[cell].kind].color});
    rect = rect_centred(rect, rect.width, 44);
    Label name = zoo_heading(rival, ui->language);
    int percent = zoo_bar_percent(rival);
    ui_describe(ui, "rival", text_format("%s %d%%", name.text, percent).text, rect);
    draw_text(&ui->draw, name.text, cut_top(&rect, 22, 4), (TextStyle){.size = 18});
    zoo_draw_small_bar(&ui->draw, rect, (float)percent / 100, TOMATO);
}
