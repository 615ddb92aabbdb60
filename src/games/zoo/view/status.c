/* How a board stands, in the words and numbers that the window and the terminal both show. */
#include "games/zoo/view/view.h"

#include "games/zoo/rules/quest.h"

enum { HURRY_PERCENT = 25 /* of the bar: under this the faces worry, and the music hurries */ };

float zoo_now(const ZooView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

Label zoo_heading(const Zoo *zoo, Language language)
{
    if (zoo->rival == SECOND_PLAYER)
        return text_format(SAY(language, "%dP", "Player %d"), zoo->seat + 1);
    if (zoo->mode == ZOO_VERSUS && zoo->seat == 0)
        return text_format("%s", SAY(language, "나", "You"));
    if (zoo->mode == ZOO_VERSUS)
        return text_format("%s", RIVAL_NAMES[zoo->rival - EASY_RIVAL][language]);
    if (zoo->mode == ZOO_QUEST)
        return text_format(SAY(language, "과제 %d", "Task %d"), zoo->level);
    return text_format(SAY(language, "%d단계", "Level %d"), zoo->level);
}

Label zoo_heading_in(const Scene *scene, const Zoo *zoo, float width)
{
    if (scene->names)
        return text_elided(scene->names[zoo->seat].text, width, SMALLEST_TEXT_SIZE);
    return zoo_heading(zoo, scene->ui->language);
}

Label zoo_aim(const Zoo *zoo, Language language)
{
    if (zoo->mode == ZOO_TOKOTON)
        return text_format("%s",
                           SAY(language, "한 얼굴 100마리마다 다음 단계", "100 of one face is a level"));
    if (zoo->mode == ZOO_QUEST)
        return text_format("%s", zoo_task(zoo)->words[language]);
    if (zoo->mode == ZOO_VERSUS)
        return text_format("%s",
                           SAY(language, "잡아서 상대의 시간을 빼앗아요", "Catch to drain your rival's bar"));
    return text_format(SAY(language, "얼굴마다 %d마리씩 잡아요", "Catch %d of every face"),
                       zoo_quota(zoo->level));
}

/* After each task its stars, and after the last how many were passed. */
static Label quest_verdict(const Zoo *zoo, Language language)
{
    static const char *const STARS[MOST_STARS + 1] = {[1] = "★", [2] = "★★", [3] = "★★★"};
    if (zoo->phase != PHASE_CELEBRATING)
        return text_format(SAY(language, "%d개 통과", "%d passed"), quest_passes(zoo));
    int stars = zoo->stars[zoo->level - 1];
    if (stars == 0)
        return text_format("%s", SAY(language, "아쉬워요", "Missed"));
    return text_format("%s", STARS[stars]);
}

Label zoo_verdict(const Zoo *zoo, Language language)
{
    if (zoo->mode == ZOO_QUEST)
        return quest_verdict(zoo, language);
    if (zoo->mode == ZOO_VERSUS && zoo->phase == PHASE_WON)
        return text_format("%s", SAY(language, "승리!", "Winner!"));
    if (zoo_is_a_draw(zoo))
        return text_format("%s", SAY(language, "무승부!", "Draw!"));
    bool has_lasted = zoo->mode == ZOO_TIME_ATTACK && zoo->clock >= TIME_ATTACK_TICKS;
    if (zoo->phase == PHASE_LOST || has_lasted)
        return text_format("%s", SAY(language, "시간 끝!", "Time's up!"));
    return text_format("%s", SAY(language, "통과!", "Clear!"));
}

/* Rounded up, so that it reads 0:00 only when the time is over. */
static Label clock_of(int ticks)
{
    return text_clock((ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

Label zoo_time_left(const Zoo *zoo)
{
    if (zoo->mode == ZOO_QUEST)
        return clock_of(TASK_TICKS - zoo->clock);
    if (zoo->mode == ZOO_TIME_ATTACK)
        return clock_of(TIME_ATTACK_TICKS - zoo->clock);
    return (Label){0};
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

bool zoo_is_short_of_time(const Zoo *zoo)
{
    return zoo_takes_moves(zoo) && zoo->bar < zoo_full_bar(zoo->level) / 100 * HURRY_PERCENT;
}

/* The two boards are neighbours in one array. */
const Zoo *zoo_other_board(const Zoo *zoo)
{
    return zoo->seat == 0 ? zoo + 1 : zoo - 1;
}

bool zoo_is_a_draw(const Zoo *zoo)
{
    return zoo->mode == ZOO_VERSUS && zoo->phase == PHASE_LOST && zoo_other_board(zoo)->phase == PHASE_LOST;
}
