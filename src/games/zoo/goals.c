/* What each mode asks of the player, in words and on its own panel. */
#include "games/zoo/view.h"

#include "base/numbers.h"
#include "games/zoo/quest.h"

Label zoo_heading(const Zoo *zoo, Language language)
{
    if (zoo->rival == SECOND_PLAYER)
        return text_format("%s",
                           zoo->seat ? SAY(language, "오른쪽", "Right") : SAY(language, "왼쪽", "Left"));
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
    bool ran_out =
        zoo->phase == PHASE_LOST || (zoo->mode == ZOO_TIME_ATTACK && zoo->clock >= TIME_ATTACK_TICKS);
    return text_format("%s",
                       ran_out ? SAY(language, "시간 끝!", "Time's up!") : SAY(language, "통과!", "Clear!"));
}

void zoo_draw_task(const Scene *scene, Rect rect, bool upright)
{
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    Rect marks = cut_bottom(&rect, upright ? 12 : 44, 2);
    Rect count = upright ? cut_right(&rect, 64, 4) : cut_bottom(&rect, rect.height * 0.42f, 0);
    ui_paragraph(ui, zoo_aim(zoo, ui->language).text, rect, (TextStyle){.size = upright ? 17 : 21});
    if (!upright)
        draw_text(&ui->draw, SAY(ui->language, "남은 수", "To go"), cut_top(&count, 18, 0),
                  (TextStyle){15, .color = FADED_INK});
    ui_text(ui, text_number(zoo_task_left(zoo)).text, count,
            (TextStyle){min_float(44, count.height), .color = 0x1d7f63ffu});
    for (int task = 0; task < TASKS; task++) { /* a star grows with its grade; a miss is a dot */
        Rect place = upright ? rect_part(marks, TASKS, 1, task, 0) : rect_part(marks, 5, 2, task, 0);
        float size = place.height / 2, grade = (float)zoo->stars[task];
        if (grade > 0)
            draw_star(&ui->draw, rect_centre(place), size * (0.6f + 0.2f * grade), 5, 0.5f,
                      (Paint){SUN, ORANGE, INK, .line_width = 1});
        else
            draw_circle(
                &ui->draw, rect_centre(place), size * 0.45f,
                (Paint){task < zoo->level - 1 ? FADED_INK : SAND, .line = FADED_INK, .line_width = 1});
    }
}

/* The other board's bar, and a glimpse of the board itself. */
void zoo_draw_rival(const Scene *scene, Rect rect, bool upright)
{
    const Zoo *own = scene->state, *rival = own->seat ? own - 1 : own + 1;
    Ui *ui = scene->ui;
    float side = min_float(rect.width, upright ? rect.height : rect.height - 52);
    Rect board = rect_centred(upright ? cut_left(&rect, side, 10) : cut_bottom(&rect, side, 6), side, side);
    draw_box(&ui->draw, board, 4, (Paint){.fill = 0x2f9c7cffu});
    for (int cell = 0; cell < GRID_CELLS && rival->phase != PHASE_WAITING && !scene->paused; cell++)
        if (rival->tiles[cell].motion == MOTION_RESTING)
            draw_box(&ui->draw, rect_part(board, GRID_SIDE, GRID_SIDE, cell, 1), 2,
                     (Paint){.fill = CHARACTERS[rival->tiles[cell].kind].color});
    rect = rect_centred(rect, rect.width, 44);
    Label name = zoo_heading(rival, ui->language);
    int percent = (int)(100 * (int64_t)rival->bar / zoo_full_bar(rival->level));
    ui_describe(ui, "rival", text_format("%s %d%%", name.text, percent).text, rect);
    draw_text(&ui->draw, name.text, cut_top(&rect, 22, 4), (TextStyle){.size = 18});
    draw_box(&ui->draw, rect, 9, (Paint){.fill = INK});
    rect = rect_inset(rect, 3, 3);
    draw_box(&ui->draw, cut_left(&rect, rect.width * (float)percent / 100, 0), 6,
             (Paint){.fill = PINK, .low = TOMATO});
}
