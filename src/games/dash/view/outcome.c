/* How a game of Dash ended, and how far one has got, in words. It can only end by being won. */
#include "games/dash/view/view.h"

#include "games/outcome.h"

static Label clock_of(int ticks)
{
    return text_clock(ticks / TICKS_PER_SECOND);
}

static void add_stage_figures(Outcome *outcome, const Race *race, Language language)
{
    add_figure(outcome, SAY(language, "뼈다귀", "Bones"), text_number(race->bones));
    add_figure(outcome, SAY(language, "실수", "Mishaps"), text_number(race->mishaps));
}

/* Its own time is left out: that is what it is ranked by, and the cabinet shows it. */
static void tell_medal(const Dash *dash, Language language, Outcome *outcome)
{
    static const Phrase headlines[MEDALS] = {
        [GOLD_MEDAL] = {"금메달!", "Gold medal!"},
        [SILVER_MEDAL] = {"은메달!", "Silver medal!"},
        [BRONZE_MEDAL] = {"동메달!", "Bronze medal!"},
    };
    const char *stage = STAGE_NAMES[dash->stage - 1][language];
    int medal = dash_medal_in_reach(dash);
    if (medal != NO_MEDAL) {
        outcome->headline = headlines[medal][language];
        outcome->reason = text_format(SAY(language, "%s, %s 안에 통과했어요.", "You cleared %s within %s."),
                                      stage, clock_of(dash_medal_ticks(dash, medal)).text);
    } else {
        outcome->reason = text_format(SAY(language, "%s, 통과했지만 메달에는 못 미쳤어요.",
                                          "You cleared %s, but too late for a medal."),
                                      stage);
    }
    for (int i = 0; i < MEDALS; i++)
        add_figure(outcome, MEDAL_NAMES[i][language], clock_of(dash_medal_ticks(dash, i)));
    add_stage_figures(outcome, &dash->race, language);
}

static void tell_own_stage(const Dash *dash, Language language, Outcome *outcome)
{
    outcome->reason = text_format(
        "%s", SAY(language, "직접 만든 스테이지를 통과했어요.", "You cleared a home-made stage."));
    if (dash->mode == DASH_STORY)
        add_figure(outcome, SAY(language, "시간", "Time"), clock_of(dash->race.clock));
    add_stage_figures(outcome, &dash->race, language);
}

/* Bones and mishaps are left out, since only the last stage's are known. */
static void tell_story(const Dash *dash, const Setup *setup, Language language, Outcome *outcome)
{
    outcome->headline = SAY(language, "해냈다!", "The end!");
    outcome->reason = text_format("%s", SAY(language, "마지막 스테이지에서 폭풍 대왕을 물리쳤어요.",
                                            "You beat the Storm King, in the last stage."));
    add_figure(outcome, SAY(language, "스테이지", "Stages"),
               text_format("%d / %d", dash->stage - setup->level + 1, STAGE_COUNT));
    add_figure(outcome, SAY(language, "시간", "Time"), clock_of(DASH_RULES.standing(dash).clock));
}

void dash_tell_outcome(const void *state, const Setup *setup, Language language, Outcome *outcome)
{
    const Dash *dash = state;
    outcome->seats[0].result = RESULT_WIN;
    outcome->headline = SAY(language, "통과!", "Clear!");
    if (dash->is_custom)
        tell_own_stage(dash, language, outcome);
    else if (dash->mode == DASH_TIME_ATTACK)
        tell_medal(dash, language, outcome);
    else
        tell_story(dash, setup, language, outcome);
}

Label dash_tell_standing(int mode, Standing standing, Language language)
{
    (void)mode;
    if (standing.level < 1 || standing.level > STAGE_COUNT) /* it may come from a damaged file, or a server */
        return (Label){0};
    return text_format("%s", STAGE_NAMES[standing.level - 1][language]);
}
