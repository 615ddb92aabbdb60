/* Dash's entry in the catalog. */
#include "games/dash/dash.h"

#include "base/memory.h"
#include "games/dash/view/view.h"

#include <stdlib.h>

const Phrase STAGE_NAMES[STAGE_COUNT] = {
    {"1-1 토끼풀 언덕", "1-1 Clover Run"},      {"1-2 민들레 절벽", "1-2 Dandelion Cliffs"},
    {"1-3 풍뎅이 왕", "1-3 Beetle King"},       {"2-1 와르르 동굴", "2-1 Crumble Cavern"},
    {"2-2 큰 미끄럼틀", "2-2 The Great Slide"}, {"2-3 박쥐 여왕", "2-3 Bat Queen"},
    {"3-1 벨트 공장", "3-1 Belt Works"},        {"3-2 미사일 시험장", "3-2 Missile Range"},
    {"3-3 양철 장군", "3-3 Tin General"},       {"4-1 깜빡 다리", "4-1 Blink Bridge"},
    {"4-2 별의 문", "4-2 Star Gates"},          {"4-3 폭풍 대왕", "4-3 Storm King"},
};

static bool check_map(Span text, Problem *problem)
{
    Course *course = allocate(1, sizeof *course);
    bool is_good = course_read(text, course, problem);
    free(course);
    return is_good;
}

static const Mode MODES[] = {
    [DASH_STORY] = {"story",
                    {"이야기", "Story"},
                    .seats = 1,
                    .last_level = STAGE_COUNT,
                    .level_names = STAGE_NAMES,
                    .keeps_progress = true,
                    .blurb = {"열두 스테이지를 차례로 달려요. 간 데까지 기억해요.",
                              "Run twelve stages in order. Your place is kept."}},
    [DASH_TIME_ATTACK] = {"time-attack",
                          {"타임 어택", "Time attack"},
                          .seats = 1,
                          .last_level = STAGE_COUNT,
                          .ranking = RANK_BY_TIME,
                          .level_names = STAGE_NAMES,
                          .has_ghost = true,
                          .needs_a_win = true,
                          .restarts_at_once = true,
                          .blurb = {"한 스테이지에서 내 유령과 겨루어 메달을 따요.",
                                    "One stage at top speed. Race your ghost for a medal."}},
};

const Game DASH = {
    .id = "dash",
    .name = {"포동 대시", "Dash"},
    .tagline = {"달리고 뛰는 강아지 액션", "Run and jump as a puppy"},
    .about = {"강아지 포동이가 되어 달리고, 뛰고, 굴러요. 뼈다귀를 모으고 적을 물리치며 골문까지 가세요.",
              "Run, jump and roll as Podong the puppy. Collect bones, bounce on foes, and race to the goal."},
    .color = MINT,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .rules = &DASH_RULES,
    .view = &DASH_VIEW,
    .players = {dash_bot, dash_random_player, dash_idle_player},
    .check_map = check_map,
    .tell_outcome = dash_tell_outcome,
    .tell_standing = dash_tell_standing,
};
