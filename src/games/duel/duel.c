/* Duel's entry in the catalog. */
#include "games/duel/duel.h"

#include "base/memory.h"
#include "games/duel/view/view.h"

static const Phrase OPPONENTS[] = {
    {"둘이서", "Two players"}, {"쉬운 봇", "Easy bot"}, {"보통 봇", "Fair bot"}, {"센 봇", "Hard bot"}};

static const Mode MODES[] = {
    [DUEL_CAMPAIGN] = {"campaign",
                       {"모험", "Campaign"},
                       .seats = 1,
                       .last_level = 1,
                       .blurb = {"맞수 여덟을 차례로 꺾고, 그 기술을 배우세요.",
                                 "Beat eight rivals in a row, and learn their skills."}},
    [DUEL_VERSUS] = {"versus",
                     {"대전", "Versus"},
                     .seats = 2,
                     .last_level = COUNT_OF(OPPONENTS),
                     .blurb = {"같은 체력, 같은 기술로 봇이나 친구와 한 판 겨뤄요.",
                               "One fight on equal terms, against a bot or a friend."},
                     .needs_a_win = true,
                     .level_names = OPPONENTS,
                     .shared_level = TWO_PLAYERS},
    [DUEL_PRACTICE] = {"practice",
                       {"연습", "Practice"},
                       .seats = 1,
                       .last_level = 1,
                       .blurb = {"상대 없이, 셋 맞추기의 원리를 한 단계씩 살펴봐요.",
                                 "No rival. See step by step how a match-three works."}},
};

static void show_from(void *shown, const void *ahead, int seat, unsigned people)
{
    (void)people;
    Duel *duel = shown;
    const Duel *truth = ahead;
    for (int i = 0; i < 2; i++) {
        duel->fighters[i] = truth->fighters[i ^ seat];
        duel->board.poisoned[i] = truth->board.poisoned[i ^ seat];
        duel->board.locked[i] = truth->board.locked[i ^ seat];
        duel->board.lock_turns[i] = truth->board.lock_turns[i ^ seat];
    }
    duel->mover ^= seat;
    duel->strength = REMOTE_RIVAL;
    if (duel->phase >= DUEL_WON)
        duel->phase = duel->fighters[0].health ? DUEL_WON : DUEL_LOST;
}

static const OnlinePlay ONLINE = {DUEL_VERSUS, .show_from = show_from};

const Game DUEL = {
    .id = "duel",
    .name = {"퍼즐 결투", "Duel"},
    .tagline = {"타일을 맞춰 싸우는 결투", "Fight by matching tiles"},
    .about =
        {"상대와 번갈아 한 판의 타일을 맞춰요. 칼을 맞추면 때리고, 방패는 막아 주고, 하트는 체력을 채워요.",
         "Take turns with a rival to match tiles on one board. Swords hit, shields guard, and hearts heal."},
    .color = ORANGE,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .rules = &DUEL_RULES,
    .online = &ONLINE,
    .tell_outcome = duel_tell_outcome,
    .tell_standing = duel_tell_standing,
    .view = &DUEL_VIEW,
    .players = {duel_bot, duel_random_player, duel_idle_player},
};
