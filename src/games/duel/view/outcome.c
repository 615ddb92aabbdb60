/* How a game of Duel ended, and how far one has got, in words. */
#include "games/outcome.h"
#include "games/duel/view/looks.h"

enum { HEALTH_COLUMN, SHIELD_COLUMN, MANA_COLUMN };

/* Nothing else hurts the fighter whose turn it is. */
static bool fell_to_poison(const Duel *duel)
{
    return duel->fighters[duel->mover].health == 0;
}

static Label health_of(const Fighter *fighter)
{
    return text_format("%d / %d", fighter->health, fighter->most_health);
}

static Label end_of_campaign(const Duel *duel, Language language)
{
    const char *rival = RIVAL_LOOKS[duel->rival].name[language];
    if (duel->phase == DUEL_WON)
        return text_format(
            SAY(language, "%s까지, 맞수 여덟을 모두 꺾었어요.", "You beat %s, the last of the eight rivals."),
            rival);
    if (fell_to_poison(duel))
        return text_format(SAY(language, "%s의 독이 묻은 타일을 맞추고 쓰러졌어요.",
                               "You fell by matching tiles that %s had poisoned."),
                           rival);
    return text_format(SAY(language, "%s의 공격에 쓰러졌어요.", "You fell to an attack by %s."), rival);
}

/* "Kite, Magnet" */
static Label relic_names(const Duel *duel, Language language)
{
    Label names = {0};
    for (Relic relic = 0; relic < RELICS; relic++)
        if (includes_relic(duel->board.relics[0], relic))
            names = duel_list_with(names, RELIC_LOOKS[relic].name[language]);
    return names;
}

static void tell_of_hero(const Duel *duel, Language language, Outcome *outcome)
{
    int relics = count_relics(duel->board.relics[0]);
    add_figure(outcome, SAY(language, "영웅", "Hero"),
               text_format("%s", HERO_LOOKS[duel->hero].name[language]));
    add_figure(outcome, SAY(language, "유물", "Relics"), text_number(relics));
    if (relics > 0)
        outcome->reason = text_format(SAY(language, "%s 내가 모은 유물: %s.", "%s Your relics: %s."),
                                      outcome->reason.text, relic_names(duel, language).text);
}

static void tell_campaign(const Duel *duel, Language language, Outcome *outcome)
{
    bool has_won = duel->phase == DUEL_WON;
    int beaten = has_won ? FIGHTS : duel->fight;
    int upgrades = 0;
    for (int upgrade = 0; upgrade < UPGRADES; upgrade++)
        upgrades += duel->upgrades[upgrade];

    outcome->reason = end_of_campaign(duel, language);
    add_figure(outcome, SAY(language, "꺾은 맞수", "Beaten"), text_format("%d / %d", beaten, FIGHTS));
    if (has_won) {
        outcome->seats[0].result = RESULT_WIN;
        add_figure(outcome, SAY(language, "남은 체력", "Health"), health_of(&duel->fighters[0]));
    } else {
        outcome->seats[0].result = RESULT_LOSS;
        add_figure(outcome, SAY(language, "맞수의 체력", "Rival's health"), health_of(&duel->fighters[1]));
    }
    add_figure(outcome, SAY(language, "강화", "Upgrades"), text_number(upgrades));
    if (duel_has_heroes(duel))
        tell_of_hero(duel, language, outcome);
}

static Label last_blow(const Duel *duel, Language language)
{
    if (fell_to_poison(duel))
        return text_format("%s", SAY(language, "독이 묻은 타일을 맞춘 쪽이 쓰러졌어요.",
                                     "One side fell by matching poisoned tiles."));
    if (duel->chain == 0) /* no tiles have been matched since a skill was cast */
        return text_format(
            SAY(language, "마지막 일격은 %s 기술이었어요.", "The skill %s dealt the last blow."),
            SKILL_LOOKS[duel->cast].name[language]);
    return text_format(
        "%s", SAY(language, "마지막 일격은 공격 타일이었어요.", "Attack tiles dealt the last blow."));
}

/* There are no draws: the first fighter to fall ends the fight. */
static void tell_versus(const Duel *duel, const Setup *setup, Language language, Outcome *outcome)
{
    outcome->reason = last_blow(duel, language);
    add_figure(outcome, SAY(language, "둔 수", "Moves"), text_number(duel->turns));
    outcome->seat_count = DUEL_SEATS;
    outcome->columns[HEALTH_COLUMN] = SAY(language, "체력", "Health");
    outcome->columns[SHIELD_COLUMN] = SAY(language, "방패", "Shield");
    outcome->columns[MANA_COLUMN] = SAY(language, "마나", "Mana");
    for (int seat = 0; seat < DUEL_SEATS; seat++) {
        const Fighter *fighter = &duel->fighters[seat];
        SeatOutcome *row = &outcome->seats[seat];
        Look look = duel_fighter_look(duel, seat);
        if (fighter->health > 0) {
            row->result = RESULT_WIN;
            row->place = 1;
        } else {
            row->result = RESULT_LOSS;
            row->place = 2;
        }
        row->values[HEALTH_COLUMN] = text_number(fighter->health);
        row->values[SHIELD_COLUMN] = text_number(fighter->shield);
        row->values[MANA_COLUMN] = text_number(fighter->mana);
        if (!setup->is_online) /* in a room everyone sees their own knight in the first colour */
            row->color = look.color;
        if (!duel_is_person(duel, seat))
            row->name = text_format("%s", look.name[language]);
    }
}

/* The average is kept in tenths, to be printed with one decimal. */
static void tell_practice(const Duel *duel, Language language, Outcome *outcome)
{
    int average_tenths = 10 * duel->score / PRACTICE_SWAPS;
    outcome->seats[0].result = RESULT_FINISH;
    outcome->headline = SAY(language, "연습 끝!", "Practice done!");
    outcome->reason = text_format(SAY(language, "%d번을 모두 바꿨어요. 맞춘 타일 수가 점수예요.",
                                      "You made all %d swaps, and scored a point for each tile."),
                                  PRACTICE_SWAPS);
    add_figure(outcome, SAY(language, "바꾼 횟수", "Swaps"), text_number(duel->turns));
    add_figure(outcome, SAY(language, "평균 타일 수", "Tiles a swap"),
               text_format("%d.%d", average_tenths / 10, average_tenths % 10));
}

void duel_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome)
{
    const Duel *duel = state;
    switch (duel->mode) {
    case DUEL_CAMPAIGN: tell_campaign(duel, language, outcome); break;
    case DUEL_VERSUS: tell_versus(duel, setup, language, outcome); break;
    case DUEL_PUZZLES: puzzle_tell_outcome(duel, language, outcome); break;
    case DUEL_PRACTICE: tell_practice(duel, language, outcome); break;
    }
}

Label duel_tell_standing(int mode, Standing standing, Language language)
{
    if (mode == DUEL_PUZZLES)
        return puzzle_tell_standing(standing, language);
    if (mode != DUEL_CAMPAIGN)
        return (Label){0};
    return text_format(SAY(language, "맞수 %d/%d", "Rival %d of %d"), standing.level, FIGHTS);
}
