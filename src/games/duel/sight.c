/* What an outside bot is told: all that the screen in hand shows or explains. The next board is dealt before
 * the camp opens, and a fight's prizes are drawn before it begins, so each screen tells only its own part. */
#include "games/duel/moves.h"

#include "base/numbers.h"
#include "games/duel/rules/puzzle_play.h"
#include "games/duel/view/looks.h"

#include <ctype.h>

/* ---- Small things ---- */

/* Each as [x, y]. */
static void put_cells(JsonWriter *json, const char *name, Cells cells)
{
    json_open_array(json, name);
    while (cells) {
        int cell = take_cell(&cells);
        json_open_array(json, NULL);
        json_put_number(json, NULL, column_of(cell));
        json_put_number(json, NULL, row_of(cell));
        json_close_array(json);
    }
    json_close_array(json);
}

/* Each one's word, with what it does. */
static void put_relics(JsonWriter *json, const char *name, Relics relics)
{
    json_open_object(json, name);
    for (Relic relic = 0; relic < RELICS_AND_TRAITS; relic++)
        if (includes_relic(relics, relic))
            json_put_text(json, DUEL_RELIC_IDS[relic], RELIC_LOOKS[relic].words[ENGLISH]);
    json_close_object(json);
}

static void put_skill(JsonWriter *json, const Duel *duel, int seat, Skill skill)
{
    json_open_object(json, DUEL_SKILL_IDS[skill]);
    json_put_number(json, "cost", SKILL_COSTS[skill]);
    json_put_text(json, "does", duel_skill_words(duel, seat, skill, ENGLISH).text);
    if (duel->phase != DUEL_CAMP)
        put_cells(json, "targets", duel_skill_target(&duel->board, skill));
    json_close_object(json);
}

/* ---- The board ---- */

static void put_board(JsonWriter *json, const DuelBoard *board)
{
    json_open_array(json, "board");
    for (int y = 0; y < DUEL_SIDE; y++) {
        char row[DUEL_SIDE + 1] = {0};
        for (int x = 0; x < DUEL_SIDE; x++) {
            int kind = board->grid.kinds[cell_at(y, x)];
            row[x] = '.';
            if (kind != KIND_BLANK)
                row[x] = (char)toupper((unsigned char)DUEL_TILE_IDS[kind][0]);
        }
        json_put_text(json, NULL, row);
    }
    json_close_array(json);
}

static void put_gains(JsonWriter *json, const Duel *duel, Swap swap, const SwapPrediction *prediction)
{
    for (DuelTile kind = 0; kind < TILE_KINDS; kind++) {
        int room = duel_room_for(&duel->fighters[duel->mover], kind);
        json_put_number(json, DUEL_TILE_IDS[kind], min_int(duel_foreseen_gain(duel, prediction, kind), room));
    }
    json_put_number(json, "poison", (int64_t)prediction->poisoned * POISON_DAMAGE);
    json_put_truth(json, "again", prediction->goes_again);
    json_put_number(json, "leaves", duel_hardest_reply(duel, swap));
    json_open_array(json, "relics");
    for (Relic relic = 0; relic < RELICS_AND_TRAITS; relic++)
        if (includes_relic(prediction->relics, relic))
            json_put_text(json, NULL, DUEL_RELIC_IDS[relic]);
    json_close_array(json);
}

/* What a player is shown while aiming each swap. */
static void put_previews(JsonWriter *json, const Duel *duel, int seat)
{
    Swap swaps[MOST_SWAPS];
    int count = duel_offered_swaps(duel, seat, swaps);
    json_open_object(json, "previews");
    for (int i = 0; i < count; i++) {
        DuelBoard after = duel->board;
        SwapPrediction prediction = board_predict(&after, seat, swaps[i]);
        json_open_object(json, duel_swap_name(swaps[i]).text);
        put_cells(json, "matches", prediction.first_match);
        if (duel_is_fight(duel))
            put_gains(json, duel, swaps[i], &prediction);
        json_close_object(json);
    }
    json_close_object(json);
}

/* ---- The fighters ---- */

static void put_fighter(JsonWriter *json, const char *name, const Duel *duel, int seat)
{
    const Fighter *fighter = &duel->fighters[seat];
    const DuelBoard *board = &duel->board;
    Look look = duel_fighter_look(duel, seat);
    json_open_object(json, name);
    json_put_text(json, "name", look.name[ENGLISH]);
    json_put_text_or_null(json, "about", look.words[ENGLISH]);
    json_put_truth(json, "fierce", seat == 1 && duel->is_fierce);
    json_put_number(json, "health", fighter->health);
    json_put_number(json, "most_health", fighter->most_health);
    json_put_number(json, "shield", fighter->shield);
    json_put_number(json, "most_shield", fighter->most_shield);
    json_put_number(json, "mana", fighter->mana);
    json_put_number(json, "most_mana", MOST_MANA);
    json_put_number_or_null(json, "coins", fighter->coins, seat == 0 && duel->mode == DUEL_CAMPAIGN);
    json_open_object(json, "per_tile");
    for (DuelTile kind = 0; kind < TILE_KINDS; kind++)
        json_put_number(json, DUEL_TILE_IDS[kind], duel_power(duel, seat, kind));
    json_close_object(json);
    json_open_object(json, "skills");
    for (int slot = 0; slot < fighter->skill_count; slot++)
        put_skill(json, duel, seat, (Skill)fighter->skills[slot]);
    json_close_object(json);
    put_relics(json, "relics", board->relics[seat]);
    if (duel->phase != DUEL_CAMP) {
        json_put_number(json, "free_swaps", board->free_swaps[seat]);
        put_cells(json, "poisoned", board->poisoned[seat]);
        put_cells(json, "locked", board->locked[seat]);
        json_put_number(json, "locked_turns", board->lock_turns[seat]);
    }
    json_close_object(json);
}

static void put_progress(JsonWriter *json, const Duel *duel)
{
    json_put_number(json, "fight", duel->fight + 1);
    json_open_object(json, "upgrades");
    for (Upgrade upgrade = 0; upgrade < UPGRADES; upgrade++)
        json_put_number(json, DUEL_UPGRADE_IDS[upgrade], duel->upgrades[upgrade]);
    json_close_object(json);
}

/* ---- The camp ---- */

static void put_hero_card(JsonWriter *json, const Duel *duel, Hero hero)
{
    const HeroKit *kit = &HERO_KITS[hero];
    json_put_text(json, "name", HERO_LOOKS[hero].name[ENGLISH]);
    json_put_number(json, "health", kit->strength.health);
    json_put_number(json, "attack", kit->strength.attack);
    json_put_number(json, "shield", kit->strength.guard);
    json_open_object(json, "skills");
    for (int slot = 0; slot < SKILL_SLOTS; slot++)
        put_skill(json, duel, 0, kit->skills[slot]);
    json_close_object(json);
    put_relics(json, "relics", only_relic(kit->trait));
}

static void put_reward_card(JsonWriter *json, const Duel *duel, int card)
{
    bool is_purse = card == REWARD_PURSE;
    json_put_number(json, "coins", is_purse ? PURSE_COINS : 0);
    put_relics(json, "relics", is_purse ? 0 : only_relic((Relic)duel->prizes[card]));
}

/* A fierce rival fights with the first of its prizes. */
static void put_rival_card(JsonWriter *json, const Duel *duel, int rival, bool is_fierce, Relic first_prize)
{
    Strength strength = duel_rival_strength(duel, rival, is_fierce);
    json_put_text(json, "name", RIVAL_LOOKS[rival].name[ENGLISH]);
    json_put_text(json, "about", RIVAL_LOOKS[rival].words[ENGLISH]);
    json_put_truth(json, "fierce", is_fierce);
    json_put_number(json, "health", strength.health);
    json_put_number(json, "attack", strength.attack);
    json_open_object(json, "skills");
    put_skill(json, duel, 1, duel_skill_of_rival(rival));
    json_close_object(json);
    put_relics(json, "relics", is_fierce ? only_relic(first_prize) : 0);
}

static void put_road_card(JsonWriter *json, const Duel *duel, int card)
{
    const Road *road = &duel->roads[card];
    bool is_fierce = card == ROAD_FIERCE;
    Relics prizes = 0;
    for (int prize = 0; prize < PRIZES; prize++)
        prizes |= only_relic((Relic)road->prizes[prize]);
    put_rival_card(json, duel, road->rival, is_fierce, (Relic)road->prizes[0]);
    json_put_number(json, "coins", duel_coins_for_win(is_fierce));
    put_relics(json, "prizes", prizes);
}

static void put_cards(JsonWriter *json, const Duel *duel)
{
    json_open_object(json, "cards");
    for (int card = 0; card < duel_card_count(duel); card++) {
        json_open_object(json, duel_card_name(duel, card).text);
        if (duel->stop == CAMP_HERO)
            put_hero_card(json, duel, (Hero)card);
        else if (duel->stop == CAMP_REWARD)
            put_reward_card(json, duel, card);
        else
            put_road_card(json, duel, card);
        json_close_object(json);
    }
    json_close_object(json);
}

static void put_shop(JsonWriter *json, const Duel *duel)
{
    json_open_object(json, "wares");
    for (Upgrade upgrade = 0; upgrade < UPGRADES; upgrade++) {
        int price = duel_upgrade_price(duel, upgrade);
        if (price == 0) /* sold out */
            continue;
        json_open_object(json, DUEL_UPGRADE_IDS[upgrade]);
        json_put_number(json, "price", price);
        json_put_text(json, "does", duel_upgrade_words(duel, upgrade, ENGLISH).text);
        json_close_object(json);
    }
    json_close_object(json);
    json_open_object(json, "to_learn");
    if (duel->may_learn)
        put_skill(json, duel, 0, duel_skill_on_offer(duel));
    json_close_object(json);
    json_open_object(json, "next_rival");
    put_rival_card(json, duel, duel->rival, duel->is_fierce, (Relic)duel->prizes[0]);
    json_close_object(json);
}

/* ---- A puzzle ---- */

static void put_hint(JsonWriter *json, const Duel *duel)
{
    HintGrade grade = duel_hint_on_show(duel);
    if (grade == HINT_NONE) {
        json_put_null(json, "hint");
        return;
    }
    PuzzleAdvice advice = puzzle_ask_solver(&duel->puzzle);
    Label words;
    if (advice.to_undo > 0)
        words = text_format("undo %d", advice.to_undo);
    else if (grade == HINT_KIND)
        words = text_format("match %s", DUEL_TILE_IDS[duel->board.grid.kinds[advice.next.first]]);
    else
        words = duel_swap_name(advice.next);
    json_put_text(json, "hint", words.text);
}

static void put_puzzle(JsonWriter *json, const Duel *duel)
{
    static const char *const DEAD_ENDS[] = {[DEAD_END_NONE] = NULL,
                                            [DEAD_END_NO_SWAPS] = "no swaps left",
                                            [DEAD_END_NO_MATCH] = "no match",
                                            [DEAD_END_STRANDED] = "too few of a kind"};
    json_put_number(json, "puzzle", duel->puzzle.number);
    json_put_number(json, "swaps_left", puzzle_swaps_left(duel));
    json_put_number(json, "worth", puzzle_worth(duel));
    json_put_text_or_null(json, "dead_end", DEAD_ENDS[puzzle_dead_end(duel)]);
    put_hint(json, duel);
}

/* ---- The whole ---- */

static const char *screen_of(const Duel *duel)
{
    static const char *const STOPS[] = {
        [CAMP_SHOP] = "shop", [CAMP_HERO] = "hero", [CAMP_REWARD] = "reward", [CAMP_RIVAL] = "rival"};
    if (duel->mode == DUEL_PUZZLES)
        return "puzzle";
    if (duel->mode == DUEL_PRACTICE)
        return "practice";
    if (duel->phase == DUEL_CAMP)
        return STOPS[duel->stop];
    return "fight";
}

static void put_camp(JsonWriter *json, const Duel *duel)
{
    if (duel->stop != CAMP_HERO)
        put_fighter(json, "you", duel, 0);
    if (duel->stop == CAMP_SHOP)
        put_shop(json, duel);
    else
        put_cards(json, duel);
}

void duel_tell_state(const void *state, int seat, JsonWriter *json)
{
    const Duel *duel = state;
    json_put_text(json, "screen", screen_of(duel));
    json_put_number(json, "score", duel->score);
    if (duel->mode == DUEL_CAMPAIGN)
        put_progress(json, duel);
    if (duel->phase == DUEL_CAMP) {
        put_camp(json, duel);
        return;
    }
    put_board(json, &duel->board);
    if (duel->mode == DUEL_PUZZLES) {
        put_puzzle(json, duel);
    } else if (duel->mode == DUEL_PRACTICE) {
        json_put_number(json, "swaps_left", PRACTICE_SWAPS - duel->turns);
    } else {
        json_put_number(json, "fury", duel_fury(duel));
        put_fighter(json, "you", duel, seat);
        put_fighter(json, "rival", duel, duel_other_seat(seat));
    }
    put_previews(json, duel, seat);
}
