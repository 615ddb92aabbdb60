/* How a game of Dash ended, and how far one has got, in words. It can only end by being won. */
#include "games/dash/view/world.h"

#include "games/dash/view/tally.h"
#include "games/outcome.h"

static Label clock_of(int ticks)
{
    return text_clock(ticks / TICKS_PER_SECOND);
}

static void add_stage_figures(Outcome *outcome, const Dash *dash, Language language)
{
    const Race *race = &dash->race;
    const char *found =
        race->has_secret ? SAY(language, "찾았어요", "Found") : SAY(language, "못 찾음", "Missed");
    add_figure(outcome, dash_tally_name(dash, TALLY_BONES, language), text_number(race->bones));
    add_figure(outcome, dash_tally_name(dash, TALLY_FOES, language), text_number(dash_tally(dash).foes));
    if (course_has(&dash->course, GOLDEN_BONE))
        add_figure(outcome, dash_tally_name(dash, TALLY_SECRET, language), text_format("%s", found));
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
    if (medal != GOLD_MEDAL) /* the next to try for */
        add_figure(outcome, MEDAL_NAMES[medal - 1][language], clock_of(dash_medal_ticks(dash, medal - 1)));
    add_stage_figures(outcome, dash, language);
}

static void tell_own_stage(const Dash *dash, Language language, Outcome *outcome)
{
    outcome->reason =
        text_format("%s", SAY(language, "스테이지를 끝까지 깼어요.", "You cleared a home-made stage."));
    if (dash->mode == DASH_STORY)
        add_figure(outcome, SAY(language, "시간", "Time"), clock_of(dash->race.clock));
    add_stage_figures(outcome, dash, language);
}

/* Bones and mishaps are left out, since only the last stage's are known. */
static void tell_story(const Dash *dash, const Setup *setup, Language language, Outcome *outcome)
{
    const char *reason = SAY(language, "설인 대장을 물리쳤어요. 이제 여섯 나라가 모두 포동이의 놀이터예요!",
                             "You beat the Big Yeti. Now all six lands are Podong's playground!");
    outcome->headline = SAY(language, "해냈다!", "The end!");
    if (dash->stage < STAGE_COUNT) { /* by the first rules */
        reason = SAY(
            language,
            "폭풍 대왕을 물리쳤어요. 그런데 끝이 아니에요! 지도에 바다와 눈꽃 산으로 가는 길이 열렸어요.",
            "You beat the Storm King. But there is more! The road to the sea and the snow is now open on the map.");
        outcome->headline = SAY(language, "해냈다!", "You did it!");
    }
    outcome->reason = text_format("%s", reason);
    add_figure(outcome, SAY(language, "스테이지", "Stages"),
               text_format("%d / %d", dash->stage - setup->level + 1, dash->stage));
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
