/* Castle's entry in the catalog. */
#include "games/castle/castle.h"

#include "base/memory.h"
#include "games/castle/view.h"

static const Mode MODES[] = {
    [CASTLE_CLASSIC] = {"classic",
                        {"고전", "Classic"},
                        .seats = 1,
                        .last_level = 1,
                        .ranks_only_wins = true,
                        .blurb = {"열아홉 개의 방을 지나, 살아서, 부자가 되어 나오세요.",
                                  "Cross nineteen rooms, and come out alive and rich."}},
    [CASTLE_WANDER] = {"wander",
                       {"방랑", "Wander"},
                       .seats = 1,
                       .last_level = 1,
                       .ranks_only_wins = true,
                       .blurb = {"매번 새로 짓는 성. 잠긴 문 셋과 열쇠 셋.",
                                 "A new castle every time, with three locks and three keys."}},
};

const Game CASTLE = {
    .id = "castle",
    .name = {"고성 탐험", "Castle"},
    .tagline = {"횃불을 들고 출구를 찾아라!", "Take a torch and find the way out!"},
    .level_format = {"방 %d곳", "Rooms seen: %d"},
    .color = GRAPE,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .rules = &CASTLE_RULES,
    .view = &CASTLE_VIEW,
    .players = {castle_bot, castle_random_player, castle_idle_player},
};
