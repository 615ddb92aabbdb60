/* How a game of Zoo ended, and how far one has got, in words. */
#include "games/outcome.h"
#include "games/zoo/rules/quest.h"
#include "games/zoo/view/view.h"

enum { SCORE_COLUMN, BAR_COLUMN };
enum { FEW_POINTS = 1000 /* a loss with fewer is a beginner's: the first level alone pays more */ };

static void add_clock(Outcome *outcome, const Zoo *zoo, Language language)
{
    add_figure(outcome, SAY(language, "시간", "Time"), text_clock(zoo->clock / TICKS_PER_SECOND));
}

/* Normal, tokoton and time attack. */
static void tell_levels(const Zoo *zoo, Language language, Outcome *outcome)
{
    add_figure(outcome, SAY(language, "단계", "Level"), text_format("%d / %d", zoo->level, LAST_LEVEL));
    if (zoo->mode == ZOO_TIME_ATTACK) /* the others do not save their clock, so it is wrong after a resume */
        add_clock(outcome, zoo, language);
    if (zoo->phase == PHASE_LOST) {
        Grid grid = zoo_resting_grid(zoo);
        Swap swaps[MOST_SWAPS];
        int swaps_left = find_legal_swaps(&grid, swaps);
        outcome->seats[0].result = RESULT_LOSS;
        outcome->reason = text_format(
            SAY(language, "%d단계에서 시간 막대가 바닥났어요.", "The time bar ran out on level %d."),
            zoo->level);
        add_figure(outcome, SAY(language, "바꿀 수 있던 곳", "Swaps left"), text_number(swaps_left));
    } else if (zoo->mode == ZOO_TIME_ATTACK && zoo->clock == TIME_ATTACK_TICKS) {
        outcome->seats[0].result = RESULT_FINISH;
        outcome->headline = SAY(language, "시간 끝!", "Time's up!");
        outcome->reason =
            text_format("%s", SAY(language, "6분을 끝까지 버텼어요.", "You lasted the full six minutes."));
    } else {
        outcome->seats[0].result = RESULT_WIN;
        outcome->reason =
            text_format(SAY(language, "마지막 %d단계까지 통과했어요.", "You cleared level %d, the last one."),
                        LAST_LEVEL);
    }
}

/* It has no time to show: the clock starts again with each task. */
static void tell_quest(const Zoo *zoo, Language language, Outcome *outcome)
{
    int passes = quest_passes(zoo);
    int stars = 0;
    for (int task = 0; task < TASKS; task++)
        stars += zoo->stars[task];
    outcome->seats[0].result = zoo->phase == PHASE_WON ? RESULT_WIN : RESULT_LOSS;
    outcome->reason = text_format(SAY(language, "과제 %d개를 통과했어요. %d개 이상 통과하면 이겨요.",
                                      "You passed %d of the tasks, and it takes %d to win."),
                                  passes, TASKS_TO_WIN);
    add_figure(outcome, SAY(language, "통과한 과제", "Passed"), text_format("%d / %d", passes, TASKS));
    add_figure(outcome, SAY(language, "별", "Stars"), text_format("%d / %d", stars, TASKS * MOST_STARS));
}

static void tell_zen(const Zoo *zoo, Language language, Outcome *outcome)
{
    outcome->seats[0].result = RESULT_FINISH;
    outcome->headline = SAY(language, "잘 쉬었어요", "Well rested");
    outcome->reason =
        text_format(SAY(language, "%d단계에서 마쳤어요.", "You chose to finish on level %d."), zoo->level);
    add_figure(outcome, SAY(language, "단계", "Level"), text_number(zoo->level));
    add_figure(outcome, SAY(language, "잡은 얼굴", "Faces caught"), text_number(zoo->caught));
    add_figure(outcome, SAY(language, "최고 연쇄", "Longest chain"), text_number(zoo->longest_chain));
}

/* One seat's row in the standings of a versus game. */
static void tell_seat(const Zoo *zoo, bool is_online, SeatOutcome *row)
{
    row->place = 1;
    if (zoo_is_a_draw(zoo)) {
        row->result = RESULT_DRAW;
    } else if (zoo->phase == PHASE_WON) {
        row->result = RESULT_WIN;
    } else {
        row->result = RESULT_LOSS;
        row->place = 2;
    }
    row->values[SCORE_COLUMN] = text_number(zoo->score);
    row->values[BAR_COLUMN] = text_format("%d%%", zoo_bar_percent(zoo));
    if (!is_online) /* in a room everyone sees their own board in the first colour */
        row->color = ZOO_SEAT_COLORS[zoo->seat];
}

static void tell_versus(const Zoo *boards, const Setup *setup, Language language, Outcome *outcome)
{
    if (zoo_is_a_draw(boards)) {
        outcome->reason = text_format("%s", SAY(language, "양쪽 시간 막대가 동시에 바닥났어요.",
                                                "Both time bars ran out at the same moment."));
    } else {
        int loser = boards->phase == PHASE_WON ? 1 : 0;
        outcome->seats[loser].begins_reason = true;
        outcome->reason =
            text_format("%s", SAY(language, "의 시간 막대가 먼저 바닥났어요.", " ran out of time first."));
    }
    bool has_bot = boards->rival != SECOND_PLAYER;
    bool beat_a_bot = has_bot && boards->phase == PHASE_WON;
    if (!beat_a_bot) /* such a win is ranked by its time, which the cabinet shows */
        add_clock(outcome, boards, language);
    add_figure(outcome, SAY(language, "단계", "Level"), text_number(boards->level));

    outcome->seat_count = VERSUS_BOARDS;
    outcome->columns[SCORE_COLUMN] = SAY(language, "점수", "Score");
    outcome->columns[BAR_COLUMN] = SAY(language, "남은 막대", "Bar left");
    for (int seat = 0; seat < VERSUS_BOARDS; seat++)
        tell_seat(&boards[seat], setup->is_online, &outcome->seats[seat]);
    if (has_bot)
        outcome->seats[1].name = zoo_heading(&boards[1], language);
}

/* Not between two people, who are both shown the same words. */
static void suggest_zen(const Zoo *zoo, const Setup *setup, Language language, Outcome *outcome)
{
    bool has_human_rival = setup->is_online || zoo->rival == SECOND_PLAYER;
    if (outcome->seats[0].result == RESULT_LOSS && zoo->score < FEW_POINTS && !has_human_rival)
        outcome->reason = text_format(SAY(language, "%s 시간 제한이 없는 느긋하게 모드에서 익혀 보세요.",
                                          "%s Zen mode has no clock, and is a good place to learn."),
                                      outcome->reason.text);
}

void zoo_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome)
{
    const Zoo *zoo = state;
    if (zoo->mode == ZOO_VERSUS)
        tell_versus(zoo, setup, language, outcome);
    else if (zoo->mode == ZOO_QUEST)
        tell_quest(zoo, language, outcome);
    else if (zoo->mode == ZOO_ZEN)
        tell_zen(zoo, language, outcome);
    else
        tell_levels(zoo, language, outcome);
    suggest_zen(zoo, setup, language, outcome);
}

Label zoo_tell_standing(int mode, Standing standing, Language language)
{
    if (mode == ZOO_VERSUS)
        return (Label){0};
    if (mode == ZOO_QUEST)
        return text_format(SAY(language, "과제 %d/%d", "Task %d of %d"), standing.level, TASKS);
    return text_format(SAY(language, "%d단계", "Level %d"), standing.level);
}
