/* How a game of Duel ended, and how far one has got, in words. */
#include "games/outcome.h"
#include "games/duel/view/view.h"

/* Nothing else hurts the side whose turn it is. */
static bool fell_to_poison(const Duel *duel)
{
    return duel->fighters[duel->mover].health == 0;
}

static Label health_of(const Fighter *fighter)
{
    return text_format("%d / %d", fighter->health, fighter->most_health);
}

static void tell_campaign(const Duel *duel, Language language, Outcome *outcome)
{
    const char *rival = RIVAL_LOOKS[duel->fight].name[language];
    bool has_won = duel->phase == DUEL_WON;
    int upgrades = 0;
    for (int upgrade = 0; upgrade < UPGRADES; upgrade++)
        upgrades += duel->upgrades[upgrade];

    outcome->seats[0].result = has_won ? RESULT_WIN : RESULT_LOSS;
    if (has_won)
        outcome->reason = text_format(
            SAY(language, "%s까지, 맞수 여덟을 모두 꺾었어요.", "You beat %s, the last of the eight rivals."),
            rival);
    else if (fell_to_poison(duel))
        outcome->reason = text_format(SAY(language, "%s의 독이 묻은 타일을 맞추고 쓰러졌어요.",
                                          "You fell by matching tiles that %s had poisoned."),
                                      rival);
    else
        outcome->reason =
            text_format(SAY(language, "%s의 공격에 쓰러졌어요.", "You fell to an attack by %s."), rival);
    add_figure(outcome, SAY(language, "꺾은 맞수", "Beaten"),
               text_format("%d / %d", has_won ? RIVALS : duel->fight, RIVALS));
    if (has_won)
        add_figure(outcome, SAY(language, "남은 체력", "Health"), health_of(&duel->fighters[0]));
    else
        add_figure(outcome, SAY(language, "맞수의 체력", "Rival's health"), health_of(&duel->fighters[1]));
    add_figure(outcome, SAY(language, "강화", "Upgrades"), text_number(upgrades));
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

/* There are no draws: the first side to fall ends the fight. */
static void tell_versus(const Duel *duel, const Setup *setup, Language language, Outcome *outcome)
{
    outcome->reason = last_blow(duel, language);
    add_figure(outcome, SAY(language, "둔 수", "Moves"), text_number(duel->turns));
    outcome->seat_count = 2;
    outcome->columns[0] = SAY(language, "체력", "Health");
    outcome->columns[1] = SAY(language, "방패", "Shield");
    outcome->columns[2] = SAY(language, "마나", "Mana");
    for (int seat = 0; seat < 2; seat++) {
        const Fighter *fighter = &duel->fighters[seat];
        SeatOutcome *standing = &outcome->seats[seat];
        Look look = duel_side_look(duel, seat);
        standing->result = fighter->health > 0 ? RESULT_WIN : RESULT_LOSS;
        standing->place = fighter->health > 0 ? 1 : 2;
        standing->values[0] = text_number(fighter->health);
        standing->values[1] = text_number(fighter->shield);
        standing->values[2] = text_number(fighter->mana);
        if (!setup->is_online) /* in a room everyone sees their own knight in the first colour */
            standing->color = look.color;
        if (!duel_is_person(duel, seat))
            standing->name = text_format("%s", look.name[language]);
    }
}

static void tell_practice(const Duel *duel, Language language, Outcome *outcome)
{
    int tenths = 10 * duel->score / PRACTICE_SWAPS;
    outcome->seats[0].result = RESULT_FINISH;
    outcome->headline = SAY(language, "연습 끝!", "Practice done!");
    outcome->reason = text_format(SAY(language, "%d번을 모두 바꿨어요. 맞춘 타일 수가 점수예요.",
                                      "You made all %d swaps, and scored a point for each tile."),
                                  PRACTICE_SWAPS);
    add_figure(outcome, SAY(language, "바꾼 횟수", "Swaps"), text_number(duel->turns));
    add_figure(outcome, SAY(language, "평균 타일 수", "Tiles a swap"),
               text_format("%d.%d", tenths / 10, tenths % 10));
}

void duel_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome)
{
    const Duel *duel = state;
    switch (duel->mode) {
    case DUEL_CAMPAIGN: tell_campaign(duel, language, outcome); break;
    case DUEL_VERSUS: tell_versus(duel, setup, language, outcome); break;
    case DUEL_PRACTICE: tell_practice(duel, language, outcome); break;
    }
}

Label duel_tell_standing(int mode, Standing standing, Language language)
{
    if (mode != DUEL_CAMPAIGN)
        return (Label){0};
    return text_format(SAY(language, "맞수 %d/%d", "Rival %d of %d"), standing.level, RIVALS);
}
