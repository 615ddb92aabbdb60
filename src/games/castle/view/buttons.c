/* A button for every command that makes sense now. Each says a sentence, just as typing does. */
#include "games/castle/view/view.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "media/figures.h"

typedef struct {
    const char *id, *label, *figure;
    Sentence sentence;
    bool is_on_offer;
    Color color;
    Label note;
    bool is_final;
} Choice;

static const float NARROWEST_PICTURED = 80; /* a narrower button has room for its words alone */

static bool is_pressed(const Scene *scene, Rect rect, const Choice *choice)
{
    Button button = {choice->label,
                     .color = choice->color,
                     .note = choice->note.text[0] ? choice->note.text : NULL,
                     .disabled =
                         !choice->is_on_offer || ((const Castle *)scene->state)->phase > CASTLE_EXPLORING,
                     .figure = rect.width >= NARROWEST_PICTURED ? choice->figure : NULL,
                     .is_final = choice->is_final,
                     .text_size = rect.height > 52 ? 20 : 16};
    return ui_button(scene->ui, choice->id, rect, button);
}

/* In rows of `columns`; a choice with no id leaves a gap. */
static void offer(CastleView *view, const Scene *scene, Rect rect, int columns, const Choice *choices,
                  int count)
{
    /* Taller buttons need wider gaps, or an arrow would go to a corner's neighbour and not past a grey
     * button. */
    float gap = clamp_float((rect.height - 3 * TOUCH_SIZE) / 2, 4, 8);
    for (int i = 0; i < count; i++)
        if (choices[i].id
            && is_pressed(scene, rect_part(rect, columns, (count + columns - 1) / columns, i, gap),
                          &choices[i]))
            castle_obey(view, scene, choices[i].sentence);
}

static bool allows(const Scene *scene, CastleAction kind, int a, int b)
{
    return castle_refusal(scene->state, (Action){0, (int)kind, a, b}) == ALLOWED;
}

static void offer_ways(CastleView *view, const Scene *scene, Rect rect)
{
    static const char *const ids[WAYS] = {"north", "south", "east", "west", "up", "down"};
    static const Phrase labels[WAYS] = {{"북", "N"}, {"남", "S"},  {"동", "E"},
                                        {"서", "W"}, {"위", "Up"}, {"아래", "Down"}};
    static const int places[WAYS] = {1, 7, 5, 3, 2, 8};
    const Castle *castle = scene->state;
    const Room *room = &castle->rooms[castle->here];
    Language language = scene->ui->language;
    Choice choices[9] = {[0] = {"map", SAY(language, "지도", "Map"), NULL, {VERB_MAP}, true},
                         [4] = {"look", SAY(language, "보기", "Look"), NULL, {VERB_LOOK}, true},
                         [6] = {"help", "?", NULL, {VERB_HELP}, true}};
    for (Way way = 0; way < WAYS; way++)
        choices[places[way]] = (Choice){
            ids[way],
            labels[way][language],
            NULL,
            {room->monster ? VERB_RUN : VERB_GO, true, .way = way},
            room->exits[way] && !castle->is_cornered,
            room->monster       ? PINK
            : room->walked[way] ? 0x9bdcffffu
                                : SUN,
            text_format("%s", room->monster && room->exits[way] ? SAY(language, "도망", "run") : "")};
    offer(view, scene, rect, 3, choices, COUNT_OF(choices));
    ui_prefer(scene->ui, "map");
}

static void offer_deeds(CastleView *view, const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    Language language = scene->ui->language;
    bool can_read = castle->here == DRESSING_CHAMBER && castle_is_lit(castle);
    Choice choices[] = {
        {"take",
         SAY(language, "줍기", "Take"),
         "coin",
         {VERB_PICK_UP},
         allows(scene, CASTLE_PICK_UP, 0, 0),
         SUN},
        {"shop", SAY(language, "상점", "Shop"), "pack", {VERB_SHOP}, true},
        {"eat",
         SAY(language, "먹기", "Eat"),
         "loaf",
         {VERB_EAT},
         castle->owned[FOOD],
         castle->strength < 2 * WEAK_STRENGTH ? SUN : 0},
        {"amulet",
         SAY(language, "부적", "Amulet"),
         "amulet",
         {VERB_USE, .item = AMULET},
         castle->owned[AMULET],
         .is_final = true},
        {"mirror", SAY(language, "거울", "Mirror"), "hand-mirror", {VERB_MIRROR}, can_read},
        {"give-up", SAY(language, "포기", "Give up"), "skull", {VERB_QUIT}, true},
    };
    offer(view, scene, rect, 2, choices, COUNT_OF(choices));
}

static void offer_weapons(CastleView *view, const Scene *scene, Rect rect)
{
    Choice choices[2];
    int count = 0;
    for (Item weapon = BARE_HANDS; weapon <= SWORD; weapon++) {
        if (!allows(scene, CASTLE_FIGHT, (int)weapon, 0)
            || (weapon == BARE_HANDS
                && (allows(scene, CASTLE_FIGHT, AXE, 0) || allows(scene, CASTLE_FIGHT, SWORD, 0))))
            continue;
        choices[count] = (Choice){count ? "fight-2" : "fight",
                                  SAY(scene->ui->language, "싸우기", "Fight"),
                                  ITEM_WORDS[weapon].figure,
                                  {VERB_FIGHT, .item = weapon},
                                  true,
                                  ORANGE,
                                  text_format("%s", ITEM_WORDS[weapon].name[scene->ui->language])};
        count++;
    }
    offer(view, scene, rect, 1, choices, count);
}

static void offer_wares(CastleView *view, const Scene *scene, Rect rect)
{
    static const char *const ids[] = {"buy-torch", "buy-axe",    "buy-sword",
                                      "buy-food",  "buy-amulet", "buy-armour"};
    const Castle *castle = scene->state;
    Language language = scene->ui->language;
    Choice choices[9] = {[7] = {"leave", SAY(language, "닫기", "Leave"), NULL, {VERB_LEAVE}, true, SUN}};
    for (Item item = TORCH; item <= ARMOUR; item++) {
        bool is_owned = item != FOOD && castle->owned[item];
        choices[item - TORCH] =
            (Choice){ids[item - TORCH],
                     ITEM_WORDS[item].name[language],
                     ITEM_WORDS[item].figure,
                     {VERB_BUY, .item = item},
                     allows(scene, CASTLE_BUY, (int)item, 1),
                     .note = is_owned ? text_format("%s", SAY(language, "있음", "owned"))
                                      : text_format(SAY(language, "%d닢", "%d gold"), PRICES[item]),
                     .is_final = true};
    }
    offer(view, scene, rect, 3, choices, COUNT_OF(choices));
    ui_prefer(scene->ui, "leave");
}

static void offer_amounts(CastleView *view, const Scene *scene, Rect rect)
{
    static const char *const ids[] = {"amount-1", "amount-5", "amount-10", "amount-20", "amount-all"};
    const Castle *castle = scene->state;
    Language language = scene->ui->language;
    bool buys = view->question == ASKS_FOOD_TO_BUY;
    int most = buys ? castle->wealth / PRICES[FOOD] : castle->owned[FOOD], amounts[] = {1, 5, 10, 20, most};
    Label labels[COUNT_OF(ids)];
    Choice choices[COUNT_OF(ids) + 1] = {
        [COUNT_OF(ids)] = {
            "cancel", SAY(language, "취소", "Cancel"), NULL, {buys ? VERB_SHOP : VERB_LOOK}, true}};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        labels[i] =
            text_format(i == COUNT_OF(ids) - 1 ? SAY(language, "전부 %d", "All %d") : "%d", amounts[i]);
        choices[i] =
            (Choice){ids[i],
                     labels[i].text,
                     buys ? "loaf" : NULL,
                     {.has_amount = true, .amount = amounts[i]},
                     amounts[i] <= most,
                     0xc9f0b0ffu,
                     buys ? text_format(SAY(language, "%d닢", "%d gold"), amounts[i] * PRICES[FOOD])
                          : text_format(SAY(language, "힘 +%d", "+%d strength"), amounts[i] * FOOD_STRENGTH),
                     .is_final = true};
    }
    offer(view, scene, rect, 3, choices, COUNT_OF(choices));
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
         .sentence = {VERB_QUIT},
         .is_on_offer = true,
         .color = PINK,
         .is_final = true},
        {.id = "cancel",
         .label = SAY(language, "계속하기", "Go on"),
         .figure = "torch",
         .sentence = {VERB_LOOK},
         .is_on_offer = true,
         .color = SUN},
    };
    offer(view, scene, rect, 1, choices, COUNT_OF(choices));
    ui_prefer(scene->ui, "cancel");
}

static void offer_to_begin(const Scene *scene, Rect rect)
{
    Language language = scene->ui->language;
    Button begin = {SAY(language, "나그네라고 하기", "Say \"Wanderer\""), .color = SUN, .text_size = 24,
                    .note = SAY(language, "또는 아래 칸에 이름 쓰기", "or type a name of your own")};
    if (ui_button(scene->ui, "start", rect_centred(rect, 320, 84), begin))
        add_action(scene->actions, (Action){.kind = CASTLE_BEGIN});
    ui_prefer(scene->ui, "start");
}

void castle_draw_buttons(CastleView *view, const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    if (castle->phase == CASTLE_NAMING) {
        offer_to_begin(scene, rect);
    } else if (view->question == ASKS_TO_QUIT) {
        offer_to_give_up(view, scene, rect);
    } else if (view->question == ASKS_FOOD_TO_BUY || view->question == ASKS_FOOD_TO_EAT) {
        offer_amounts(view, scene, rect);
    } else if (castle->is_shopping) {
        offer_wares(view, scene, rect);
    } else {
        offer_ways(view, scene, cut_left(&rect, max_float(3 * TOUCH_SIZE + 8, rect.width * 0.45f), 10));
        (castle->rooms[castle->here].monster ? offer_weapons : offer_deeds)(view, scene, rect);
    }
}
