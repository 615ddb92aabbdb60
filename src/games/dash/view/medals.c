/* Time attack's medals. They are only shown: the rules and the records know nothing of them. */
#include "games/dash/view/view.h"

const Color MEDAL_COLORS[MEDALS] = {
    [GOLD_MEDAL] = SUN, [SILVER_MEDAL] = 0xd5deeaffu, [BRONZE_MEDAL] = 0xe08a4affu};
const Phrase MEDAL_NAMES[MEDALS] = {
    [GOLD_MEDAL] = {"금메달", "Gold"},
    [SILVER_MEDAL] = {"은메달", "Silver"},
    [BRONZE_MEDAL] = {"동메달", "Bronze"},
};

/* Of the stored route's time. No hand will match that, least of all in an act, where it never stops spinning.
 */
static const struct {
    int in_act, against_boss;
} MEDAL_PERCENTS[MEDALS] = {
    [GOLD_MEDAL] = {.in_act = 180, .against_boss = 135},
    [SILVER_MEDAL] = {.in_act = 260, .against_boss = 180},
    [BRONZE_MEDAL] = {.in_act = 380, .against_boss = 280},
};

bool dash_gives_medals(const Dash *dash)
{
    return dash->mode == DASH_TIME_ATTACK && !dash->is_custom;
}

int dash_medal_ticks(const Dash *dash, int medal)
{
    int percent = MEDAL_PERCENTS[medal].in_act;
    if (course_has_boss(&dash->course))
        percent = MEDAL_PERCENTS[medal].against_boss;
    int ticks = route_ticks(dash_route(dash->stage, ROUTE_QUICK, dash->rules_version)) * percent / 100;
    int next_whole_second = ticks / TICKS_PER_SECOND + 1;
    return next_whole_second * TICKS_PER_SECOND;
}

int dash_medal_in_reach(const Dash *dash)
{
    if (!dash_gives_medals(dash))
        return NO_MEDAL;
    for (int medal = GOLD_MEDAL; medal < MEDALS; medal++)
        if (dash->race.clock <= dash_medal_ticks(dash, medal))
            return medal;
    return NO_MEDAL;
}
