/* The prizes: a medal for a quick stage, in either mode, and the golden bone. The rules and the records know
 * nothing of medals. */
#include "games/dash/view/world.h"

#include "media/figures.h"

#define EMPTY_PLACE 0xd8c8acffu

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

static int ticks_allowed(int stage, int rules_version, int medal)
{
    int percent = MEDAL_PERCENTS[medal].in_act;
    if (dash_stage_ends_zone(stage))
        percent = MEDAL_PERCENTS[medal].against_boss;
    int ticks = route_ticks(dash_route(stage, rules_version)) * percent / 100;
    int next_whole_second = ticks / TICKS_PER_SECOND + 1;
    return next_whole_second * TICKS_PER_SECOND;
}

int dash_medal_ticks(const Dash *dash, int medal)
{
    return ticks_allowed(dash->stage, dash->rules_version, medal);
}

/* A stage's clock runs alike in both modes, so the story earns medals too. */
int dash_medal_in_reach(const Dash *dash)
{
    if (dash->is_custom)
        return NO_MEDAL;
    for (int medal = GOLD_MEDAL; medal < MEDALS; medal++)
        if (dash->race.clock <= dash_medal_ticks(dash, medal))
            return medal;
    return NO_MEDAL;
}

unsigned dash_prizes_won(const void *state)
{
    const Dash *dash = state;
    if (dash->race.phase != RACE_CLEARED)
        return 0;
    unsigned prizes = CLEARED_PRIZE;
    if (dash->race.has_secret)
        prizes |= GOLDEN_BONE_PRIZE;
    int medal = dash_medal_in_reach(dash);
    if (medal != NO_MEDAL)
        prizes |= 1u << medal;
    return prizes;
}

int dash_best_medal(unsigned prizes)
{
    int medal = GOLD_MEDAL;
    while (medal < MEDALS && !(prizes & 1u << medal))
        medal++;
    return medal;
}

Label dash_next_medal_words(int stage, int rules_version, int medal, Language language)
{
    if (medal == GOLD_MEDAL)
        return (Label){0};
    int seconds = ticks_allowed(stage, rules_version, medal - 1) / TICKS_PER_SECOND;
    const char *name = MEDAL_NAMES[medal - 1][language];
    if (language == KOREAN)
        return text_format("%s 안에 깨면 %s", text_clock(seconds).text, name);
    return text_format("%s within %s", name, text_clock(seconds).text);
}

Label dash_clock_words(int ticks)
{
    int tenths = ticks % TICKS_PER_SECOND / (TICKS_PER_SECOND / 10);
    return text_format("%s.%d", text_clock(ticks / TICKS_PER_SECOND).text, tenths);
}

/* Gold is a star, silver a diamond and bronze a disc, so that they differ without their colours. */
void dash_draw_medal(DrawList *list, Point at, float size, int medal)
{
    Stance stance = {.at = at, .scale = size / 60, .tint = EMPTY_PLACE};
    if (medal != NO_MEDAL)
        stance.tint = MEDAL_COLORS[medal];
    draw_figure(list, text_format("prize-%d", medal).text, stance);
}

void dash_draw_golden_bone(DrawList *list, Point at, float size, bool is_found)
{
    draw_figure(list, is_found ? "prize-bone" : "prize-no-bone",
                (Stance){.at = at, .scale = size / 36, .tint = EMPTY_PLACE});
}
