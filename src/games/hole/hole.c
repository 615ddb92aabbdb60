/* Hole's entry in the catalog. */
#include "games/hole/hole.h"

#include "base/memory.h"
#include "games/hole/bot.h"
#include "games/hole/view.h"

static const Mode MODES[] = {
    [HOLE_CLASSIC] = {"classic",
                      {"클래식", "Classic"},
                      .seats = 1,
                      .last_level = TOP_LEVEL - 1,
                      .ranking = RANK_BY_TIME_LEFT,
                      .blurb = {"시간이 다 되기 전에 100단계까지!", "Reach level 100 before time runs out."}},
    [HOLE_ZEN] = {"zen",
                  {"느긋하게", "Zen"},
                  .seats = 1,
                  .last_level = TOP_LEVEL - 1,
                  .ranking = RANK_BY_TIME,
                  .blurb = {"시간 걱정 없이 마음껏 삼켜요.", "No clock. Swallow the town at your leisure."}},
    [HOLE_BATTLE] = {"battle",
                     {"배틀", "Battle"},
                     .seats = BATTLE_SEATS,
                     .last_level = 1,
                     .ranking = RANK_BY_SCORE,
                     .blurb = {"봇 일곱과 2분 승부. 큰 홀이 작은 홀을 삼켜요.",
                               "Two minutes, seven bots. Big holes swallow small ones."}},
};

static void show_from(void *shown, const void *ahead, int seat, unsigned people)
{
    HoleGame *game = shown;
    game->holes[seat] = game->holes[0];
    game->holes[0] = ((const HoleGame *)ahead)->holes[seat];
    game->people = (people & ~(1u << seat)) | (people & 1) << seat;
}

static const OnlinePlay ONLINE = {HOLE_BATTLE,
                                  .has_bots = true,
                                  .foresee = hole_foresee,
                                  show_from,
                                  1 << HOLE_BEGAN | 1 << HOLE_ENDED,
                                  1 << HOLE_ATE_RIVAL};

const Game HOLE = {
    .id = "hole",
    .name = {"홀 키우기", "Hole"},
    .tagline = {"삼킬수록 커져요!", "Swallow the whole town!"},
    .color = SKY,
    .clock_counts_down = true,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .rules = &HOLE_RULES,
    .online = &ONLINE,
    .view = &HOLE_VIEW,
    .players = {hole_bot, hole_random_player, hole_idle_player},
};
