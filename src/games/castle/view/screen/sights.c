/* A button for each thing that can be examined here, a page at a time. */
#include "games/castle/view/screen/sights.h"

#include "games/castle/view/screen/choices.h"

#include <ctype.h>

/* The last row begins with Score, and ends with More and Close. */
enum {
    COLUMNS = 4,
    PLACES = COLUMNS * BUTTON_ROWS,
    CLOSE = PLACES - 1,
    MORE = PLACES - 2,
    SCORE = PLACES - 3
};
enum { THINGS_PER_PAGE = SCORE };

typedef enum { RANK_NEWS, RANK_SCENERY, RANK_ALWAYS, RANKS } Rank;
static const Color RANK_COLORS[RANKS] = {[RANK_NEWS] = PINK, [RANK_SCENERY] = 0xc9f0b0ffu};

/* A monster and what lies on the floor come first, and then what the room's text names. */
static Rank rank_of(const Castle *castle, const Thing *thing)
{
    const Room *room = room_here(castle);
    bool is_loot =
        (thing->item && room->key == (int)thing->item) || (thing->kind == THING_TREASURE && room->treasure);
    if (thing->kind == THING_MONSTER || thing->monster || (is_loot && castle_is_lit(castle)))
        return RANK_NEWS;
    return thing->rooms ? RANK_SCENERY : RANK_ALWAYS;
}

/* The room and the map have buttons of their own, and a monster that can be seen goes by its name. */
static bool has_button(const Castle *castle, const Thing *thing)
{
    if (thing->kind == THING_ROOM || thing->kind == THING_MAP || thing->kind == THING_MERE_WORD)
        return false;
    if (thing->kind == THING_MONSTER && thing->monster == NO_MONSTER && castle_is_lit(castle))
        return false;
    return thing_is_at_hand(castle, thing) && !is_hidden_by_dark(castle, thing);
}

static bool has_namesake(const Sights *sights, const Thing *thing)
{
    Label name = thing_name(thing, KOREAN);
    for (int i = 0; i < sights->count; i++)
        if (span_equals(span_of(thing_name(sights->list[i], KOREAN).text), span_of(name.text)))
            return !thing->item;
    return false;
}

Sights castle_sights_here(const Castle *castle)
{
    Sights sights = {0};
    int things = thing_count();
    for (int rank = 0; rank < RANKS; rank++) {
        for (int i = 0; i < things && sights.count < MOST_SIGHTS; i++) {
            const Thing *thing = thing_at(i);
            if ((int)rank_of(castle, thing) == rank && has_button(castle, thing)
                && !has_namesake(&sights, thing))
                sights.list[sights.count++] = thing;
        }
    }
    return sights;
}

/* With so many of its words, no other thing can be meant. */
static Sentence examining(const Thing *thing)
{
    Sentence sentence = {.verb = VERB_EXAMINE};
    Span words = span_of(thing->called[ENGLISH]);
    while (words.size && sentence.nouns.count < MOST_NOUNS)
        sentence.nouns.list[sentence.nouns.count++] = span_cut(&words, ' ');
    return sentence;
}

static Label label_for(const Thing *thing, Language language)
{
    Label label = thing_name(thing, language);
    if (language == ENGLISH)
        label.text[0] = (char)toupper((unsigned char)label.text[0]);
    return label;
}

void offer_sights(CastleView *view, const Scene *scene, Rect rect)
{
    static const char *const ids[THINGS_PER_PAGE] = {"thing-1", "thing-2", "thing-3", "thing-4", "thing-5",
                                                     "thing-6", "thing-7", "thing-8", "thing-9"};
    const Castle *castle = scene->state;
    Language language = scene->ui->language;
    Sights sights = castle_sights_here(castle);
    int pages = (sights.count + THINGS_PER_PAGE - 1) / THINGS_PER_PAGE;
    int page = view->story.page_of_sights;
    int first = page * THINGS_PER_PAGE;
    Label labels[THINGS_PER_PAGE];
    Choice choices[PLACES] = {
        [SCORE] = {.id = "score", .label = SAY(language, "점수", "Score"), .sentence = {.verb = VERB_SCORE}},
        [MORE] = {.id = "more",
                  .label = SAY(language, "더 보기", "More"),
                  .note = text_format("%d/%d", page + 1, pages),
                  .color = SKY,
                  .is_disabled = pages < 2},
        [CLOSE] = {.id = "cancel", .label = SAY(language, "닫기", "Close"), .color = SUN},
    };
    for (int i = 0; i < THINGS_PER_PAGE && first + i < sights.count; i++) {
        const Thing *thing = sights.list[first + i];
        labels[i] = label_for(thing, language);
        choices[i] = (Choice){.id = ids[i],
                              .label = labels[i].text,
                              .color = RANK_COLORS[rank_of(castle, thing)],
                              .sentence = examining(thing)};
    }
    int pressed = show_choices(scene, rect, COLUMNS, choices, PLACES);
    if (pressed == CLOSE) {
        view->question = ASKS_NOTHING;
    } else if (pressed == MORE) {
        view->story.page_of_sights = page + 1 < pages ? page + 1 : 0;
    } else if (pressed != NO_CHOICE) {
        castle_obey(view, scene, choices[pressed].sentence);
        view->question = ASKS_WHAT_TO_EXAMINE; /* the buttons stay, for the next thing */
    }
    ui_prefer(scene->ui, "thing-1");
}
