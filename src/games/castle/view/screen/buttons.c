/* A button for every command that makes sense now. Each says a sentence, just as typing does. */
#include "games/castle/view/screen/choices.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "media/figures.h"

/* Pixels. */
enum {
    GAP_BETWEEN_HALVES = 10,
    BEGIN_WIDTH = 320,
    BEGIN_HEIGHT = 84,
};
static const float WAYS_SHARE = 0.45f; /* of the width; the deeds or the weapons have the rest */

static const Color WALKED_COLOR = 0x9bdcffffu;
static const Color AMOUNT_COLOR = 0xc9f0b0ffu;

/* The places in a grid of three by three. */
enum { TOP_LEFT, TOP, TOP_RIGHT, LEFT, MIDDLE, RIGHT, BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT, GRID_PLACES };
enum { GRID_COLUMNS = 3 };

/* Shows the choices, and obeys one that is pressed. Returns its index, or NO_CHOICE. */
static int offer(CastleView *view, const Scene *scene, Rect rect, int columns, const Choice *choices,
                 int count)
{
    int pressed = show_choices(scene, rect, columns, choices, count);
    if (pressed != NO_CHOICE)
        castle_obey(view, scene, choices[pressed].sentence);
    return pressed;
}

static bool allows(const Scene *scene, CastleAction kind, int a, int b)
{
    return castle_refusal(scene->state, (Action){.kind = (int)kind, .a = a, .b = b}) == ALLOWED;
}

static Label price_label(int gold, Language language)
{
    return text_format(SAY(language, "%d닢", "%d gold"), gold);
}

/* ---- In a room ---- */

static const struct {
    const char *id;
    Phrase label;
    int place;
} WAY_BUTTONS[WAYS] = {
    [NORTH] = {.id = "north", .label = {"북", "N"}, .place = TOP},
    [SOUTH] = {.id = "south", .label = {"남", "S"}, .place = BOTTOM},
    [EAST] = {.id = "east", .label = {"동", "E"}, .place = RIGHT},
    [WEST] = {.id = "west", .label = {"서", "W"}, .place = LEFT},
    [UP] = {.id = "up", .label = {"위", "Up"}, .place = TOP_RIGHT},
    [DOWN] = {.id = "down", .label = {"아래", "Down"}, .place = BOTTOM_RIGHT},
};

/* A way that has not been tried stands out. With a monster here, every way is a way to run. */
static Choice choice_of_way(const Castle *castle, Way way, Language language)
{
    const Room *room = room_here(castle);
    Choice choice = {.id = WAY_BUTTONS[way].id,
                     .label = WAY_BUTTONS[way].label[language],
                     .color = room->walked[way] ? WALKED_COLOR : SUN,
                     .sentence = {.verb = VERB_GO, .has_way = true, .way = way},
                     .is_disabled = !room->exits[way] || castle->is_cornered,
                     .is_final = true};
    if (room->monster) {
        choice.sentence.verb = VERB_RUN;
        choice.color = PINK;
        if (room->exits[way])
            choice.note = text_format("%s", SAY(language, "도망", "run"));
    }
    return choice;
}

/* Set out like a compass, with the free commands in the places that are left. */
static void offer_ways(CastleView *view, const Scene *scene, Rect rect)
{
    Language language = scene->ui->language;
    Choice choices[GRID_PLACES] = {
        [TOP_LEFT] = {.id = "map", .label = SAY(language, "지도", "Map"), .sentence = {.verb = VERB_MAP}},
        [MIDDLE] = {.id = "look", .label = SAY(language, "보기", "Look"), .sentence = {.verb = VERB_LOOK}},
        [BOTTOM_LEFT] = {.id = "help", .label = "?", .sentence = {.verb = VERB_HELP}},
    };
    for (Way way = 0; way < WAYS; way++) {
        int place = WAY_BUTTONS[way].place;
        choices[place] = choice_of_way(scene->state, way, language);
    }
    if (offer(view, scene, rect, GRID_COLUMNS, choices, COUNT_OF(choices)) == MIDDLE) {
        view->question = ASKS_WHAT_TO_EXAMINE;
        view->story.page_of_sights = 0;
    }
    ui_prefer(scene->ui, "map");
}

static Choice choice_of_hint(Language language)
{
    return (Choice){.id = "hint",
                    .label = SAY(language, "힌트", "Hint"),
                    .figure = "crow-face",
                    .sentence = {.verb = VERB_HINT}};
}

/* What cannot be done is grey and not missing, so that no button moves. */
static void offer_deeds(CastleView *view, const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    Language language = scene->ui->language;
    Choice choices[] = {
        {.id = "take",
         .label = SAY(language, "줍기", "Take"),
         .figure = "coin",
         .color = SUN,
         .sentence = {.verb = VERB_PICK_UP},
         .is_disabled = !allows(scene, CASTLE_PICK_UP, 0, 0)},
        {.id = "shop",
         .label = SAY(language, "상점", "Shop"),
         .figure = "pack",
         .sentence = {.verb = VERB_SHOP}},
        {.id = "eat",
         .label = SAY(language, "먹기", "Eat"),
         .figure = "loaf",
         .color = castle->strength < LOW_STRENGTH ? SUN : 0,
         .sentence = {.verb = VERB_EAT},
         .is_disabled = !castle->owned[FOOD]},
        {.id = "amulet",
         .label = SAY(language, "부적", "Amulet"),
         .figure = "amulet",
         .sentence = {.verb = VERB_USE, .item = AMULET},
         .is_disabled = !castle->owned[AMULET],
         .is_final = true},
        choice_of_hint(language),
        {.id = "give-up",
         .label = SAY(language, "포기", "Give up"),
         .figure = "skull",
         .sentence = {.verb = VERB_QUIT}},
    };
    offer(view, scene, rect, 2, choices, COUNT_OF(choices));
}

static Choice choice_of_weapon(Item weapon, Language language)
{
    return (Choice){.id = "fight",
                    .label = SAY(language, "싸우기", "Fight"),
                    .figure = ITEM_WORDS[weapon].figure,
                    .note = text_format("%s", ITEM_WORDS[weapon].name[language]),
                    .color = ORANGE,
                    .sentence = {.verb = VERB_FIGHT, .item = weapon},
                    .is_final = true};
}

/* One for each weapon; bare hands only for someone who has none. The crow's hint comes last. */
static void offer_weapons(CastleView *view, const Scene *scene, Rect rect)
{
    Language language = scene->ui->language;
    Choice choices[BUTTON_ROWS];
    int count = 0;
    if (allows(scene, CASTLE_FIGHT, AXE, 0))
        choices[count++] = choice_of_weapon(AXE, language);
    if (allows(scene, CASTLE_FIGHT, SWORD, 0))
        choices[count++] = choice_of_weapon(SWORD, language);
    if (count == 0 && allows(scene, CASTLE_FIGHT, ANY_WEAPON, 0))
        choices[count++] = choice_of_weapon(BARE_HANDS, language);
    if (count == 2)
        choices[1].id = "fight-2";
    choices[count++] = choice_of_hint(language);
    offer(view, scene, rect, 1, choices, count);
}

static void offer_room(CastleView *view, const Scene *scene, Rect rect)
{
    Rect ways = cut_left(&rect, max_float(BUTTONS_SIZE, rect.width * WAYS_SHARE), GAP_BETWEEN_HALVES);
    offer_ways(view, scene, ways);
    if (room_here(scene->state)->monster)
        offer_weapons(view, scene, rect);
    else
        offer_deeds(view, scene, rect);
}

/* ---- The shop, and questions ---- */

static Choice choice_of_ware(const Scene *scene, Item item)
{
    static const char *const ids[ARMOUR + 1] = {
        [TORCH] = "buy-torch", [AXE] = "buy-axe",       [SWORD] = "buy-sword",
        [FOOD] = "buy-food",   [AMULET] = "buy-amulet", [ARMOUR] = "buy-armour",
    };
    const Castle *castle = scene->state;
    Language language = scene->ui->language;
    Choice choice = {.id = ids[item],
                     .label = ITEM_WORDS[item].name[language],
                     .figure = ITEM_WORDS[item].figure,
                     .note = price_label(PRICES[item], language),
                     .sentence = {.verb = VERB_BUY, .item = item},
                     .is_disabled = !allows(scene, CASTLE_BUY, (int)item, 1),
                     .is_final = true};
    if (item != FOOD && castle->owned[item])
        choice.note = text_format("%s", SAY(language, "있음", "owned"));
    return choice;
}

static void offer_wares(CastleView *view, const Scene *scene, Rect rect)
{
    Language language = scene->ui->language;
    Choice choices[GRID_PLACES] = {
        [BOTTOM] = {.id = "leave",
                    .label = SAY(language, "닫기", "Leave"),
                    .color = SUN,
                    .sentence = {.verb = VERB_LEAVE}},
    };
    for (Item item = TORCH; item <= ARMOUR; item++)
        choices[item - TORCH] = choice_of_ware(scene, item);
    offer(view, scene, rect, GRID_COLUMNS, choices, COUNT_OF(choices));
    ui_prefer(scene->ui, "leave");
}

static const struct {
    const char *id;
    int amount;
} AMOUNTS[] = {
    {.id = "amount-1", .amount = 1},           {.id = "amount-5", .amount = 5},
    {.id = "amount-10", .amount = 10},         {.id = "amount-20", .amount = 20},
    {.id = "amount-all", .amount = ALL_OF_IT},
};

/* How much food to buy, or to eat. Each says only its number, which answers the question. */
static void offer_amounts(CastleView *view, const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    Language language = scene->ui->language;
    bool buys = view->question == ASKS_FOOD_TO_BUY;
    int most = buys ? food_affordable(castle) : castle->owned[FOOD];
    Label labels[COUNT_OF(AMOUNTS)];
    Choice choices[COUNT_OF(AMOUNTS) + 1];
    for (int i = 0; i < COUNT_OF(AMOUNTS); i++) {
        int amount = AMOUNTS[i].amount;
        labels[i] = text_format("%d", amount);
        if (amount == ALL_OF_IT) {
            amount = most;
            labels[i] = text_format(SAY(language, "전부 %d", "All %d"), amount);
        }
        choices[i] = (Choice){.id = AMOUNTS[i].id,
                              .label = labels[i].text,
                              .color = AMOUNT_COLOR,
                              .sentence = {.has_amount = true, .amount = amount},
                              .is_disabled = amount > most,
                              .is_final = true};
        if (buys) {
            choices[i].figure = "loaf";
            choices[i].note = price_label(amount * PRICES[FOOD], language);
        } else {
            choices[i].note = text_format(SAY(language, "힘 +%d", "+%d strength"), amount * FOOD_STRENGTH);
        }
    }
    Verb go_back = buys ? VERB_SHOP : VERB_LOOK;
    choices[COUNT_OF(AMOUNTS)] =
        (Choice){.id = "cancel", .label = SAY(language, "취소", "Cancel"), .sentence = {.verb = go_back}};
    offer(view, scene, rect, GRID_COLUMNS, choices, COUNT_OF(choices));
    ui_prefer(scene->ui, "cancel");
}

/* "Go on" takes the place of Give up, so that however slow a double tap is, it does no harm. */
static void offer_to_give_up(CastleView *view, const Scene *scene, Rect rect)
{
    Language language = scene->ui->language;
    Choice choices[] = {
        {.id = "really",
         .label = SAY(language, "정말 포기", "Really give up"),
         .figure = "skull",
         .sentence = {.verb = VERB_QUIT},
         .color = PINK,
         .is_final = true},
        {.id = "cancel",
         .label = SAY(language, "계속하기", "Go on"),
         .figure = "torch",
         .sentence = {.verb = VERB_LOOK},
         .color = SUN},
    };
    offer(view, scene, rect, 1, choices, COUNT_OF(choices));
    ui_prefer(scene->ui, "cancel");
}

/* So that a player with no keyboard need not type a name. */
static void offer_to_begin(const Scene *scene, Rect rect)
{
    Language language = scene->ui->language;
    Button begin = {.label = SAY(language, "나그네라고 하기", "Say \"Wanderer\""),
                    .color = SUN,
                    .text_size = 24,
                    .note = SAY(language, "또는 아래 칸에 이름 쓰기", "or type a name of your own")};
    if (ui_button(scene->ui, "start", rect_centred(rect, BEGIN_WIDTH, BEGIN_HEIGHT), begin))
        add_action(scene->actions, (Action){.kind = CASTLE_BEGIN});
    ui_prefer(scene->ui, "start");
}

/* A question that is waiting for its answer takes all the buttons. */
void castle_draw_buttons(CastleView *view, const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    if (castle->phase == CASTLE_NAMING)
        offer_to_begin(scene, rect);
    else if (view->question == ASKS_TO_QUIT)
        offer_to_give_up(view, scene, rect);
    else if (view->question == ASKS_FOOD_TO_BUY || view->question == ASKS_FOOD_TO_EAT)
        offer_amounts(view, scene, rect);
    else if (view->question == ASKS_WHAT_TO_EXAMINE)
        offer_sights(view, scene, rect);
    else if (castle->is_shopping)
        offer_wares(view, scene, rect);
    else
        offer_room(view, scene, rect);
}
