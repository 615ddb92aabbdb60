/* Zoo's entry in the catalog, and how a program's output sets it up. */
#include "games/zoo/zoo.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "games/zoo/bot.h"
#include "games/zoo/view/view.h"

static bool read_setup(Span output, Setup *setup, Problem *problem, size_t *fault)
{
    int64_t numbers[2] = {1, USUAL_BINOCULARS};
    int count = 0;
    if (!ZOO.modes[setup->mode].takes_code)
        return fail(problem, "%s 모드는 프로그램으로 정할 수 없습니다", "a program cannot set up the mode %s",
                    ZOO.modes[setup->mode].id);
    for (Span rest = output, word; (word = utf8_take_word(&rest)).size; count++) {
        Excerpt quoted = utf8_excerpt(word, 24);
        *fault = (size_t)(word.data - output.data);
        if (count == 2)
            return fail(problem, "정수는 둘(단계, 쌍안경)만 출력해야 하는데 세 번째가 있습니다: '%s'",
                        "print just two integers (level, binoculars), but there is a third word: '%s'",
                        quoted.text);
        if (!parse_integer(word.data, word.size, &numbers[count]))
            return fail(problem, "출력이 정수가 아닙니다: '%s'", "the output '%s' is not an integer",
                        quoted.text);
        if (count == 0 && (numbers[0] < 1 || numbers[0] > LAST_LEVEL))
            return fail(problem, "시작 단계는 1부터 20까지입니다. 출력: %s",
                        "the starting level must be from 1 to 20, not %s", quoted.text);
        if (count == 1 && (numbers[1] < 0 || numbers[1] > MOST_BINOCULARS))
            return fail(problem, "쌍안경은 0부터 9까지입니다. 출력: %s",
                        "binoculars must be from 0 to 9, not %s", quoted.text);
    }
    if (count == 1)
        return fail(problem, "정수가 하나뿐입니다. 단계 다음에 쌍안경 수도 출력하세요",
                    "only one integer was printed; print the binoculars after the level");
    setup->level = (int)numbers[0];
    setup->options[OPTION_BINOCULARS] = (int)numbers[1];
    return true;
}

static const CodeSetup CODE = {
    .examples = {{{"기본", "Basic"}, "zoo/basic.dh"},
                 {{"중간부터", "Midway"}, "zoo/midway.dh"},
                 {{"맨눈", "Bare eyes"}, "zoo/bare-eyes.dh"},
                 {{"마지막 단계", "Last level"}, "zoo/last-level.dh"}},
    .help = {"정수 둘을 출력하면 그대로 시작해요. 시작 단계(1~20), 쌍안경(0~9).",
             "Print two integers to set up the game: the level (1 to 20) and the binoculars (0 to 9)."},
    .read_setup = read_setup,
};

static const Mode MODES[] = {
    [ZOO_NORMAL] = {"normal",
                    {"보통", "Normal"},
                    .seats = 1,
                    .last_level = LAST_LEVEL,
                    .ranking = RANK_BY_SCORE,
                    .takes_code = true,
                    .blurb = {"얼굴마다 정해진 만큼 잡으며 스무 단계를 통과해요.",
                              "Catch enough of every face to clear all twenty levels."}},
    [ZOO_TOKOTON] = {"tokoton",
                     {"끝까지", "Tokoton"},
                     .seats = 1,
                     .last_level = LAST_LEVEL,
                     .ranking = RANK_BY_SCORE,
                     .takes_code = true,
                     .blurb = {"쉬지 않고 한 판! 한 얼굴을 100마리 잡으면 다음 단계.",
                               "One board with no breaks. 100 of a face is a level."}},
    [ZOO_TIME_ATTACK] = {"time-attack",
                         {"타임 어택", "Time attack"},
                         .seats = 1,
                         .last_level = LAST_LEVEL,
                         .ranking = RANK_BY_SCORE,
                         .takes_code = true,
                         .blurb = {"주어진 시간은 6분. 그 안에 점수를 최대한 모아요.",
                                   "You have six minutes. Score as much as you can."}},
    [ZOO_QUEST] = {"quest",
                   {"퀘스트", "Quest"},
                   .seats = 1,
                   .last_level = 1,
                   .ranking = RANK_BY_SCORE,
                   .blurb = {"과제 열 개 가운데 일곱 과제를 통과하면 이겨요.",
                             "Ten tasks, each with a twist. Pass seven to win."},
                   .rules_version = 2},
    [ZOO_VERSUS] = {"versus",
                    {"대전", "Versus"},
                    .seats = 2,
                    .last_level = SECOND_PLAYER,
                    .ranking = RANK_BY_TIME,
                    .blurb = {"잡을수록 상대의 시간이 줄어요. 오래 버티면 승리!",
                              "Each catch drains your rival's time. Outlast them."},
                    .needs_a_win = true,
                    .level_names = RIVAL_NAMES,
                    .shared_level = SECOND_PLAYER},
};

static const Option OPTIONS[] = {
    [OPTION_BINOCULARS] = {"binoculars", .lowest = 0, .highest = MOST_BINOCULARS, .usual = USUAL_BINOCULARS},
};

static void foresee(void *ahead, const Actions *actions, Events *events)
{
    ZOO_RULES.tick(ahead, actions, events);
}

static void show_from(void *shown, const void *ahead, int seat, unsigned people)
{
    (void)people;
    Zoo *boards = shown;
    boards[1] = boards[!seat];
    boards[0] = ((const Zoo *)ahead)[seat];
    for (int i = 0; i < 2; i++) {
        boards[i].seat = i;
        boards[i].rival = REMOTE_RIVAL;
    }
}

static const OnlinePlay ONLINE = {ZOO_VERSUS, .has_own_boards = true, foresee, show_from,
                                  1 << ZOO_STARTED | 1 << ZOO_ENDED};

const Game ZOO = {
    .id = "zoo",
    .name = {"동현주", "Zoo"},
    .tagline = {"같은 동물 셋 맞추기", "Match three animal faces"},
    .about =
        {"이웃한 동물 얼굴을 바꿔 같은 얼굴 셋을 나란히 놓는 퍼즐이에요. 시간이 바닥나기 전에 부지런히 잡으세요.",
         "Swap neighbouring animal faces to line up three alike. Keep catching them, or your time runs out."},
    .color = LEAF,
    .modes = MODES,
    .mode_count = COUNT_OF(MODES),
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .rules = &ZOO_RULES,
    .view = &ZOO_VIEW,
    .players = {zoo_bot, zoo_random_player, zoo_idle_player},
    .code = &CODE,
    .online = &ONLINE,
    .tell_outcome = zoo_tell_outcome,
    .tell_standing = zoo_tell_standing,
    .credit = {"동현주 친구들의 이름은 김동현 님의 것입니다.", "The names in Zoo are Kim Dong Hyun's."},
};
