/* The moves of an outside bot: whatever the screen would let a player do, but for swaps that spring back. */
#include "games/duel/moves.h"

#include "base/numbers.h"
#include "games/duel/rules/puzzle_play.h"
#include "games/duel/view/view.h"

enum { PRESS_TICKS = 30 /* from one press to the next, so that a replay can be followed */ };

static void offer(BotMoves *moves, const char *name, int kind, int a)
{
    add_bot_move(moves, name, (Action){.kind = kind, .a = a}, PRESS_TICKS);
}

/* ---- On the board ---- */

static bool is_to_choose(const Duel *duel, int seat)
{
    return duel->phase == DUEL_CHOOSING && duel->mover == seat && duel_is_person(duel, seat);
}

/* With the glove, any two tiles that differ may change places. */
static int list_free_swaps(const DuelBoard *board, int seat, Swap swaps[MOST_SWAPS])
{
    int count = 0;
    for (Cells cells = DUEL_CELLS; cells;) {
        int cell = take_cell(&cells);
        Swap pair[] = {{cell, cell + 1}, {cell, cell + GRID_SIDE}};
        for (int i = 0; i < 2; i++)
            if (board_may_try(board, seat, cell, pair[i].second)
                && board->grid.kinds[cell] != board->grid.kinds[pair[i].second])
                swaps[count++] = pair[i];
    }
    return count;
}

int duel_offered_swaps(const Duel *duel, int seat, Swap swaps[MOST_SWAPS])
{
    if (!is_to_choose(duel, seat))
        return 0;
    if (duel->mode == DUEL_PUZZLES && puzzle_swaps_left(duel) == 0)
        return 0;
    if (duel->board.free_swaps[seat] > 0)
        return list_free_swaps(&duel->board, seat, swaps);
    return board_swaps(&duel->board, seat, swaps);
}

Label duel_swap_name(Swap swap)
{
    int cell = min_int(swap.first, swap.second);
    bool is_across = row_of(swap.first) == row_of(swap.second);
    return text_format("swap %d %d %s", column_of(cell), row_of(cell), is_across ? "right" : "down");
}

static void list_swaps(const Duel *duel, int seat, BotMoves *moves)
{
    Swap swaps[MOST_SWAPS];
    int count = duel_offered_swaps(duel, seat, swaps);
    for (int i = 0; i < count; i++) {
        Action action = {.kind = DUEL_SWAP, .a = swaps[i].first, .b = swaps[i].second};
        add_bot_move(moves, duel_swap_name(swaps[i]).text, action, PRESS_TICKS);
    }
}

static void list_skills(const Duel *duel, int seat, BotMoves *moves)
{
    const Fighter *fighter = &duel->fighters[seat];
    for (int slot = 0; slot < fighter->skill_count; slot++)
        if (duel_skill_is_ready(duel, seat, slot))
            offer(moves, text_format("cast %s", DUEL_SKILL_IDS[fighter->skills[slot]]).text, DUEL_CAST, slot);
}

/* ---- In a puzzle ---- */

HintGrade duel_hint_on_show(const Duel *duel)
{
    if (duel->phase != DUEL_CHOOSING)
        return HINT_NONE;
    if (duel->puzzle.number == 1)
        return HINT_SWAP;
    return (HintGrade)duel->puzzle.hint;
}

/* As on the screen, no hint is sold that could say no more than the last. */
static bool has_more_to_hint(const Duel *duel)
{
    HintGrade shown = duel_hint_on_show(duel);
    if (shown == HINT_KIND)
        return puzzle_ask_solver(&duel->puzzle).to_undo == 0;
    return shown == HINT_NONE;
}

static void list_tools(const Duel *duel, BotMoves *moves)
{
    if (puzzle_allows(duel, PUZZLE_UNDO)) {
        offer(moves, "undo", PUZZLE_UNDO, 0);
        offer(moves, "restart", PUZZLE_RESTART, 0);
    }
    if (has_more_to_hint(duel))
        offer(moves, "hint", PUZZLE_HINT, 0);
    offer(moves, "skip", PUZZLE_SKIP, 0);
}

/* ---- In the camp ---- */

Label duel_card_name(const Duel *duel, int card)
{
    if (duel->stop == CAMP_HERO)
        return text_format("hero %s", DUEL_HERO_IDS[card]);
    if (duel->stop == CAMP_RIVAL)
        return text_format("rival %s", card == ROAD_FIERCE ? "fierce" : "safer");
    if (card == REWARD_PURSE)
        return text_format("take purse");
    return text_format("take %s", DUEL_RELIC_IDS[duel->prizes[card]]);
}

static void list_shop(const Duel *duel, BotMoves *moves)
{
    for (Upgrade upgrade = 0; upgrade < UPGRADES; upgrade++)
        if (duel_can_buy(duel, upgrade))
            offer(moves, text_format("buy %s", DUEL_UPGRADE_IDS[upgrade]).text, DUEL_UPGRADE, (int)upgrade);
    for (int slot = 0; slot < SKILL_SLOTS && duel->may_learn; slot++) {
        Label name = text_format("learn %s forget %s", DUEL_SKILL_IDS[duel_skill_on_offer(duel)],
                                 DUEL_SKILL_IDS[duel->fighters[0].skills[slot]]);
        offer(moves, name.text, DUEL_LEARN, slot);
    }
    offer(moves, "fight", DUEL_GO_ON, 0);
}

static void list_camp(const Duel *duel, BotMoves *moves)
{
    for (int card = 0; card < duel_card_count(duel); card++)
        add_bot_move(moves, duel_card_name(duel, card).text, (Action){.kind = DUEL_PICK, .a = card},
                     2 * PRESS_TICKS);
    if (duel->stop == CAMP_SHOP)
        list_shop(duel, moves);
}

/* ---- The table ---- */

static void list_moves(const void *state, int seat, BotMoves *moves)
{
    const Duel *duel = state;
    if (duel->phase == DUEL_CAMP && seat == 0)
        list_camp(duel, moves);
    if (!is_to_choose(duel, seat))
        return;
    list_swaps(duel, seat, moves);
    if (duel->mode == DUEL_PUZZLES)
        list_tools(duel, moves);
    else
        list_skills(duel, seat, moves);
}

/* Practice waits for a press after each step of a swap. That is no choice, so the bot is not asked. */
static bool step_through_practice(const Duel *duel, Actions *actions)
{
    if (duel_awaits_step(duel) && duel->age >= PRESS_TICKS)
        add_action(actions, (Action){.kind = DUEL_GO_ON});
    return duel->phase == DUEL_CHOOSING || duel->phase == DUEL_WON;
}

/* A card takes two presses: one marks it, and the next takes it. */
static bool take_marked_card(int age, Actions *actions)
{
    if (age < PRESS_TICKS)
        return false;
    add_action(actions, (Action){.kind = DUEL_GO_ON});
    return true;
}

static bool carry_out(Mind *mind, const void *state, const BotMove *move, int age, Actions *actions)
{
    (void)mind;
    const Duel *duel = state;
    bool is_card = move->action.kind == DUEL_PICK;
    if (age == 0) {
        add_action(actions, move->action);
        return !is_card && duel->mode != DUEL_PRACTICE;
    }
    if (is_card)
        return take_marked_card(age, actions);
    return step_through_practice(duel, actions);
}

const BotPlay DUEL_BOT_PLAY = {
    .list_moves = list_moves,
    .tell_state = duel_tell_state,
    .carry_out = carry_out,
};
