/* Dash's entry in the catalog. */
#include "games/dash/dash.h"

#include "base/memory.h"
#include "games/dash/view.h"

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
                    .blurb = {"열두 스테이지를 차례로. 간 데까지 기억해요.",
                              "Twelve stages in order. Your place is kept."}},
    [DASH_TIME_ATTACK] = {"time-attack",
                          {"타임 어택", "Time attack"},
                          .seats = 1,
                          .last_level = STAGE_COUNT,
                          .ranking = RANK_BY_TIME,
                          .level_names = STAGE_NAMES,
                          .has_ghost = true,
                          .blurb = {"내 최고 기록의 유령과 겨루어 메달을!",
                                    "Race your own ghost for a medal."}},
};

const Game DASH = {
    .id = "dash",
    .name = {"포동 대시", "Dash"},
    .tagline = {"달리고, 뛰고, 구르고!", "Run, jump and roll!"},
    .level_format = {"스테이지 %d", "Stage %d"},
    .color = MINT,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .rules = &DASH_RULES,
    .view = &DASH_VIEW,
    .players = {dash_bot, dash_random_player, dash_idle_player},
    .check_map = check_map,
};
