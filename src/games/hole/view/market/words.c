/* The errands' names, and how one stands or ended, in words. */
#include "base/hangul.h"
#include "games/hole/view/market/parts.h"

#include <ctype.h>

/* In the order of assets/hole/market.errands. */
const Phrase ERRAND_NAMES[ERRANDS] = {
    {"만두 심부름", "Dumplings"},
    {"장독대", "The jar terrace"},
    {"병아리 잡기", "Chicks"},
    {"순서대로", "One by one"},
    {"붕어빵 손수레", "The fish bun cart"},
    {"딱 맞는 값", "Exact change"},
    {"오리 몰이", "Ducks to the pond"},
    {"쌀가마니 탑", "Towers of rice"},
    {"알맞은 크기", "Just big enough"},
    {"졸졸 아기 돼지", "Nosy piglets"},
    {"등불 삼키기", "Lights out"},
    {"마지막 잔치", "The last feast"},
};

const Model *market_model(const HoleGame *game, const Solid *solid)
{
    return hole_model_for(game->town.solids, solid);
}

/* As text_format, with the particles of add_sentence. */
static Label sentence(const char *format, ...)
{
    Buffer text = {0};
    va_list values;
    va_start(values, format);
    add_sentence(&text, format, values);
    va_end(values);
    Label label = text_format("%.*s", (int)text.size, text.data);
    buffer_free(&text);
    return label;
}

/* As it is written in the middle of a sentence. */
static Label culprit_name(const HoleGame *game, Language language)
{
    const Solid *solid = game->town.things[game->market->culprit].kind->solid;
    Label name = text_format("%s", market_model(game, solid)->name[language]);
    if (language == ENGLISH)
        name.text[0] = (char)tolower(name.text[0]);
    return name;
}

Label market_tell_verdict(const HoleGame *game, Language language)
{
    Headway headway = market_headway(game, EVERY_STEP);
    int owed = headway.needed - headway.done;
    switch (game->market->verdict) {
    case ERRAND_FORBIDDEN:
        return sentence(SAY(language, "%s{을} 삼켜 버렸어요.", "A %s fell in."),
                        culprit_name(game, language).text);
    case ERRAND_TOO_EARLY:
        return sentence(SAY(language, "%s{을} 순서보다 먼저 삼켰어요.", "The %s fell in before its turn."),
                        culprit_name(game, language).text);
    case ERRAND_DARK:
        return sentence(SAY(language, "어둠이 %s{을} 덮었어요.", "The dark reached a %s."),
                        culprit_name(game, language).text);
    case ERRAND_TOO_MUCH:
        return text_format(SAY(language, "%d냥이나 넘었어요.", "That was %d too much."), -owed);
    case ERRAND_NO_CHANGE:
        return text_format(
            SAY(language, "남은 엽전으로는 %d냥을 만들 수 없어요.", "What is left cannot make %d."), owed);
    case ERRAND_LATE: return text_format("%s", SAY(language, "시간이 다 됐어요.", "Time ran out."));
    default: return text_format("%s", SAY(language, "심부름을 다 했어요.", "The errand is done."));
    }
}

Label market_tell_errand(const HoleGame *game, Language language)
{
    Span words = game->market->errand.words[language];
    return text_format("%.*s", (int)words.size, words.data);
}

const char *market_name_wanted(const HoleGame *game, int step, Language language)
{
    if (game->market->errand.goal == GOAL_EVERYTHING)
        return SAY(language, "시장 전체", "Everything");
    return market_model(game, game->market->errand.wanted.list[step])->name[language];
}

Label market_tell_headway(const HoleGame *game, int step, Language language)
{
    Headway headway = market_headway(game, step);
    return text_format("%s %d/%d", market_name_wanted(game, step, language), headway.done, headway.needed);
}

/* Rounded up, so that a time that is shown as the quick time is never too slow for it. */
static Label tell_seconds(int ticks, Language language)
{
    int tenths = (10 * ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return text_format(SAY(language, "%d.%d초", "%d.%d s"), tenths / 10, tenths % 10);
}

void market_tell_outcome(const HoleGame *game, const Setup *setup, Language language, Outcome *outcome)
{
    static const Phrase headlines[MOST_STARS + 1] = {{"아이고!", "Oops!"},
                                                     {"별 1개!", "One star!"},
                                                     {"별 2개!", "Two stars!"},
                                                     {"별 3개!", "Three stars!"}};
    (void)setup;
    int stars = market_stars(hole_standing(game));
    Headway headway = market_headway(game, EVERY_STEP);
    outcome->seats[0].result = stars > 0 ? RESULT_WIN : RESULT_LOSS;
    outcome->headline = headlines[stars][language];
    outcome->reason = market_tell_verdict(game, language);
    add_figure(outcome, SAY(language, "걸린 시간", "Time"),
               tell_seconds(market_ticks_played(game), language));
    if (stars == 0) {
        add_figure(outcome, SAY(language, "진행", "Progress"),
                   text_format("%d / %d", headway.done, headway.needed));
        return;
    }
    const char *pouch = SAY(language, "놓침", "Missed");
    if (market_has_pouch(game))
        pouch = SAY(language, "삼킴", "Got it");
    add_figure(outcome, SAY(language, "목표 시간", "Target time"),
               tell_seconds(game->market->errand.quick_time, language));
    add_figure(outcome, SAY(language, "복주머니", "Pouch"), text_format("%s", pouch));
}

Label market_tell_standing(Standing standing, Language language)
{
    if (!standing.won)
        return text_format(SAY(language, "심부름 %d", "Errand %d"), standing.level);
    return text_format("★ %d / %d", market_stars(standing), MOST_STARS);
}
