/* The errands' names, and how one stands or ended, in words. */
#include "base/hangul.h"
#include "games/hole/view/market/parts.h"

#include <ctype.h>

/* In the order of assets/hole/market.errands. */
const Phrase ERRAND_NAMES[ERRANDS] = {
    {"만두 심부름", "Dumplings"},
    {"장독대", "The jar terrace"},
    {"병아리 잡기", "Chicks"},
    {"차례대로", "One by one"},
    {"붕어빵 수레", "The fish bun cart"},
    {"딱 맞는 값", "Exact change"},
    {"오리 몰이", "Ducks to the pond"},
    {"가마니 탑", "Towers of rice"},
    {"알맞은 크기", "Just big enough"},
    {"졸졸 아기 돼지", "Nosy piglets"},
    {"등불 끄기", "Lights out"},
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
        return sentence(SAY(language, "%s{이} 빠졌어요.", "A %s fell in."),
                        culprit_name(game, language).text);
    case ERRAND_TOO_EARLY:
        return sentence(SAY(language, "%s{은} 아직 차례가 아니에요.", "The %s fell in before its turn."),
                        culprit_name(game, language).text);
    case ERRAND_DARK:
        return sentence(SAY(language, "%s{이} 어둠에 묻혔어요.", "The dark reached a %s."),
                        culprit_name(game, language).text);
    case ERRAND_TOO_MUCH:
        return text_format(SAY(language, "%d냥이나 넘었어요.", "That was %d too much."), -owed);
    case ERRAND_NO_CHANGE:
        return text_format(
            SAY(language, "남은 것으로는 %d냥을 만들 수 없어요.", "What is left cannot make %d."), owed);
    case ERRAND_LATE:
        return text_format(SAY(language, "%d만큼 남기고 시간이 다 됐어요.", "Time ran out with %d to go."),
                           owed);
    default: return text_format("%s", SAY(language, "심부름을 다 했어요.", "The errand is done."));
    }
}

Label market_tell_headway(const HoleGame *game, int step, Language language)
{
    const SolidList *wanted = &game->market->errand.wanted;
    Headway headway = market_headway(game, step);
    const char *name = SAY(language, "모두", "Everything");
    if (game->market->errand.goal != GOAL_EVERYTHING)
        name = market_model(game, wanted->list[step])->name[language];
    return text_format("%s %d/%d", name, headway.done, headway.needed);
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
                                                     {"별 하나!", "One star!"},
                                                     {"별 둘!", "Two stars!"},
                                                     {"별 셋!", "Three stars!"}};
    (void)setup;
    int stars = market_stars(hole_standing(game));
    Headway headway = market_headway(game, EVERY_STEP);
    outcome->seats[0].result = stars > 0 ? RESULT_WIN : RESULT_LOSS;
    outcome->headline = headlines[stars][language];
    outcome->reason = market_tell_verdict(game, language);
    add_figure(outcome, SAY(language, "걸린 시간", "Time"),
               tell_seconds(market_ticks_played(game), language));
    if (stars == 0) {
        add_figure(outcome, SAY(language, "한 만큼", "Done"),
                   text_format("%d / %d", headway.done, headway.needed));
        return;
    }
    const char *pouch = SAY(language, "놓침", "Missed");
    if (market_has_pouch(game))
        pouch = SAY(language, "찾음", "Found");
    add_figure(outcome, SAY(language, "별 받는 시간", "For a star"),
               tell_seconds(game->market->errand.quick_time, language));
    add_figure(outcome, SAY(language, "복주머니", "Pouch"), text_format("%s", pouch));
}

Label market_tell_standing(Standing standing, Language language)
{
    if (!standing.won)
        return text_format(SAY(language, "심부름 %d", "Errand %d"), standing.level);
    return text_format("★ %d / %d", market_stars(standing), MOST_STARS);
}
