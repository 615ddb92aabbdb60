/* oraksil-duel-bench heroes|roads|relics FIRST_SEED SEEDS: how well Duel's campaign is balanced, by bot play.
 * Prints a line of JSON for each hero, or for each hero and relic; bench/duel.mjs makes the tables.
 * Every choice reaches the rules as an action, just as a player's does. */
#include "games/duel/duel.h"
#include "games/duel/bot.h"
#include "games/duel/view/looks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BY_CHANCE = -1 };

/* How it differs from the bot. */
typedef struct {
    const char *name;
    int road; /* that it always takes, or BY_CHANCE */
    bool swaps_at_random;
} Style;

static const Style BOT = {.name = "bot", .road = BY_CHANCE};
static const Style SAFE = {.name = "safe", .road = ROAD_SAFE};
static const Style FIERCE = {.name = "fierce", .road = ROAD_FIERCE};
static const Style RANDOM = {.name = "random", .road = BY_CHANCE, .swaps_at_random = true};

/* Plain data, so a copy of it is a second game that goes on from the same moment. */
typedef struct {
    Duel duel;
    Mind mind;
    int ticks;
} Campaign;

static Campaign begin(Hero hero, int seed)
{
    Setup setup = usual_setup(&DUEL, DUEL_CAMPAIGN, seed);
    setup.options[OPTION_HERO] = (int)hero + 1;
    Campaign campaign = {.mind = mind_for_seat(&setup, 0)};
    DUEL_RULES.start(&campaign.duel, &setup);
    return campaign;
}

static bool is_over(const Campaign *campaign)
{
    return DUEL_RULES.standing(&campaign->duel).over;
}

static bool is_at(const Duel *duel, CampStop stop)
{
    return duel->phase == DUEL_CAMP && duel->stop == (int)stop;
}

static Action any_swap(Campaign *campaign)
{
    Swap swaps[MOST_SWAPS];
    int count = board_swaps(&campaign->duel.board, 0, swaps);
    Swap swap = swaps[rng_below(&campaign->mind.rng, count)];
    return (Action){.kind = DUEL_SWAP, .a = swap.first, .b = swap.second};
}

/* The bot decides, and then `style` and `reward`, a card or BY_CHANCE, may overrule it. */
static void play_tick(Campaign *campaign, Style style, int reward)
{
    static Actions actions;
    static Events events;
    Duel *duel = &campaign->duel;
    actions.count = 0;
    events.count = 0;
    duel_bot(&campaign->mind, duel, &actions);
    for (int i = 0; i < actions.count; i++) {
        Action *action = &actions.list[i];
        if (action->kind == DUEL_SWAP && style.swaps_at_random)
            *action = any_swap(campaign);
        else if (action->kind == DUEL_PICK && is_at(duel, CAMP_RIVAL) && style.road != BY_CHANCE)
            action->a = style.road;
        else if (action->kind == DUEL_PICK && is_at(duel, CAMP_REWARD) && reward != BY_CHANCE)
            action->a = reward;
    }
    DUEL_RULES.tick(duel, &actions, &events);
    campaign->ticks++;
}

/* Returns how many rivals it beat. */
static int play_to_end(Campaign *campaign, Style style)
{
    while (!is_over(campaign))
        play_tick(campaign, style, BY_CHANCE);
    return campaign->duel.phase == DUEL_WON ? FIGHTS : campaign->duel.fight;
}

/* ---- Heroes ---- */

static void report_hero(Hero hero, Style style, int first_seed, int seeds)
{
    int ends[FIGHTS + 1] = {0};
    double winning_ticks = 0;
    for (int seed = first_seed; seed < first_seed + seeds; seed++) {
        Campaign campaign = begin(hero, seed);
        int beaten = play_to_end(&campaign, style);
        ends[beaten]++;
        if (beaten == FIGHTS)
            winning_ticks += campaign.ticks;
    }
    printf("{\"hero\":\"%s\",\"style\":\"%s\",\"games\":%d,\"wins\":%d,\"winning_minutes\":%.0f,\"losses\":[",
           HERO_LOOKS[hero].name[ENGLISH], style.name, seeds, ends[FIGHTS],
           winning_ticks / TICKS_PER_SECOND / 60);
    for (int fight = 0; fight < FIGHTS; fight++)
        printf(fight == 0 ? "%d" : ",%d", ends[fight]);
    printf("]}\n");
}

/* ---- Relics ---- */

/* Of the offers in which one relic stood against one sort of card. */
typedef struct {
    int better, worse; /* taking the relic beat more rivals, or fewer */
    int gained, lost;  /* it won a campaign that the other card lost, or the other way round */
} Tally;

typedef struct {
    int offers;
    Tally against_relic, against_purse;
} RelicTally;

static void compare(Tally *tally, int beaten, int beaten_otherwise)
{
    if (beaten > beaten_otherwise)
        tally->better++;
    if (beaten < beaten_otherwise)
        tally->worse++;
    if (beaten == FIGHTS && beaten_otherwise < FIGHTS)
        tally->gained++;
    if (beaten < FIGHTS && beaten_otherwise == FIGHTS)
        tally->lost++;
}

/* The rest of the campaign is played once for each card on offer. */
static void try_each_reward(const Campaign *campaign, RelicTally tallies[RELICS])
{
    int beaten[REWARDS];
    for (int card = 0; card < REWARDS; card++) {
        Campaign copy = *campaign;
        while (is_at(&copy.duel, CAMP_REWARD))
            play_tick(&copy, BOT, card);
        beaten[card] = play_to_end(&copy, BOT);
    }
    for (int card = 0; card < PRIZES; card++) {
        RelicTally *tally = &tallies[campaign->duel.prizes[card]];
        tally->offers++;
        compare(&tally->against_relic, beaten[card], beaten[PRIZES - 1 - card]);
        compare(&tally->against_purse, beaten[card], beaten[REWARD_PURSE]);
    }
}

static void print_tally(const char *name, Tally tally)
{
    printf(",\"%s\":{\"better\":%d,\"worse\":%d,\"gained\":%d,\"lost\":%d}", name, tally.better, tally.worse,
           tally.gained, tally.lost);
}

static void report_relics(Hero hero, int first_seed, int seeds)
{
    RelicTally tallies[RELICS] = {{0}};
    for (int seed = first_seed; seed < first_seed + seeds; seed++) {
        Campaign campaign = begin(hero, seed);
        int fight_tried = 0;
        while (!is_over(&campaign)) {
            if (campaign.duel.fight > fight_tried) {
                fight_tried = campaign.duel.fight;
                try_each_reward(&campaign, tallies);
            }
            play_tick(&campaign, BOT, BY_CHANCE);
        }
    }
    for (int relic = 0; relic < RELICS; relic++) {
        printf("{\"hero\":\"%s\",\"relic\":\"%s\",\"offers\":%d", HERO_LOOKS[hero].name[ENGLISH],
               RELIC_LOOKS[relic].name[ENGLISH], tallies[relic].offers);
        print_tally("against_relic", tallies[relic].against_relic);
        print_tally("against_purse", tallies[relic].against_purse);
        printf("}\n");
    }
}

static int usage(void)
{
    fprintf(stderr, "usage: oraksil-duel-bench heroes|roads|relics FIRST_SEED SEEDS\n");
    return 2;
}

int main(int count, char **words)
{
    if (count != 4)
        return usage();
    int first_seed = (int)strtol(words[2], NULL, 10);
    int seeds = (int)strtol(words[3], NULL, 10);
    if (first_seed < 0 || seeds < 1)
        return usage();
    for (Hero hero = 0; hero < HEROES; hero++) {
        if (strcmp(words[1], "heroes") == 0) {
            report_hero(hero, BOT, first_seed, seeds);
            report_hero(hero, RANDOM, first_seed, seeds);
        } else if (strcmp(words[1], "roads") == 0) {
            report_hero(hero, SAFE, first_seed, seeds);
            report_hero(hero, FIERCE, first_seed, seeds);
        } else if (strcmp(words[1], "relics") == 0) {
            report_relics(hero, first_seed, seeds);
        } else {
            return usage();
        }
    }
    return 0;
}
