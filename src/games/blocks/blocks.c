/* Blocks' entry in the catalog. */
#include "games/blocks/blocks.h"

#include "base/memory.h"
#include "games/blocks/bot.h"
#include "games/blocks/view/view.h"

static const Mode MODES[] = {
    [MARATHON] =
        {
            .id = "marathon",
            .name = {"마라톤", "Marathon"},
            .seats = 1,
            .last_level = 15,
            .ranking = RANK_BY_SCORE,
            .blurb = {"150줄을 지우면 완주. 열 줄마다 점점 빨라져요.",
                      "Clear 150 rows. The pieces fall faster every ten."},
        },
    [SPRINT] =
        {
            .id = "sprint",
            .name = {"스프린트", "Sprint"},
            .seats = 1,
            .last_level = 1,
            .ranking = RANK_BY_TIME,
            .blurb = {"40줄을 최대한 빨리 지워요. 걸린 시간이 기록이에요.",
                      "Clear 40 rows as fast as you can. Only time counts."},
            .needs_a_win = true,
            .restarts_at_once = true,
        },
    [ULTRA] =
        {
            .id = "ultra",
            .name = {"울트라", "Ultra"},
            .seats = 1,
            .last_level = 1,
            .ranking = RANK_BY_SCORE,
            .blurb = {"주어진 시간은 2분. 그 안에 점수를 최대한 모아요.",
                      "You have two minutes. Score as much as you can."},
            .restarts_at_once = true,
        },
    [VERSUS] =
        {
            .id = "versus",
            .name = {"대전", "Versus"},
            .seats = 2,
            .last_level = SECOND_PLAYER,
            .ranking = RANK_BY_TIME,
            .blurb = {"줄을 지워 상대에게 보내요. 먼저 꽉 차는 쪽이 져요.",
                      "Big clears send rows to your rival. Bury them to win."},
            .needs_a_win = true,
            .sharing_needs_keys = true,
            .level_names = RIVAL_NAMES,
            .shared_level = SECOND_PLAYER,
        },
    [CLASSIC] =
        {
            .id = "classic",
            .name = {"클래식", "Classic"},
            .seats = 1,
            .last_level = 1,
            .ranking = RANK_BY_SCORE,
            .blurb = {"교과서에 나오는 콘솔 게임. 미리 보기도 맡기기도 없어요.",
                      "The textbook console game, with no preview or hold."},
            .has_no_options = true,
        },
};

/* In ticks: see Handling. Shorter waits make a faster game, so a game with other waits sets no record. */
static const Option OPTIONS[] = {
    [OPTION_DAS] =
        {
            .id = "das",
            .name = {"반복 지연", "Repeat delay"},
            .lowest = 6,
            .highest = 18,
            .usual = 10,
        },
    [OPTION_ARR] =
        {
            .id = "arr",
            .name = {"반복 간격", "Repeat gap"},
            .lowest = 0,
            .highest = 4,
            .usual = 2,
        },
    [OPTION_SPAWN_WAIT] =
        {
            .id = "spawn-wait",
            .name = {"조각 대기", "Piece wait"},
            .lowest = 0,
            .highest = 12,
            .usual = 7,
            .unranked_if_changed = true,
        },
    [OPTION_CLEAR_WAIT] =
        {
            .id = "clear-wait",
            .name = {"지우기 대기", "Clear wait"},
            .lowest = 0,
            .highest = 35,
            .usual = 35,
            .unranked_if_changed = true,
        },
};

/* A whole tick will do, since the rival's rows arrive too late to change what is predicted. */
static void predict(void *ahead, const Actions *actions, Events *events)
{
    BLOCKS_RULES.tick(ahead, actions, events);
}

/* The view takes the first side to be the player's. That one is shown as predicted, and the rival's as the
 * server last told of it. Only the server can end the game. */
static void show_from(void *shown, const void *ahead, int seat, unsigned people)
{
    (void)people;
    Blocks *game = shown;
    const Blocks *predicted = ahead;
    game->sides[1] = game->sides[other_seat(seat)];
    game->sides[0] = predicted->sides[seat];
    game->sides[0].seat = 0;
    game->sides[1].seat = 1;
    game->rival = REMOTE_RIVAL;
    game->won = side_is_out(&game->sides[1]) && !side_is_out(&game->sides[0]);
    if (predicted->phase != BLOCKS_OVER) {
        game->phase = predicted->phase;
        game->ticks = predicted->ticks;
    }
}

static const OnlinePlay ONLINE = {
    .mode = VERSUS,
    .has_own_boards = true,
    .foresee = predict,
    .show_from = show_from,
    .shared_events = 1 << BLOCKS_READY | 1 << BLOCKS_GO | 1 << BLOCKS_ENDED,
};

const Game BLOCKS = {
    .id = "blocks",
    .name = {"블록 쌓기", "Blocks"},
    .tagline = {"떨어지는 블록으로 줄 채우기", "Fit falling blocks into rows"},
    .about =
        {"떨어지는 조각을 돌리고 옮겨 가로줄을 빈틈없이 채워요. 꽉 찬 줄은 사라지고, 맨 위까지 쌓이면 끝이에요.",
         "Turn and move falling pieces to fill rows. Full rows vanish, and the game ends if the stack reaches the top."},
    .color = PINK,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .options_note =
        {"DAS, ARR, 대기 시간 (1/60초). 다음 판부터 적용돼요. 대기 시간을 바꾼 판은 기록에 오르지 않아요.",
         "DAS, ARR and the waits, in sixtieths of a second, from the next game on. With other waits a game sets no record."},
    .rules = &BLOCKS_RULES,
    .online = &ONLINE,
    .tell_outcome = blocks_tell_outcome,
    .tell_standing = blocks_tell_standing,
    .view = &BLOCKS_VIEW,
    .players =
        {
            [PLAYER_BOT] = blocks_bot,
            [PLAYER_RANDOM] = blocks_random_player,
            [PLAYER_IDLE] = blocks_idle_player,
        },
};
