/* Blocks' entry in the catalog. */
#include "games/blocks/blocks.h"

#include "base/memory.h"
#include "games/blocks/bot.h"
#include "games/blocks/view.h"

static const Mode MODES[] = {
    [MARATHON] = {"marathon",
                  {"마라톤", "Marathon"},
                  .seats = 1,
                  .last_level = 15,
                  .ranking = RANK_BY_SCORE,
                  .blurb = {"점점 빨라지는 150줄.", "150 rows, faster every ten."}},
    [SPRINT] = {"sprint",
                {"스프린트", "Sprint"},
                .seats = 1,
                .last_level = 1,
                .ranking = RANK_BY_TIME,
                .blurb = {"40줄을 누가 더 빨리?", "40 rows, as fast as you can."}},
    [ULTRA] = {"ultra",
               {"울트라", "Ultra"},
               .seats = 1,
               .last_level = 1,
               .ranking = RANK_BY_SCORE,
               .blurb = {"2분 동안 최고 점수를!", "The most points in two minutes."}},
    [VERSUS] = {"versus",
                {"대전", "Versus"},
                .seats = 2,
                .last_level = SECOND_PLAYER,
                .ranking = RANK_BY_TIME,
                .blurb = {"줄을 지워 상대를 묻어요.", "Clear rows to bury your rival."},
                .level_names = RIVAL_NAMES,
                .shared_level = SECOND_PLAYER},
    [CLASSIC] = {"classic",
                 {"클래식", "Classic"},
                 .seats = 1,
                 .last_level = 1,
                 .ranking = RANK_BY_SCORE,
                 .blurb = {"교과서에 나오는 그 콘솔 게임.", "The textbook console game."},
                 .has_no_options = true},
};

static const Option OPTIONS[] = {
    [OPTION_DAS] = {"das", 6, 18, 10, .name = {"반복 지연", "Repeat delay"}},
    [OPTION_ARR] = {"arr", 0, 4, 2, .name = {"반복 간격", "Repeat gap"}},
    [OPTION_SPAWN_WAIT] = {"spawn-wait", 0, 12, 7, true, {"조각 대기", "Piece wait"}},
    [OPTION_CLEAR_WAIT] = {"clear-wait", 0, 35, 35, true, {"지우기 대기", "Clear wait"}},
};

static void foresee(void *ahead, const Actions *actions, Events *events)
{
    BLOCKS_RULES.tick(ahead, actions, events);
}

static void show_from(void *shown, const void *ahead, int seat, unsigned people)
{
    (void)people;
    Blocks *game = shown;
    const Blocks *own = ahead;
    game->sides[1] = game->sides[!seat];
    game->sides[0] = own->sides[seat];
    game->sides[0].seat = 0;
    game->sides[1].seat = 1;
    game->rival = REMOTE_RIVAL;
    game->won = game->sides[1].ending && !game->sides[0].ending;
    if (own->phase != BLOCKS_OVER) {
        game->phase = own->phase;
        game->ticks = own->ticks;
    }
}

static const OnlinePlay ONLINE = {VERSUS, .has_own_boards = true, foresee, show_from,
                                  1 << BLOCKS_READY | 1 << BLOCKS_GO | 1 << BLOCKS_ENDED};

const Game BLOCKS = {
    .id = "blocks",
    .name = {"블록 쌓기", "Blocks"},
    .tagline = {"빈틈없이 채워 지워요!", "Fill a row to clear it!"},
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
    .view = &BLOCKS_VIEW,
    .players = {blocks_bot, blocks_random_player, blocks_idle_player},
};
