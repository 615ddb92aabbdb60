/* How a game of Blocks ended, and how far one has got, in words. */
#include "games/outcome.h"
#include "games/blocks/view/view.h"

static void add_clock(Outcome *outcome, const Blocks *game, Language language)
{
    add_figure(outcome, SAY(language, "시간", "Time"), text_clock(game->ticks / TICKS_PER_SECOND));
}

static void add_pace(Outcome *outcome, const Blocks *game, Language language)
{
    add_figure(outcome, SAY(language, "조각", "Pieces"), text_number(blocks_pieces(game, 0)));
    add_figure(outcome, SAY(language, "조각/초", "Pieces/s"), blocks_piece_rate(game, 0));
}

static Label cause_of(Ending ending, Language language)
{
    if (ending == TOPPED_OUT)
        return text_format(
            "%s", SAY(language, "밀려 올라온 줄에 묻혔어요.", "Rising rows pushed a stack over the top."));
    if (ending == LOCKED_OUT)
        return text_format("%s", SAY(language, "맨 위까지 쌓여, 조각이 판 밖에서 굳었어요.",
                                     "A stack reached the top, and a piece locked above it."));
    return text_format("%s", SAY(language, "맨 위까지 쌓여, 새 조각이 나올 자리가 없었어요.",
                                 "A stack reached the top, and left no room for the next piece."));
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

/* Marathon, sprint and ultra. */
static void tell_alone(const Blocks *game, Language language, Outcome *outcome)
{
    const Side *side = &game->sides[0];
    int goal = blocks_goal(game);
    if (!game->won) {
        outcome->seats[0].result = RESULT_LOSS;
        outcome->headline = SAY(language, "꽉 찼다!", "Topped out");
        outcome->reason = cause_of(side->ending, language);
    } else if (game->mode == ULTRA) {
        outcome->seats[0].result = RESULT_FINISH;
        outcome->headline = SAY(language, "시간 끝!", "Time's up!");
        outcome->reason = text_format("%s", SAY(language, "2분이 다 지났어요.", "The two minutes are up."));
    } else {
        outcome->seats[0].result = RESULT_WIN;
        outcome->headline = SAY(language, "완주!", "Finished!");
        outcome->reason =
            text_format(SAY(language, "%d줄을 모두 지웠어요.", "You cleared all %d rows."), goal);
    }
    Label rows = text_number(side->lines);
    if (goal > 0)
        rows = text_format("%d / %d", side->lines, goal);
    add_figure(outcome, SAY(language, "줄", "Rows"), rows);
    if (game->mode != SPRINT)
        add_figure(outcome, SAY(language, "단계", "Level"), text_number(side_level(side)));
    bool is_ranked_by_time = game->mode == SPRINT && game->won; /* then the cabinet shows the time */
    if (!is_ranked_by_time)
        add_clock(outcome, game, language);
    add_pace(outcome, game, language);
}

static void tell_versus(const Blocks *game, Language language, Outcome *outcome)
{
    bool is_draw = blocks_is_a_draw(game);
    bool has_bot = game->rival != SECOND_PLAYER;
    int loser = game->won ? 1 : 0;
    if (is_draw)
        outcome->reason = text_format("%s", SAY(language, "양쪽이 동시에 맨 위까지 쌓였어요.",
                                                "Both stacks reached the top at the same moment."));
    else
        outcome->reason = cause_of(game->sides[loser].ending, language);
    if (!has_bot || !game->won) /* a win over a bot is ranked by its time, which the cabinet shows */
        add_clock(outcome, game, language);

    outcome->seat_count = 2;
    outcome->columns[0] = SAY(language, "줄", "Rows");
    outcome->columns[1] = SAY(language, "조각", "Pieces");
    outcome->columns[2] = SAY(language, "점수", "Score");
    for (int seat = 0; seat < 2; seat++) {
        const Side *side = &game->sides[seat];
        SeatOutcome *standing = &outcome->seats[seat];
        if (is_draw)
            standing->result = RESULT_DRAW;
        else if (seat == loser)
            standing->result = RESULT_LOSS;
        else
            standing->result = RESULT_WIN;
        standing->place = standing->result == RESULT_LOSS ? 2 : 1;
        standing->values[0] = text_number(side->lines);
        standing->values[1] = text_number(side->pieces);
        standing->values[2] = text_number(side->score);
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
