/* Duel's entry in the catalog. */
#include "games/duel/duel.h"

#include "base/memory.h"
#include "games/duel/view.h"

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
                     .blurb = {"같은 힘, 같은 기술로 한 판.", "One fight, on equal terms."},
                     .level_names = OPPONENTS,
                     .shared_level = TWO_PLAYERS},
    [DUEL_PRACTICE] = {"practice",
                       {"연습", "Practice"},
                       .seats = 1,
                       .last_level = 1,
                       .blurb = {"누를 때마다 한 단계씩. 세 개 맞추기의 속을 들여다봐요.",
                                 "One stage a press: see how a match-three works."}},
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
    .tagline = {"맞춘 대로 싸운다!", "What you match is what you do!"},
    .level_format = {"%d번째 판", "Round %d"},
    .color = ORANGE,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .rules = &DUEL_RULES,
    .online = &ONLINE,
    .view = &DUEL_VIEW,
    .players = {duel_bot, duel_random_player, duel_idle_player},
};
