/* Time attack's medals. They are only shown: the rules and the records know nothing of them. */
#include "games/dash/view/view.h"

const Color MEDAL_COLORS[MEDALS] = {SUN, 0xd5deeaffu, 0xe08a4affu};
const Phrase MEDAL_NAMES[MEDALS] = {{"금메달", "Gold"}, {"은메달", "Silver"}, {"동메달", "Bronze"}};

bool dash_gives_medals(const Dash *dash)
{
    return dash->mode == DASH_TIME_ATTACK && !dash->is_custom;
}

/* From the time of the searched route, up to a whole second. No hand will match that, least of all in an act,
 * where it never stops spinning. */
int dash_medal_ticks(int stage, int medal)
{
    static const int act_percents[MEDALS] = {180, 260, 380}, boss_percents[MEDALS] = {135, 180, 280};
    int percent = stage % 3 == 0 ? boss_percents[medal] : act_percents[medal];
    return (dash_route_ticks(stage) * percent / 100 / TICKS_PER_SECOND + 1) * TICKS_PER_SECOND;
}

int dash_medal_in_reach(const Dash *dash)
{
    if (!dash_gives_medals(dash))
        return MEDALS;
    int medal = 0;
    while (medal < MEDALS && dash->race.clock > dash_medal_ticks(dash->stage, medal))
        medal++;
    return medal;
}
