/* Hole's entry in the catalog. */
#include "games/hole/hole.h"

#include "base/memory.h"
#include "games/hole/bot.h"
#include "games/hole/view/view.h"

static const Mode MODES[] = {
    [HOLE_CLASSIC] = {"classic",
                      {"클래식", "Classic"},
                      .seats = 1,
                      .last_level = TOP_LEVEL - 1,
                      .ranking = RANK_BY_TIME_LEFT,
                      .blurb = {"시간이 다 되기 전에 홀을 100단계까지 키워요.",
                                "Grow the hole to level 100 before your time runs out."}},
    [HOLE_ZEN] = {"zen",
                  {"느긋하게", "Zen"},
                  .seats = 1,
                  .last_level = TOP_LEVEL - 1,
                  .ranking = RANK_BY_TIME,
                  .blurb = {"시간 제한이 없어요. 온 마을을 느긋하게 삼켜요.",
                            "No time limit. Swallow the town at your leisure."}},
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
    .tagline = {"구멍을 키워 마을 삼키기", "Be a hole, swallow a town"},
    .about =
        {"땅에 난 구멍을 움직여 장난감 마을을 삼켜요. 삼킬수록 커져서, 사과로 시작해 빌딩까지 들어가요.",
         "Steer a hole through a toy town. It grows with all that falls in, from apples up to skyscrapers."},
    .color = SKY,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .rules = &HOLE_RULES,
    .online = &ONLINE,
    .tell_outcome = hole_tell_outcome,
    .tell_standing = hole_tell_standing,
    .view = &HOLE_VIEW,
    .players = {hole_bot, hole_random_player, hole_idle_player},
};
