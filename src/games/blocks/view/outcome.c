/* How a game of Blocks ended, and how far one has got, in words. */
#include "games/outcome.h"
#include "games/blocks/view/view.h"

static void add_clock(Outcome *outcome, const Blocks *game, Language language)
{
    add_figure(outcome, SAY(language, "시간", "Time"), text_clock(game->ticks / TICKS_PER_SECOND));
}

/* A card has room for longer names than a column has. */
static const Phrase PACE_NAMES[PACE_COUNT] = {
    [PIECES_A_SECOND] = {"조각/초", "Pieces/s"},
    [KEYS_A_PIECE] = {"키/조각", "Keys/piece"},
    [FINESSE_FAULTS] = {"피네스 실수", "Finesse faults"},
    [ATTACK_A_MINUTE] = {"공격/분", "Attack/min"},
};

/* The number of pieces comes first, if there is room for it. */
static void add_pace(Outcome *outcome, const Blocks *game, Language language)
{
    Facts pace = blocks_pace(game, 0, language);
    if (outcome->figure_count + pace.count < MOST_FIGURES)
        add_figure(outcome, SAY(language, "조각", "Pieces"), text_number(blocks_pieces(game, 0)));
    for (int i = 0; i < pace.count; i++)
        add_figure(outcome, PACE_NAMES[i][language], pace.list[i].value);
}

static const char *cause_of(const Side *side, Language language)
{
    if (side->ending == TOPPED_OUT)
        return SAY(language, "밀려 올라온 줄에 묻혔어요.", "Rising rows pushed the stack over the top.");
    if (side->ending == LOCKED_OUT)
        return SAY(language, "맨 위까지 쌓여, 조각이 판 밖에서 굳었어요.",
                   "The stack reached the top, and a piece locked above it.");
    return SAY(language, "맨 위까지 쌓여, 새 조각이 나올 자리가 없었어요.",
               "The stack reached the top, and left no room for the next piece.");
}

/* Its score is its rows, and it cannot be won. */
static void tell_classic(const Blocks *game, Language language, Outcome *outcome)
{
    outcome->seats[0].result = RESULT_FINISH;
    outcome->reason = text_format(
        "%s", SAY(language, "새 조각이 나올 자리가 없었어요.", "There was no room for the next piece."));
    add_clock(outcome, game, language);
    add_pace(outcome, game, language);
}

/* Zen and practice go on until the player finishes them. */
static void tell_endless(const Blocks *game, Language language, Outcome *outcome)
{
    const Side *side = &game->sides[0];
    outcome->seats[0].result = RESULT_FINISH;
    if (game->mode == PRACTICE) {
        outcome->headline = SAY(language, "연습 끝", "Practice over");
        outcome->reason = text_format(SAY(language, "연습을 마쳤어요. 놓은 조각은 %d개예요.",
                                          "You finished practising. Pieces placed: %d."),
                                      side->pieces);
    } else {
        outcome->headline = SAY(language, "잘 쉬었다", "Well rested");
        outcome->reason = text_format("%s", SAY(language, "한 번도 꽉 차지 않고 마쳤어요.",
                                                "You finished without ever filling the field."));
        if (side->sweeps > 0)
            outcome->reason = text_format(SAY(language, "판을 %d번 비워 가며 놀다가 마쳤어요.",
                                              "You finished at your own pace. Fresh starts: %d."),
                                          side->sweeps);
    }
    add_figure(outcome, SAY(language, "줄", "Rows"), text_number(side->lines));
    add_clock(outcome, game, language);
    add_pace(outcome, game, language);
}

/* Marathon, sprint, ultra and dig. */
static void tell_alone(const Blocks *game, Language language, Outcome *outcome)
{
    const Side *side = &game->sides[0];
    int goal = blocks_goal(game);
    if (!game->won) {
        outcome->seats[0].result = RESULT_LOSS;
        outcome->headline = SAY(language, "꽉 찼다!", "Topped out");
        outcome->reason = text_format("%s", cause_of(side, language));
    } else if (game->mode == ULTRA) {
        outcome->seats[0].result = RESULT_FINISH;
        outcome->headline = SAY(language, "시간 끝!", "Time's up!");
        outcome->reason = text_format("%s", SAY(language, "2분이 다 지났어요.", "The two minutes are up."));
    } else if (game->mode == DIG) {
        outcome->seats[0].result = RESULT_WIN;
        outcome->headline = SAY(language, "바닥이다!", "Dug out!");
        outcome->reason = text_format(
            SAY(language, "방해 줄 %d개를 모두 파냈어요.", "You dug through all %d rows of garbage."), goal);
    } else {
        outcome->seats[0].result = RESULT_WIN;
        outcome->headline = SAY(language, "완주!", "Finished!");
        outcome->reason =
            text_format(SAY(language, "%d줄을 모두 지웠어요.", "You cleared all %d rows."), goal);
    }
    Label rows = text_number(side->lines);
    if (goal > 0)
        rows = text_format("%d / %d", side_rows_done(side), goal);
    add_figure(outcome, SAY(language, "줄", "Rows"), rows);
    bool is_ranked_by_time =
        (game->mode == SPRINT || game->mode == DIG) && game->won; /* then the cabinet shows the time */
    if (!is_ranked_by_time)
        add_clock(outcome, game, language);
    add_pace(outcome, game, language);
}

/* The table has three columns, so the other figures are given for both sides, in its order: the winner first.
 */
static void add_versus_figures(Outcome *outcome, const Blocks *game, int first, Language language)
{
    int second = other_seat(first);
    Facts paces[] = {blocks_pace(game, 0, language), blocks_pace(game, 1, language)};
    add_figure(outcome, SAY(language, "줄", "Rows"),
               text_format("%d : %d", game->sides[first].lines, game->sides[second].lines));
    outcome->columns[0] = paces[0].list[PIECES_A_SECOND].name;
    for (int seat = 0; seat < 2; seat++)
        outcome->seats[seat].values[0] = paces[seat].list[PIECES_A_SECOND].value;
    if (paces[0].count < PACE_COUNT || paces[1].count < PACE_COUNT)
        return;

    add_figure(outcome, PACE_NAMES[FINESSE_FAULTS][language],
               text_format("%s : %s", paces[first].list[FINESSE_FAULTS].value.text,
                           paces[second].list[FINESSE_FAULTS].value.text));
    outcome->columns[1] = paces[0].list[KEYS_A_PIECE].name;
    outcome->columns[2] = paces[0].list[ATTACK_A_MINUTE].name;
    for (int seat = 0; seat < 2; seat++) {
        outcome->seats[seat].values[1] = paces[seat].list[KEYS_A_PIECE].value;
        outcome->seats[seat].values[2] = paces[seat].list[ATTACK_A_MINUTE].value;
    }
}

static void tell_versus(const Blocks *game, Language language, Outcome *outcome)
{
    bool is_draw = blocks_is_a_draw(game);
    bool has_bot = game->rival != SECOND_PLAYER;
    int loser = game->won || is_draw ? 1 : 0;
    if (is_draw) {
        outcome->reason = text_format("%s", SAY(language, "양쪽이 동시에 맨 위까지 쌓였어요.",
                                                "Both stacks reached the top at the same moment."));
    } else {
        outcome->seats[loser].begins_reason = true;
        outcome->reason = text_format(SAY(language, "의 판이 %s", " got buried. %s"),
                                      cause_of(&game->sides[loser], language));
    }
    if (!has_bot || !game->won) /* a win over a bot is ranked by its time, which the cabinet shows */
        add_clock(outcome, game, language);
    add_versus_figures(outcome, game, other_seat(loser), language);

    outcome->seat_count = 2;
    for (int seat = 0; seat < 2; seat++) {
        SeatOutcome *standing = &outcome->seats[seat];
        if (is_draw)
            standing->result = RESULT_DRAW;
        else if (seat == loser)
            standing->result = RESULT_LOSS;
        else
            standing->result = RESULT_WIN;
        standing->place = standing->result == RESULT_LOSS ? 2 : 1;
    }
    if (has_bot)
        outcome->seats[1].name = text_format("%s", blocks_seat_name(game, 1, language));
}

void blocks_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome)
{
    (void)setup;
    const Blocks *game = state;
    if (game->mode == VERSUS)
        tell_versus(game, language, outcome);
    else if (game->mode == CLASSIC)
        tell_classic(game, language, outcome);
    else if (blocks_is_endless(game))
        tell_endless(game, language, outcome);
    else
        tell_alone(game, language, outcome);
}

/* Only in marathon is the level a measure of how far a game has got. */
Label blocks_tell_standing(int mode, Standing standing, Language language)
{
    if (mode != MARATHON)
        return (Label){0};
    return text_format(SAY(language, "%d단계", "Level %d"), standing.level);
}
